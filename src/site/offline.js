// The service worker, which serves one whole version of the site with no network. A new version takes over once all
// of it is here. A page that is open goes on with the old one, whose files have other names.
import { engineName, plainEngine } from "./engine.js";

/**
 * pack.js defines it: the page's text, and the files to keep, with the checksum of each.
 * @type {{version: string, page: string, files: Record<string, string>, engines: Record<string, Record<string, string>>}}
 */
// @ts-expect-error: see above.
const release = RELEASE; // eslint-disable-line no-undef
/** TypeScript cannot check a page and a service worker together. @type {any} */
const worker = self;
const scope = worker.registration.scope;
const cacheName = `${scope} ${release.version}`;
/** The page adds "?plain" if the first build has failed its check. It then loads both. */
const engines = { ...release.engines[engineName()], ...(location.search && release.engines[plainEngine]) };
const files = Object.entries({ ...release.files, ...engines });
/** @type {Promise<void> | null} */
let filling = null;

/** Fetches what the cache lacks of this version. It fails, and stores nothing, if the server has any file of another. */
async function fill() {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map(({ url }) => url);
  const missing = files.filter(([name]) => !kept.includes(scope + name));
  /** @param {[string, string]} file */
  const fetched = async ([name, integrity]) =>
    (name in engines && (await caches.match(name))) ||
    fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
  const responses = await Promise.all(missing.map(fetched));
  await Promise.all(missing.map(([name], index) => cache.put(name, responses[index])));
}

/** Fetches this version. If that fails, it is tried again at the next visit. */
async function install() {
  await fill().catch(async (error) => {
    // An empty cache would be kept as the last version's.
    if ((await (await caches.open(cacheName)).keys()).length === 0) await caches.delete(cacheName);
    throw error;
  });
  await worker.skipWaiting();
}

/** Fills the cache again, since any project on this origin may delete it. Gives whether it is whole. */
function refill() {
  filling ??= fill().finally(() => (filling = null));
  return filling.then(
    () => true,
    () => false,
  );
}

/** Drops all versions but this one and the last, which a page may be loading at this moment. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The answer to a request for one of the site's files. @param {Request} request */
async function answer(request) {
  const name = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (/^(index\.html)?$/.test(name)) {
    // If this version can no longer be had, the server has a newer one.
    const newer = (await refill()) ? null : await fetch(request, { cache: "no-cache" }).catch(() => null);
    return newer?.ok ? newer : new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  if (files.some(([own]) => own === name)) await refill();
  return (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

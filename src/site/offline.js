// The service worker, which serves one whole version of the site with no network. A new version takes over once all
// of it is here. A page that is open goes on with the old one, whose files have other names.
import { engineName } from "./engine.js";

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

/** Fetches this version. It fails, to be tried at the next visit, if the server has any file of another. */
async function install() {
  const [engine] = Object.keys(release.engines[engineName()]);
  const files = Object.entries({ ...release.files, ...release.engines[engineName()] });
  /** @param {[string, string]} file */
  const fetched = async ([name, integrity]) =>
    (name === engine && (await caches.match(name))) ||
    fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
  const responses = await Promise.all(files.map(fetched));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([name], index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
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
    return new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

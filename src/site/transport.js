// How the page reaches the service on the site: in workers. It takes the place of web/state/transport.ts.
import { tableAddress } from "../web/state/route";
import { language, t } from "../web/state/words";
import { relayAddress, shipped } from "./built.js";
import { Bulletin, pin, savingTrouble } from "./bulletin";
import { compiledService } from "./compiled.js";
import { engineName } from "./engine.js";
import { InOneFile, InSite } from "./keeping";
import { Service } from "./service.js";
import { shippedTables, supply } from "./supplies.js";

/** The whole number that the address gives a setting, as in "?seed=7". @param {string} name */
function setting(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

const service = new Service({ seed: setting("seed"), pace: setting("pace") });
const isOneFile = shipped.book.address.startsWith("#");
let hasMoved = false;
let hasForeseen = false;
/** Whether a screen has been drawn without the stored games. */
let isDrawnBlind = false;

service.onSaving = followSaving;
service.onWarning = (/** @type {Record<string, string>} */ texts) =>
  pin({ name: texts.es, text: () => texts[language.value] });
service.onRenumbered = followTable;
// The first call loads the service while the player reads the first screen.
void service.call("tables", { most: 0 }, "es");
if (!isOneFile) keepOffline().catch(console.warn);

/** Says how saving goes, and draws the screen again if the stored games have come late. @param {boolean} hasRestored */
function followSaving(hasRestored) {
  const { trouble, hasRead } = service.folder;
  savingTrouble.value = trouble;
  if (hasRestored) pin({ name: "restored", text: () => t("site.restored") });
  if (isDrawnBlind && hasRead && !service.isWatching) dispatchEvent(new HashChangeEvent("hashchange"));
  isDrawnBlind = !hasRead;
}

/** Goes with the table on show if another tab's game has taken its number. @param {Record<string, string>} names */
function followTable(names) {
  const shown = Object.keys(names).find((name) => tableAddress(name).toLowerCase() === location.hash.toLowerCase());
  if (shown) location.replace(tableAddress(names[shown]));
}

/** Starts the service worker, once the service has come. On a first visit it is left where the worker will find it. */
async function keepOffline() {
  const { name, bytes } = await compiledService();
  setTimeout(() => hasMoved || supply("book"), 15_000);
  if (!navigator.serviceWorker.controller) {
    const cache = await caches.open(`${new URL(".", import.meta.url)} first`);
    await cache.put(shipped[name].address, new Response(bytes));
  }
  await navigator.serviceWorker.register(name === engineName() ? "./offline.js" : "./offline.js?plain");
}

/** Once there is a game to keep, asks the browser not to evict it, and fetches the book for play with no network. */
function settleIn() {
  hasMoved = true;
  navigator.storage?.persist?.().catch(console.warn);
  if (!isOneFile) void supply("book");
}

/** @typedef {typeof import("../web/state/transport")} Transport */

/** @type {Transport["hasOtherDevices"]} */
export const hasOtherDevices = false;

/** @type {Transport["relay"]} */
export const relay = relayAddress;

/** @type {Transport["additions"]} */
export const additions = { Notes: Bulletin, Where: isOneFile ? InOneFile : InSite };

/** @type {Transport["foreseeAdvice"]} */
export function foreseeAdvice() {
  if (hasForeseen) return;
  hasForeseen = true;
  const [opening, whole] = shippedTables();
  service.prepareCoach(opening);
  // The coach waits for these two, so they have the line to themselves.
  if (!isOneFile) void Promise.all([supply("book"), supply(opening)]).then(() => supply(whole));
}

/** @type {Transport["send"]} */
export async function send(name, fields, language, signal) {
  const outcome = await service.call(name, fields, language, signal);
  if (name === "table/move" && !hasMoved) settleIn();
  return outcome;
}

/** @type {Transport["openStream"]} */
export function openStream(table, language) {
  const stream = /** @type {EventSource} */ (new EventTarget());
  const stop = service.watch(table, language, (data) => {
    if (data === null) return stream.onerror?.(new Event("error"));
    stream.onmessage?.(new MessageEvent("message", { data }));
  });
  stream.close = () => {
    stream.close = () => {};
    stop();
  };
  return stream;
}

/** @type {Transport["transfer"]} */
export async function transfer(body, language) {
  const { ok, answer } = await service.request({ kind: "call", name: body ? "import" : "export", body, language });
  if (!(answer instanceof Uint8Array)) return { ok, answer };
  const isPartial = !service.folder.hasRead && service.folder.trouble === "busy";
  return { ok, answer: { zip: answer, warnings: isPartial ? [t("site.partial_export")] : [] } };
}

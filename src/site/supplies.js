// The large files that workers need: the book, Generala's tables, shipped or solved here, and the directory's snapshot.
import { shipped } from "./built.js";
import { resultOf, withStore } from "./database.js";
import { isWebKit } from "./engine.js";

/** How many files the database keeps. The oldest makes room. */
const mostKept = 7;

/** The files that are on their way. @type {Map<string, {file: Promise<Supply | null>, onProgress?: (done: number) => void}>} */
const coming = new Map();

/** The latest table that was solved here and could not be stored. @type {Supply | undefined} */
let unstored;

/** The bytes of a shipped file. @param {string} name @param {(done: number) => void} onProgress */
export async function download(name, onProgress = () => {}) {
  const { address, size } = shipped[name];
  const inside = address.startsWith("#") && document.getElementById(address.slice(1));
  const response = await fetch(inside ? `data:;base64,${inside.textContent}` : new URL(address, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  for (let filled = 0; filled < size; onProgress(filled / size)) {
    const { value } = await reader.read();
    if (!value) throw new Error(`${address} is cut short`);
    bytes.set(value, filled);
    filled += value.length;
  }
  return bytes;
}

/** The names of the files that `supply` may give. */
export async function supplyNames() {
  const kept = await withStore("supplies", "readonly", (store) => resultOf(store.getAllKeys())).catch(() => []);
  return [...Object.keys(shipped), ...kept.map(String), ...(unstored ? [unstored.name] : [])];
}

/** Keeps a file for later visits, if there is room. @param {Supply} file */
export async function keep(file) {
  await withStore("supplies", "readwrite", async (store) => {
    store.put({ ...file, time: Date.now(), isChecked: true });
    const oldestFirst = await resultOf(store.index("time").getAllKeys());
    for (const name of oldestFirst.slice(0, -mostKept)) store.delete(name);
  }).catch(() => {
    if (!file.address) unstored = file;
  });
}

/** The snapshot of the directory that was last kept, if any was. @returns {Promise<Snapshot | undefined>} */
export function keptSnapshot() {
  return withStore("supplies", "readonly", (store) => resultOf(store.get("snapshot"))).catch(() => undefined);
}

/** Keeps another, if there is room. It has no time, so it is never the oldest file. @param {Snapshot} snapshot */
export async function keepSnapshot(snapshot) {
  await withStore("supplies", "readwrite", (store) => resultOf(store.put({ ...snapshot, name: "snapshot" }))).catch(
    () => {},
  );
}

/** Makes room for games, which unlike these files cannot be had again. */
export async function dropSupplies() {
  await withStore("supplies", "readwrite", (store) => resultOf(store.clear())).catch(() => {});
}

/**
 * A file from the database or else from the network; null if it cannot be had. Calls that overlap share one download.
 * @param {string} name @param {(done: number) => void} [onProgress]
 */
export function supply(name, onProgress) {
  const report = (/** @type {number} */ done) => coming.get(name)?.onProgress?.(done);
  const file = coming.get(name)?.file ?? obtain(name, report).finally(() => coming.delete(name));
  coming.set(name, { file, onProgress: onProgress ?? coming.get(name)?.onProgress });
  return file;
}

/** The names of the shipped files of Generala's table: its opening, and the whole. */
export function shippedTables() {
  const names = Object.keys(shipped).filter((name) => name.endsWith(".table"));
  return names.sort((a, b) => shipped[a].size - shipped[b].size);
}

/** One call of `supply`. @param {string} name @param {(done: number) => void} onProgress @returns {Promise<Supply | null>} */
async function obtain(name, onProgress) {
  if (unstored?.name === name) return unstored;
  const address = shipped[name]?.address;
  /** @type {(Supply & {isChecked?: boolean}) | undefined} */
  const kept = await withStore("supplies", "readonly", (store) => resultOf(store.get(name))).catch(() => undefined);
  // A table that Safari solved before builds were checked may be wrong.
  if (kept && (kept.address ? kept.address === address : kept.isChecked || !isWebKit)) return kept;
  const bytes = address && (await download(name, onProgress).catch(() => null));
  if (!bytes) return null;
  if (!address.startsWith("#")) await keep({ name, bytes, address });
  return { name, bytes, address };
}

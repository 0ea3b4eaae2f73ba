// A worker: the compiled service over files in memory. It does one step for each message, and says what it wrote.
import load from "compiled-service";

import { fromDifferences } from "./differences.js";
import { MemoryFiles } from "./memory_files.js";

const data = "/data/";
const cache = "/cache/sobremesa/";
/** The files that are never stored. */
const draftOrLock = /\/\.sobremesa(-\w+\.tmp|\/lock|\/locks\/\d+)$/;
/** O_EXCL, with which the service opens a file that it creates. */
const mustBeNew = 128;
/** In the order of worker::Event. @type {EventKind[]} */
const eventKinds = [
  "answer",
  "refusal",
  "archive",
  "state",
  "for_coach",
  "rival_wanted",
  "coach_wanted",
  "progress",
  "warning",
  "renumbered",
];

/** Emscripten's module. @type {any} */
let service;
/** @type {MemoryFiles} */
let files;
/** @type {Step["events"]} */
let events = [];
/** The files that the service has created, replaced or deleted in this step, with what they had before. @type {Contents} */
const touched = new Map();

/** Takes an event from the service. @param {number} index @param {number} id @param {Uint8Array} bytes */
function tell(index, id, bytes) {
  const kind = eventKinds[index];
  if (kind === "progress") postMessage({ progress: JSON.parse(new TextDecoder().decode(bytes)) });
  else events.push({ kind, id, bytes });
}

/** Calls a function of the service whose last arguments are bytes and their count. @param {string} name @param {(string | number)[]} values @param {Uint8Array} bytes */
function callWithBytes(name, values, bytes) {
  const place = service._malloc(bytes.length + 1);
  if (!place) throw new Error("Out of memory");
  service.HEAPU8.set(bytes, place);
  service.ccall(
    name,
    null,
    values.map((value) => typeof value),
    [...values, place, bytes.length],
  );
  service._free(place);
}

/** Has `before` see the arguments of each call of a function of the file system. @param {string} name @param {(...values: string[]) => void} before */
function watch(name, before) {
  const { FS } = service;
  const original = FS[name];
  FS[name] = (/** @type {string[]} */ ...values) => (before(...values), original.apply(FS, values));
}

/** Whether a file or a folder exists. @param {string} path @returns {boolean} */
function exists(path) {
  return service.FS.analyzePath(path).exists;
}

/** Notes that the service is about to create, replace or delete a file. @param {string} path */
function touch(path) {
  const isData = path.startsWith(data);
  if (!(isData || path.startsWith(cache)) || touched.has(path) || draftOrLock.test(path)) return;
  touched.set(path, isData ? files.read(path) : null);
}

/** Puts a file in the cache, as it was before it was packed. @param {Supply} file */
function stock({ name, bytes, address }) {
  const path = cache + name;
  if (!address) return files.write(path, bytes);
  service.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  callWithBytes("unpack", [path], bytes);
  if (name.endsWith(".table") && exists(path)) files.write(path, fromDifferences(service.FS.readFile(path)));
}

/** Loads the compiled service. @param {WebAssembly.Module} module */
async function instantiate(module) {
  /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} ready */
  const instantiateWasm = (imports, ready) => void WebAssembly.instantiate(module, imports).then(ready, fail);
  const preRun = [(/** @type {any} */ { ENV }) => (ENV.XDG_CACHE_HOME = "/cache")];
  return load({ instantiateWasm, preRun, tell });
}

/** Starts the service. @param {Boot} boot */
async function start({ module, role, seed, pace, supplies, others }) {
  service = await instantiate(module);
  files = new MemoryFiles(service.FS);
  service.FS.mkdirTree(data);
  service.FS.mkdirTree(cache);
  supplies.forEach(stock);
  // The service creates a new file in its place. It replaces one by renaming a draft.
  watch("rename", (from, to) => [from, to].forEach(touch));
  watch("unlink", touch);
  watch("open", (path, flags) => {
    if (Number(flags) & mustBeNew) return touch(path);
    if (!String(path).startsWith(cache) || !others.includes(path.slice(cache.length)) || exists(path)) return;
    // C++ cannot wait for a download here. The page fetches the file, and asks again of a new worker.
    postMessage({ wants: path.slice(cache.length) });
    throw new Error(`${path} is wanted`);
  });
  service._start(role, seed, pace);
}

/** Writes and deletes files in a folder. @param {string} folder @param {Files} changes */
function adopt(folder, changes) {
  service.FS.mkdirTree(folder);
  for (const [name, bytes] of changes) files.write(folder + name, bytes);
}

/** The files under a folder that this step has changed, but for those that never were. @param {string} folder @returns {Writes} */
function writtenIn(folder) {
  return [...touched].flatMap(([path, before]) => {
    const bytes = path.startsWith(folder) && files.read(path);
    return bytes === false || !(bytes || before) ? [] : [[path.slice(folder.length), bytes, before]];
  });
}

/** The tables that this step has solved. They are not copies, since the page then ends this worker. @returns {Supply[]} */
function solvedTables() {
  const paths = [...touched.keys()].filter((path) => path.startsWith(cache) && exists(path));
  return paths.map((path) => {
    const { contents, usedBytes } = service.FS.lookupPath(path).node;
    return { name: path.slice(cache.length), bytes: contents.subarray(0, usedBytes) };
  });
}

/** Does one step. @param {Order} order @returns {Step} */
function step({ snapshot, changes, requests, copy }) {
  if (snapshot) files.takeSnapshot(data, snapshot);
  adopt(data, changes);
  if (copy) adopt("/copy/", copy);
  touched.clear();
  events = [];
  for (const { id, kind, name = "", language = "", body = new Uint8Array() } of requests ?? []) {
    callWithBytes("take", [id, kind, name, language], body);
  }
  if (copy) service._rejoin();
  else service._run(Boolean(requests));
  const solved = requests ? [] : solvedTables();
  return { writes: writtenIn(data), solved, events, desk: service._next(true), search: service._next(false) };
}

/** Reports that this worker is of no more use. @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

onmessage = async ({ data: order }) => {
  try {
    if ("check" in order) return postMessage({ answer: (await instantiate(order.check))._answer() });
    if ("module" in order) await start(order);
    const done = step({ changes: [], ...order });
    postMessage({ step: done }, { transfer: done.solved.map(({ bytes }) => bytes.buffer) });
  } catch (error) {
    fail(error);
  }
};

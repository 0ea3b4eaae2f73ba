// The compiled service, in the fastest build that gives right answers in this browser, and the workers that run it.
import { knownAnswer } from "./built.js";
import { engineName, plainEngine } from "./engine.js";
import { download } from "./supplies.js";
import { unpack } from "./unpack.js";

/** The milliseconds after which the check of a build is taken to be stuck. */
const longestCheck = 10_000;

/** @type {Promise<{name: string, bytes: Uint8Array<ArrayBuffer>, module: WebAssembly.Module}> | null} */
let compiling = null;
/** Where the workers' script is, once it has come. It is kept in memory, since a new version may delete its file. */
let workerAddress = "";

/** A worker that waits for its first message. There can be none before `compiledService` has ended. */
export function newWorker() {
  return new Worker(workerAddress);
}

/** Whether a build gives here the answer that it gave where it was made. @param {WebAssembly.Module} module */
function isRight(module) {
  const worker = newWorker();
  return new Promise((resolve) => {
    setTimeout(resolve, longestCheck, false);
    worker.onerror = () => resolve(false);
    worker.onmessage = ({ data }) => resolve(data.answer === knownAnswer);
    worker.postMessage({ check: module });
  }).finally(() => worker.terminate());
}

/**
 * Compiles a build, or the plain one if that fails. Its `bytes` are those of its file, still packed.
 * @param {string} name @returns {NonNullable<typeof compiling>}
 */
async function compile(name) {
  const [bytes, decoder, script] = await Promise.all([download(name), download("unpacker"), download("worker")]);
  workerAddress ||= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const code = await unpack(decoder, bytes);
  if (name === plainEngine) return { name, bytes, module: await WebAssembly.compile(code) };
  const module = await WebAssembly.compile(code).catch(() => null);
  return module && (await isRight(module)) ? { name, bytes, module } : compile(plainEngine);
}

/** The service, compiled once for all of this tab's workers. */
export function compiledService() {
  compiling ??= compile(engineName());
  compiling.catch(() => (compiling = null));
  return compiling;
}

// The compiled service, in the fastest build that gives right answers in this browser, and the workers that run it.
import { knownAnswer, workerSource } from "./built.js";
import { engineName, plainEngine } from "./engine.js";
import { download } from "./supplies.js";

/** The milliseconds after which the check of a build is taken to be stuck. */
const longestCheck = 10_000;
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** @type {Promise<{name: string, bytes: Uint8Array<ArrayBuffer>, module: WebAssembly.Module}> | null} */
let compiling = null;

/** A worker that waits for its first message. */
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

/** Compiles a build, or the plain one if that fails. @param {string} name @returns {NonNullable<typeof compiling>} */
async function compile(name) {
  const bytes = await download(name);
  if (name === plainEngine) return { name, bytes, module: await WebAssembly.compile(bytes) };
  const module = await WebAssembly.compile(bytes).catch(() => null);
  return module && (await isRight(module)) ? { name, bytes, module } : compile(plainEngine);
}

/** The service, compiled once for all of this tab's workers. */
export function compiledService() {
  compiling ??= compile(engineName());
  compiling.catch(() => (compiling = null));
  return compiling;
}

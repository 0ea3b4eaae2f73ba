// The browser's database, as promises.

/** How many milliseconds another tab may hold a store. One that is suspended holds it for as long as it sleeps. */
const patience = 4000;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;
/** The stores that were not given up in time, and have not been since. @type {Set<string>} */
const held = new Set();

/** Another tab does not let go of a store. */
export class Busy extends Error {}

/** The result of a request. @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Opens the database, and creates its stores the first time. */
async function open() {
  const request = indexedDB.open("sobremesa", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
    request.result.createObjectStore("supplies", { keyPath: "name" }).createIndex("time", "time");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** A transaction, which may have yet to wait for its turn. @param {string} name @param {IDBTransactionMode} mode */
function begin(name, mode) {
  const attempt = async () => (await (opening ??= open())).transaction(name, mode, { durability: "strict" });
  // A phone closes the connection of a tab that sleeps, and so does any browser whose storage is cleared.
  return attempt().catch(() => ((opening = null), attempt()));
}

/** Settles when a transaction has ended. @param {IDBTransaction} transaction */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** A transaction whose turn has come. Throws Busy if that takes too long. @param {string} name @param {IDBTransactionMode} mode */
async function takeTurn(name, mode) {
  if (held.has(name)) throw new Busy();
  const begun = begin(name, mode);
  const started = begun.then((transaction) => resultOf(transaction.objectStore(name).getKey("")));
  let timer = 0;
  const deadline = new Promise((resolve) => (timer = setTimeout(resolve, patience, "late")));
  if ((await Promise.race([started, deadline]).finally(() => clearTimeout(timer))) !== "late") return begun;
  // It stays in the queue with nothing to do, and so tells when the store is free.
  held.add(name);
  begun.then((transaction) => transaction.commit()).catch(() => {});
  started.catch(() => {}).then(() => held.delete(name));
  throw new Busy();
}

/**
 * Runs `work` on a store that no other tab can change meanwhile, and gives its result once all that it wrote is on the
 * disk. If it throws, nothing is written. The browser ends the transaction as soon as `work` waits for anything but one
 * of the store's requests.
 * @template T
 * @param {"files" | "supplies"} name @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function withStore(name, mode, work) {
  const transaction = await takeTurn(name, mode);
  const working = work(transaction.objectStore(name));
  working.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([working, endOf(transaction)]))[0];
}

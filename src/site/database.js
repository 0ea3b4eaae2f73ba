// The browser's database, as promises.

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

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

/**
 * Runs `work` on a store that no other tab can use meanwhile, and gives its result once all that it wrote is on the
 * disk. The browser ends the transaction as soon as `work` waits for anything but one of the store's requests.
 * @template T
 * @param {"files" | "supplies"} name @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function withStore(name, work) {
  const begin = async () => (await (opening ??= open())).transaction(name, "readwrite", { durability: "strict" });
  // A phone closes the connection of a tab that sleeps.
  const transaction = await begin().catch(() => ((opening = null), begin()));
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore(name)), ended]))[0];
}

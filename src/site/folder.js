// The data directory: in the browser's database, and a copy in this tab, which plays on if the database fails.
import { resultOf, withStore } from "./database.js";

/** A tab's view of the directory. Each file has the edition of that view in which it last changed. */
export class Folder {
  /** @type {Map<string, {bytes: Uint8Array | null, edition: number}>} */
  #files = new Map();
  /** The paths that the database has yet to take. @type {Set<string>} */
  #unsaved = new Set();
  /** Each transaction that writes stamps its files with the next revision, so other tabs read only what is new. */
  #revision = 0;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  edition = 0;
  /** Is told after each change whether all is stored, or why not. @type {(trouble: "full" | "refused" | null) => void} */
  onSaving = () => {};

  /** The files that have changed since an edition. @param {number} edition @returns {Files} */
  since(edition) {
    /** @type {Files} */
    const changes = [];
    for (const [path, file] of this.#files) if (file.edition > edition) changes.push([path, file.bytes]);
    return changes;
  }

  /**
   * Takes the directory's lock, catches up with other tabs, runs `work`, and stores what it `writes` in one step.
   * @template {{writes: Files}} T
   * @param {() => Promise<T>} work @returns {Promise<T>}
   */
  change(work) {
    const turn = this.#lastTurn.then(() => this.#transact(work));
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /**
   * Stores what a search wrote with no lock, but for any file that somebody has changed since the `edition` it read.
   * @param {Files} writes @param {number} edition
   */
  async changeIfUntouched(writes, edition) {
    const isUntouched = (/** @type {Files[0]} */ [path]) => (this.#files.get(path)?.edition ?? 0) <= edition;
    if (writes.length > 0) await this.change(async () => ({ writes: writes.filter(isUntouched) }));
  }

  /** See `change`. @template {{writes: Files}} T @param {() => Promise<T>} work */
  async #transact(work) {
    /** @type {Promise<T> | undefined} */
    let working;
    const start = async () => {
      const result = await work();
      for (const [path, bytes] of result.writes) {
        this.#files.set(path, { bytes, edition: ++this.edition });
        this.#unsaved.add(path);
      }
      return result;
    };
    try {
      await withStore("files", async (store) => {
        await this.#catchUp(store);
        let isWorking = true;
        (working = start()).catch(() => {}).then(() => (isWorking = false));
        // A transaction lasts, and so keeps other tabs out, only while it has a request to answer.
        while (isWorking) await resultOf(store.getKey(""));
        const revision = this.#revision + 1;
        for (const path of this.#unsaved) store.put({ path, bytes: this.#files.get(path)?.bytes, revision });
      });
      if (this.#unsaved.size > 0) this.#revision++;
      this.#unsaved.clear();
      this.onSaving(null);
    } catch (error) {
      this.onSaving(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
    }
    return working ?? start();
  }

  /** Takes what other tabs have stored. @param {IDBObjectStore} store */
  async #catchUp(store) {
    const news = await resultOf(store.index("revision").getAll(IDBKeyRange.lowerBound(this.#revision, true)));
    for (const { path, bytes, revision } of news) {
      this.#files.set(path, { bytes, edition: ++this.edition });
      this.#unsaved.delete(path);
      this.#revision = revision;
    }
  }
}

// The data directory: in the browser's database, and a copy in this tab, which plays on if the database fails.
import { clashOfSearch, clashOfTabs } from "./clashes.js";
import { Busy, resultOf, withStore } from "./database.js";
import { bytesAt, pathsIn, snapshotOf } from "./snapshot.js";
import { keepSnapshot, keptSnapshot } from "./supplies.js";

/** The record that names the database, so that one made anew is not taken for the old. No file has this path. */
const label = "";
/** How many files may change before the snapshot is made anew. Each is one more record to read at the start. */
const mostLoose = 300;

/** Why the database would not take a change. @param {unknown} error @returns {Trouble} */
function troubleOf(error) {
  if (error instanceof Busy) return "busy";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

/** A tab's view of the directory. Each file has the edition of that view in which it last changed. */
export class Folder {
  /** The files, but for those that are still only in the snapshot. @type {Contents} */
  #known = new Map();
  /** The snapshot, until some of its files are needed here: a start only passes it on. @type {Snapshot | undefined} */
  #packed;
  /** @type {Map<string, number>} */
  #editions = new Map();
  /** The files that the database has yet to take, with what it has in their place. @type {Contents} */
  #unsaved = new Map();
  /** That of the database, as this tab last saw it. @type {string | undefined} */
  #id;
  /** Each transaction that writes stamps its files with the next revision, so other tabs read only what is new. */
  #revision = 0;
  /** Whether the database has lost its files, and has yet to get them back. */
  #isRestoring = false;
  /** Tells the tabs when one has stored something, so that an idle one need not look. @type {BroadcastChannel | null} */
  #channel = null;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** The snapshot to start from, until the first transaction has looked at it. @type {Promise<Snapshot | undefined> | undefined} */
  #headStart = keptSnapshot();
  /** The files that have changed since this tab read or made a snapshot. @type {Set<string>} */
  #loose = new Set();
  /** The files of edition 0, if there are any. @type {Snapshot | undefined} */
  snapshot;
  edition = 0;
  /** Whether another tab has stored something since this one looked. */
  hasNews = false;
  /** Whether this tab has ever read the database. */
  hasRead = false;
  /** Why the last transaction failed, if it did. @type {Trouble | null} */
  trouble = null;
  /** Is told after each transaction, and whether it has put back what the browser had lost. @type {(hasRestored: boolean) => void} */
  onSaving = () => {};

  /** A view with no file yet. */
  constructor() {
    try {
      this.#channel = new BroadcastChannel("sobremesa");
      this.#channel.onmessage = () => (this.hasNews = true);
    } catch {
      // A browser that refuses storage may refuse this too, and then there is no news.
    }
  }

  /** Whether some file is only in this tab. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** The files that have changed since an edition. @param {number} edition @returns {Files} */
  since(edition) {
    /** @type {Files} */
    const changes = [];
    for (const [path, own] of this.#editions) if (own > edition) changes.push([path, this.#known.get(path) ?? null]);
    return changes;
  }

  /**
   * Takes the directory's lock, catches up with other tabs, runs `work`, and stores what it `writes` in one step.
   * @template {{writes: Writes}} T
   * @param {() => Promise<T>} work @param {Merge} merge
   */
  change(work, merge) {
    return this.#inTurn(() => this.#transact(work, merge));
  }

  /**
   * The same for work that this tab's copy will do for. The database is left alone unless it writes.
   * @template {{writes: Writes}} T
   * @param {() => Promise<T>} work @param {Merge} merge
   */
  changeUnlocked(work, merge) {
    return this.#inTurn(async () => {
      const result = await this.#apply(work, merge);
      if (result.writes.length > 0) await this.#transact(async () => ({ writes: [] }), merge);
      return result;
    });
  }

  /** Runs a task once those before it have ended. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const turn = this.#lastTurn.then(task);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** See `change`. @template {{writes: Writes}} T @param {() => Promise<T>} work @param {Merge} merge */
  async #transact(work, merge) {
    /** @type {Promise<T> | undefined} */
    let working;
    let hasRestored = false;
    const snapshot = await this.#headStart;
    this.#headStart = undefined;
    try {
      const stored = await withStore("files", "readwrite", async (store) => {
        const news = await this.#newsIn(store, snapshot);
        working = this.#catchUp(news, merge).then(() => this.#apply(work, merge));
        /** @type {boolean | undefined} */
        let hasWorked;
        working.then(
          () => (hasWorked = true),
          () => (hasWorked = false),
        );
        // A transaction lasts, and so keeps other tabs out, only while it has a request to answer.
        while (hasWorked === undefined) await resultOf(store.getKey(label));
        return hasWorked && this.#putUnsaved(store);
      });
      if (stored) hasRestored = this.#noteStored(stored);
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    this.onSaving(hasRestored);
    return working ?? this.#apply(work, merge);
  }

  /** What other tabs have stored. If it is another database, that is all of it. @param {IDBObjectStore} store @param {Snapshot} [snapshot] */
  async #newsIn(store, snapshot) {
    this.hasNews = false;
    const id = (await resultOf(store.get(label)))?.id;
    if (this.#revision > 0 && (!id || id !== this.#id)) {
      for (const path of this.#files.keys()) this.#unsaved.set(path, null);
      this.#revision = 0;
      this.#isRestoring = true;
    }
    this.#id = id;
    if (snapshot && snapshot.id === id && this.edition === 0) this.#startFrom(snapshot);
    return resultOf(store.index("revision").getAll(IDBKeyRange.lowerBound(this.#revision, true)));
  }

  /** Takes the files of a snapshot of this database. @param {Snapshot} snapshot */
  #startFrom(snapshot) {
    this.#revision = snapshot.revision;
    this.snapshot = this.#packed = snapshot;
  }

  /** All the files. */
  get #files() {
    const [snapshot, known] = [this.#packed, this.#known];
    this.#packed = undefined;
    if (snapshot)
      pathsIn(snapshot).forEach((path, place) => known.has(path) || known.set(path, bytesAt(snapshot, place)));
    return known;
  }

  /** Takes that news. @param {{path: string, bytes: Bytes, revision: number}[]} records @param {Merge} merge */
  async #catchUp(records, merge) {
    const news = /** @type {Files} */ (records.map(({ path, bytes }) => [path, bytes]));
    const clash = this.hasUnsaved ? clashOfTabs(this.#files, this.#unsaved, news) : null;
    const merged = clash ? await merge(clash) : [];
    for (const [path, bytes] of clash?.changes ?? news) {
      this.#set(path, bytes);
      this.#unsaved.delete(path);
    }
    this.#write(merged);
    this.#revision = records.at(-1)?.revision ?? this.#revision;
    this.hasRead = true;
  }

  /** Runs `work`, and takes what it writes. @template {{writes: Writes}} T @param {() => Promise<T>} work @param {Merge} merge */
  async #apply(work, merge) {
    const result = await work();
    const clash = result.writes.length > 0 && clashOfSearch(this.#files, result.writes);
    this.#write(clash ? await merge(clash) : result.writes);
    return result;
  }

  /** Changes files in this tab. @param {Writes} writes */
  #write(writes) {
    for (const [path, bytes] of writes) {
      if (!this.#unsaved.has(path)) this.#unsaved.set(path, this.#files.get(path) ?? null);
      this.#set(path, bytes);
    }
  }

  /** Gives a file its content and a new edition. @param {string} path @param {Bytes} bytes */
  #set(path, bytes) {
    this.#known.set(path, bytes);
    this.#editions.set(path, ++this.edition);
    this.#loose.add(path);
  }

  /** Writes the unsaved files, and a name if the database has none. Gives that name. @param {IDBObjectStore} store */
  #putUnsaved(store) {
    const id = this.#id ?? `${Date.now()} ${Math.random()}`;
    if (!this.#id) store.put({ path: label, id });
    const revision = this.#revision + 1;
    // A view would be stored with all of the snapshot that it lies in.
    for (const path of this.#unsaved.keys())
      store.put({ path, bytes: this.#files.get(path)?.slice() ?? null, revision });
    return id;
  }

  /** Notes that the database with this name has all. Gives whether it had lost its files. @param {string} id */
  #noteStored(id) {
    const hasRestored = this.#isRestoring && this.hasUnsaved;
    if (this.hasUnsaved || id !== this.#id) this.#channel?.postMessage(null);
    if (this.hasUnsaved) this.#revision++;
    this.#unsaved.clear();
    this.#id = id;
    this.#isRestoring = false;
    this.trouble = null;
    if (this.#loose.size > mostLoose || (hasRestored && this.snapshot)) {
      this.#loose.clear();
      void keepSnapshot(snapshotOf(this.#files, id, this.#revision));
    }
    return hasRestored;
  }
}

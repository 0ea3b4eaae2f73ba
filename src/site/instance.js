// One worker, as the page's thread drives it. The desk's jobs run under the directory's lock, and searches without it.
// Nothing that a step says is passed on before what it wrote is stored.
import { compiledService, newWorker } from "./compiled.js";
import { keep, supply, supplyNames } from "./supplies.js";

/** In the order of worker::Role. */
const roles = ["desk", "rival", "coach"];
/** The milliseconds that an unwanted search has to end by itself, which is cheaper than a new worker. */
const grace = 150;

/**
 * A request that is open. One that `lingers` stays so until the worker has no job left.
 * @typedef {WorkerRequest & {onEvent: (kind: EventKind | "crashed" | "unavailable", bytes: Uint8Array) => void,
 *   lingers?: boolean, isSent?: boolean}} Errand
 */

/** An import runs with no lock, as a search does, since it would keep other tabs out for too long. @param {Errand} errand */
function isImport({ kind, name }) {
  return kind === "call" && name === "import";
}

/** Ends a step whose worker must be replaced, though nothing is wrong with the requests. */
class Restart extends Error {}

/** A worker, which is started when it is first needed, and again whenever it has had to be ended. */
export class Instance {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Errand>} */
  #open = new Map();
  /** Requests that have no answer. @type {(WorkerRequest & {id: number})[]} */
  #notices = [];
  #lastId = 0;
  /** The edition of the folder that the worker has. */
  #edition = 0;
  /** Whether it has the folder's snapshot. */
  #hasSnapshot = false;
  /** The tables of Generala that the worker is started with. @type {string[]} */
  #wanted = [];
  #isWorking = false;
  /** Whether a search has left a job for the desk, such as the move that it found. */
  #isDeskDue = false;
  #timer = 0;
  /** Ends the search under way, if there is one. @type {((reason: Error) => void) | null} */
  #interrupt = null;
  /** How far the long jobs have come. @type {Record<string, number>} */
  progress = {};

  /**
   * An instance with no worker yet. `onEvent` gets the events that belong to no request, and "wrote".
   * @param {string} role @param {import("./folder.js").Folder} folder @param {{seed?: number, pace?: number}} settings
   * @param {(kind: EventKind | "wrote", bytes?: Uint8Array) => void} onEvent
   */
  constructor(role, folder, settings, onEvent) {
    this.role = role;
    this.folder = folder;
    this.settings = settings;
    this.onEvent = onEvent;
  }

  /** Sends a request, and gives the function that cancels it. @param {Errand} errand */
  ask(errand) {
    const id = ++this.#lastId;
    this.#open.set(id, { ...errand });
    void this.#work();
    return () => {
      const wasSent = this.#open.get(id)?.isSent;
      if (!this.#open.delete(id) || !wasSent) return;
      this.#notices.push({ id, kind: "cancel" });
      this.#interruptIfUnwanted();
      void this.#work();
    };
  }

  /** Starts the worker with a table, unless it has been started. @param {string} name */
  prepare(name) {
    if (this.#worker || this.#isWorking) return;
    if (!this.#wanted.includes(name)) this.#wanted.push(name);
    void this.#work();
  }

  /** Whether an open request is like this. @param {(errand: Errand) => unknown} isLike */
  has(isLike) {
    return [...this.#open.values()].some(isLike);
  }

  /** Has the service look for what others have changed. */
  tick() {
    if (!this.#worker && !this.folder.hasUnsaved) return;
    if (!this.#notices.some(({ kind }) => kind === "tick")) this.#notices.push({ id: 0, kind: "tick" });
    void this.#work();
  }

  /** Does steps for as long as any is due. */
  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    clearTimeout(this.#timer);
    let delay;
    do {
      delay = await this.#round().catch((error) => this.#recover(error));
    } while (delay === 0 || this.#notices.length > 0 || this.has(({ isSent }) => !isSent));
    this.#isWorking = false;
    if (delay < Infinity) this.#timer = setTimeout(() => this.#work(), delay);
    else for (const [id, { lingers }] of this.#open) if (lingers) this.#open.delete(id);
  }

  /** Runs the desk's jobs, and then a search if one is due. Gives the milliseconds until there is more to do. */
  async #round() {
    if (!this.#worker) await this.#start();
    const isLocked = this.#needsLock();
    // A request that comes while an unlocked step waits for its turn is left for the next.
    const runDesk = () =>
      this.#exchange({
        ...this.#takeChanges(),
        requests: [...this.#notices.splice(0), ...(isLocked ? this.#takeRequests((errand) => !isImport(errand)) : [])],
      });
    const merge = (/** @type {Clash} */ clash) => this.#merge(clash);
    let step = await (isLocked ? this.folder.change(runDesk, merge) : this.folder.changeUnlocked(runDesk, merge));
    this.#deliver(step);
    if (isLocked && this.has((errand) => !errand.isSent && isImport(errand))) {
      const runImport = () => this.#exchange({ ...this.#takeChanges(), requests: this.#takeRequests(isImport) });
      this.#deliver((step = await this.folder.changeUnlocked(runImport, merge)));
    }
    if (step.search === 0) {
      const search = (step = await this.#exchange({ changes: [] }, true));
      if (step.writes.length > 0) await this.folder.changeUnlocked(async () => search, merge);
      this.#deliver(step);
      if (step.solved.length > 0) return this.#retire(step.solved);
    }
    this.#isDeskDue = step.desk >= 0;
    return Math.min(...[step.desk, step.search].filter((delay) => delay >= 0));
  }

  /**
   * Ends a worker that has solved tables, since its memory never shrinks, and only then stores them, which takes more.
   * @param {Supply[]} tables
   */
  async #retire(tables) {
    const delay = this.#recover(new Restart());
    this.#wanted = tables.map(({ name }) => name);
    await Promise.all(tables.map(keep));
    return delay;
  }

  /** Whether the next step needs the database. A tab that is suspended inside a transaction holds up all the others. */
  #needsLock() {
    const isBehind = this.folder.hasNews || this.folder.trouble !== null;
    if (isBehind && this.#notices.some(({ kind }) => kind === "tick")) return true;
    return this.#isDeskDue || this.has(({ isSent }) => !isSent);
  }

  /** Has the worker merge two copies of the directory, as an import would. @type {Merge} */
  async #merge(clash) {
    const { snapshot, changes } = this.#takeChanges();
    const step = await this.#exchange({ ...clash, snapshot, changes: [...changes, ...clash.changes] });
    this.#deliver(step);
    return step.writes;
  }

  /** Starts the worker. All but the desk search, and so get the book. */
  async #start() {
    const names = this.role === "desk" ? this.#wanted : ["book", ...this.#wanted];
    const fetched = (/** @type {string} */ name) =>
      supply(name, (done) => name !== "book" && (this.progress = { solver: done }));
    const [{ module }, known, ...found] = await Promise.all([compiledService(), supplyNames(), ...names.map(fetched)]);
    const supplies = found.filter((file) => file !== null);
    const others = known.filter((name) => !names.includes(name));
    const { seed = -1, pace = -1 } = this.settings;
    this.#worker = newWorker();
    await this.#exchange({ module, role: roles.indexOf(this.role), seed, pace, supplies, others });
  }

  /** The changes to the folder that the worker has yet to get. */
  #takeChanges() {
    const changes = this.folder.since(this.#edition);
    const snapshot = this.#hasSnapshot ? undefined : this.folder.snapshot;
    this.#edition = this.folder.edition;
    this.#hasSnapshot ||= Boolean(snapshot);
    return { snapshot, changes };
  }

  /** The requests of a sort that the worker has yet to get. @param {(errand: Errand) => boolean} isOfSort */
  #takeRequests(isOfSort) {
    const requests = [];
    for (const [id, errand] of this.#open) {
      if (errand.isSent || !isOfSort(errand)) continue;
      const { kind, name, body, language } = errand;
      requests.push({ id, kind, name, body, language });
      errand.isSent = true;
    }
    return requests;
  }

  /** Has the worker do a step. @param {Boot | Order} order @returns {Promise<Step>} */
  #exchange(order, isSearch = false) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data: { step, progress, wants, failure } }) => {
        if (progress) Object.assign(this.progress, progress);
        if (step) resolve(step);
        if (wants) this.#wanted.push(wants);
        if (wants || failure) reject(wants ? new Restart() : new Error(failure));
      };
      worker.postMessage(order);
      this.#interrupt = isSearch ? reject : null;
      this.#interruptIfUnwanted();
    }).finally(() => {
      this.#interrupt = null;
      this.progress = {};
    });
  }

  /** A worker hears nothing while it searches. So a search that nobody waits for is stopped by ending its worker. */
  #interruptIfUnwanted() {
    const interrupt = this.#interrupt;
    if (interrupt && this.role !== "desk" && !this.has(({ isSent }) => isSent)) {
      setTimeout(() => interrupt(new Restart()), grace);
    }
  }

  /** Passes on what a step said. @param {Step} step */
  #deliver({ writes, events }) {
    if (writes.length > 0) this.onEvent("wrote");
    for (const { kind, id, bytes } of events) {
      if (id === 0) this.onEvent(kind, bytes);
      const errand = this.#open.get(id);
      if (kind !== "state" && !errand?.lingers) this.#open.delete(id);
      errand?.onEvent(kind, bytes);
    }
  }

  /** Ends the worker. After a Restart its requests go to the next one, and otherwise they fail. @param {unknown} error */
  #recover(error) {
    const failure = this.#worker ? "crashed" : "unavailable";
    this.#worker?.terminate();
    this.#worker = null;
    this.#edition = 0;
    this.#hasSnapshot = false;
    this.#notices = [];
    for (const errand of this.#open.values()) errand.isSent = false;
    if (!(error instanceof Restart)) {
      console.error(error);
      const failed = [...this.#open.values()];
      this.#open.clear();
      for (const { onEvent } of failed) onEvent(failure, new Uint8Array());
    }
    return Infinity;
  }
}

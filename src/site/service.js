// The service, as one tab has it: three instances over one folder, and which of them does what.
import en from "../views/words/en/site.json";
import es from "../views/words/es/site.json";
import { Folder } from "./folder.js";
import { Instance } from "./instance.js";
import { dropSupplies } from "./supplies.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** An error in the form of the API's. @param {keyof typeof es} key @param {string} language @returns {Delivery} */
function refusal(key, language) {
  return { ok: false, answer: { error: key, message: (language === "en" ? en : es)[key] } };
}

/** The API's calls and streams, with no server. */
export class Service {
  folder = new Folder();
  /** @type {Instance} */
  #desk;
  /** @type {Instance} */
  #rival;
  /** @type {Instance} */
  #coach;
  /** The table that the latest answer was about. */
  #lastTable = "";
  /** The tables that are being watched, once for each stream. @type {string[]} */
  #watched = [];
  /** What stops the thinking about each table. @type {Map<string, () => void>} */
  #thoughts = new Map();
  /** The edition of the folder that was last exported. */
  #exported = 0;
  /** Gets each warning about the files, by language. @type {(texts: Record<string, string>) => void} */
  onWarning = (texts) => console.warn(texts[document.documentElement.lang] ?? texts.es);
  /** Gets the new names of the tables that a merge has moved. @type {(names: Record<string, string>) => void} */
  onRenumbered = () => {};
  /** As the folder's. @type {Folder["onSaving"]} */
  onSaving = () => {};

  /** A service with no worker yet. @param {{seed?: number, pace?: number}} settings As the flags of `web`. */
  constructor(settings = {}) {
    const instance = (/** @type {string} */ role) =>
      new Instance(role, this.folder, settings, (kind, bytes) => this.#hear(role, kind, bytes));
    this.#desk = instance("desk");
    this.#rival = instance("rival");
    this.#coach = instance("coach");
    this.folder.onSaving = (hasRestored) => {
      if (this.folder.trouble === "full") void dropSupplies();
      this.onSaving(hasRestored);
    };
    setInterval(() => (this.isWatching || this.folder.trouble) && this.#desk.tick(), 1000);
    addEventListener("beforeunload", (event) => {
      if (!this.folder.trouble || !this.folder.hasUnsaved || this.folder.edition === this.#exported) return;
      event.preventDefault();
      event.returnValue = true;
    });
  }

  /** Whether some table is on show. */
  get isWatching() {
    return this.#watched.length > 0;
  }

  /** Takes an event that belongs to no request. @param {string} role @param {string} kind @param {Uint8Array} [bytes] */
  #hear(role, kind, bytes) {
    if (kind === "wrote" && role !== "desk") this.#desk.tick();
    if (kind === "rival_wanted") this.#handOver(this.#rival);
    if (kind === "coach_wanted") this.#handOver(this.#coach);
    if (kind === "warning") this.onWarning(JSON.parse(decoder.decode(bytes)));
    if (kind === "renumbered") this.onRenumbered(JSON.parse(decoder.decode(bytes)));
  }

  /**
   * Makes a call of the API. Throws only once `signal` aborts.
   * @param {string} name @param {object} fields @param {string} language @param {AbortSignal} [signal]
   */
  async call(name, fields, language, signal) {
    // A worker cannot be asked while it searches, so it reports as it goes.
    if (name === "progress") {
      const answer = {
        review: null,
        solver: null,
        ...this.#coach.progress,
        import: this.#desk.progress.import ?? null,
      };
      return { ok: true, answer };
    }
    return this.request({ kind: "call", name, body: encoder.encode(JSON.stringify(fields)), language }, signal);
  }

  /** Makes any request that has one answer. @param {WorkerRequest} request @param {AbortSignal} [signal] @returns {Promise<Delivery>} */
  request(request, signal) {
    let cancel = () => {};
    let leave = () => {};
    return new Promise((resolve, reject) => {
      leave = () => {
        cancel();
        reject(new DOMException("", "AbortError"));
      };
      if (signal?.aborted) return leave();
      signal?.addEventListener("abort", leave);
      /** @type {import("./instance.js").Errand["onEvent"]} */
      const onEvent = (kind, bytes) => {
        if (kind === "for_coach") return void (cancel = this.#coach.ask({ ...request, onEvent }));
        if (kind === "archive") {
          this.#exported = this.folder.edition;
          return resolve({ ok: true, answer: bytes });
        }
        if (kind === "crashed") return resolve(refusal("site.crashed", request.language ?? ""));
        if (kind === "unavailable") return resolve(refusal("site.unavailable", request.language ?? ""));
        const answer = JSON.parse(decoder.decode(bytes));
        this.#lastTable = answer.table ?? this.#lastTable;
        resolve({ ok: kind === "answer", answer });
      };
      cancel = this.#desk.ask({ ...request, onEvent });
    }).finally(() => signal?.removeEventListener("abort", leave));
  }

  /** Starts the coach with a table, ahead of its first request. @param {string} name */
  prepareCoach(name) {
    this.#coach.prepare(name);
  }

  /**
   * Passes on each state of a table, or null if there will be no more. Gives the function that stops it.
   * @param {string} table @param {string} language @param {(state: string | null) => void} onState
   */
  watch(table, language, onState) {
    const cancel = this.#desk.ask({
      kind: "watch",
      name: table,
      language,
      onEvent: (kind, bytes) => onState(kind === "state" ? decoder.decode(bytes) : null),
    });
    this.#watched.push(table);
    return () => {
      cancel();
      this.#watched.splice(this.#watched.indexOf(table), 1);
      // A stream may be opened again at once, and a table half solved is worth keeping while the tab is hidden.
      setTimeout(() => document.hidden || this.#watched.includes(table) || this.#thoughts.get(table)?.());
    };
  }

  /** Shows the tables in use to an instance, which then plays the computer's turn as a second terminal would. @param {Instance} instance */
  #handOver(instance) {
    // The answer that names a new table comes after this event.
    queueMicrotask(() => {
      for (const table of new Set([...this.#watched, this.#lastTable])) {
        const body = encoder.encode(JSON.stringify({ table }));
        if (!table || instance.has((errand) => errand.lingers && String(errand.body) === String(body))) continue;
        const show = { kind: "call", name: "table/show", body, lingers: true, onEvent: () => {} };
        this.#thoughts.set(table, instance.ask(show));
      }
    });
  }
}

// The stream of a table's states, kept alive: it opens again after a failure, and notices when it has died in silence.
import { call } from "./api.js";
import { hasOtherDevices, openStream } from "./transport.js";
import { language } from "./words.js";

/** How often the page says that it is there, in milliseconds. An answer that takes that long is taken for lost. */
const heartbeat = 8000;

/** @typedef {{take(state: any, isFirst: boolean): void, lost(): void, serial(): number}} Listener */

/** Follows one table until the signal aborts. */
export class Stream {
  /** Names this page to the service, which then does not push it the states that answer its own calls. */
  tab = hasOtherDevices ? Math.random().toString(36).slice(2) : undefined;
  /** @type {ReturnType<typeof openStream> | null} */
  #source = null;
  #lastBeat = new AbortController();

  /** @param {string} table @param {AbortSignal} signal @param {Listener} listener */
  constructor(table, signal, listener) {
    this.table = table;
    this.signal = signal;
    this.listener = listener;
    const timer = hasOtherDevices ? setInterval(() => document.hidden || this.#beat(), heartbeat) : 0;
    // A phone that slept may hold a dead connection, and a hidden tab should not use up one of the browser's six.
    document.addEventListener("visibilitychange", () => this.connect(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.connect();
    });
    this.connect();
  }

  /** Opens the stream afresh, or closes it if nobody is looking. */
  connect() {
    this.#source?.close();
    if (this.signal.aborted || document.hidden) return;
    const source = (this.#source = openStream(this.table, language(), this.tab));
    let received = 0;
    source.onmessage = (event) => this.listener.take(JSON.parse(event.data), received++ === 0);
    source.onerror = () => {
      source.close();
      this.listener.lost();
      setTimeout(() => this.#source === source && this.connect(), 1000);
    };
  }

  /** Says that the page is there, and connects again unless the stream has brought all that it should have. */
  async #beat() {
    this.#lastBeat.abort();
    this.#lastBeat = new AbortController();
    const here = await call("table/here", { table: this.table, tab: this.tab }, this.#lastBeat.signal).catch(
      () => null,
    );
    if (here?.watching && here.serial <= this.listener.serial()) return;
    if (!here) this.listener.lost();
    this.connect();
  }
}

// A device's place at a table of either game: its event stream, its moves and its seats.
import { call, openTable, Refusal, tableAddress } from "./api.js";
import { button, h, linkButton } from "./dom.js";
import { announce, confirmed, toast } from "./notices.js";
import { holderOf, isSeated, seatsCard } from "./seats.js";
import { hasOtherDevices, openStream } from "./transport.js";
import { language, t } from "./words.js";

/** The same move again within this many milliseconds is a double tap. */
const doubleTap = 400;

/** The table as this device knows it. @template {TableState} State */
export class Table {
  /** @type {ReturnType<typeof openStream> | null} */
  #stream = null;
  /** The version that a move is on its way for. The stream may bring the next one before the move's answer comes. */
  #movingIn = "";
  #isOpeningRematch = false;
  #lastMove = { text: "", at: 0 };
  /** Shown while the stream is down. */
  offline = h("p", { class: "waiting banner", role: "status", hidden: true }, t("page.reconnecting"));

  /**
   * Follows a table until the scene is left.
   * @param {Scene} scene @param {State} state @param {(state: State, before: State) => void} draw
   */
  constructor(scene, state, draw) {
    this.signal = scene.signal;
    this.state = state;
    this.draw = draw;
    // A phone that slept may hold a dead connection, and a hidden tab should not use up one of the browser's six.
    document.addEventListener("visibilitychange", () => this.#connect(), { signal: this.signal });
    addEventListener("online", () => this.#connect(), { signal: this.signal });
    this.signal.addEventListener("abort", () => this.#connect());
    this.#connect();
  }

  /** Opens the stream afresh, or closes it if nobody is looking. */
  #connect() {
    this.#stream?.close();
    if (this.signal.aborted || document.hidden) return;
    const stream = openStream(this.state.table, language());
    this.#stream = stream;
    stream.onopen = () => (this.state.serial = 0);
    stream.onmessage = (event) => {
      this.offline.hidden = true;
      this.#take(JSON.parse(event.data));
    };
    stream.onerror = () => {
      stream.close();
      this.offline.hidden = false;
      setTimeout(() => this.#stream === stream && this.#connect(), 1000);
    };
  }

  /** Shows a state, unless it is no newer than the one on show. @param {State} state */
  #take(state) {
    const before = this.state;
    if (state.serial <= before.serial) return;
    this.state = state;
    this.draw(state, before);
    if (state.next && !before.next && !this.#isOpeningRematch) toast(t("page.rematch_ready"));
    state.seats.forEach((seat, index) => {
      const wasFree = before.seats[index].held === "free";
      if (wasFree !== (seat.held === "free")) announce(`${seat.name}: ${holderOf(seat)}`);
    });
  }

  /** Makes a call about this table, as it stands. @param {string} name @param {Fields} fields */
  #call(name, fields) {
    return call(`table/${name}`, { table: this.state.table, version: this.state.version, ...fields }, this.signal);
  }

  /**
   * Makes a move, unless it is the second half of a double tap. With `tutor`, a serious mistake is queried first.
   * @param {Fields} move
   */
  async move(move, tutor = false) {
    const text = JSON.stringify(move);
    const { version } = this.state;
    const isRepeated = text === this.#lastMove.text && performance.now() - this.#lastMove.at < doubleTap;
    if (isRepeated || version === this.#movingIn) return;
    this.#movingIn = version;
    this.#lastMove = { text, at: performance.now() };
    try {
      if (tutor && !(await this.#passesTutor(move))) return;
      this.#take(await this.#call("move", { version, ...move }));
    } catch (error) {
      if (error instanceof Refusal && error.key === "web.stale") this.#connect();
      throw error;
    } finally {
      if (this.#movingIn === version) this.#movingIn = "";
    }
  }

  /** Whether the player goes ahead with a move, after the tutor's warning if it deserves one. @param {Fields} move */
  async #passesTutor(move) {
    const { text } = await this.advice(move);
    return !text || confirmed(t("page.tutor_asks"), text, t("page.play_anyway"), t("page.think_again"));
  }

  /** Asks for a hint, or about a move. @param {Fields} move */
  advice(move = {}) {
    return this.#call("advice", move);
  }

  /** The button that resigns, after asking. */
  resignButton() {
    const resign = async () =>
      (await confirmed(t("page.resign_asks"), t("page.resign_sure"), t("page.resign"), t("page.play_on_instead"))) &&
      this.move({ action: "resign" });
    return button(t("page.resign"), resign, { enabled: this.state.may_resign });
  }

  /**
   * The button that starts a rematch in the same seats or, if somebody has, leads to it.
   * @param {Fields} settings
   * @param {string} look
   */
  rematchButton(settings, look) {
    const { table, next, seats } = this.state;
    if (next) return linkButton(t("page.to_rematch"), tableAddress(next), look);
    const start = async () => {
      if (this.#isOpeningRematch) return;
      this.#isOpeningRematch = true;
      await openTable(table.split("/")[0], { ...settings, after: table }).finally(
        () => (this.#isOpeningRematch = false),
      );
    };
    return isSeated(seats) && button(t("page.rematch"), start, { class: look });
  }

  /** The card of the seats, where there is more than one device to hold them. */
  seatsCard() {
    if (!hasOtherDevices) return null;
    return seatsCard(this.state, async (name, seat) => this.#take(await this.#call(name, { seat })));
  }
}

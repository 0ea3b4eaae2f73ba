// A device's place at a table of either game: its event stream, its moves and its seats.
import { call, openTable, Refusal, tableAddress } from "./api.js";
import { actions, button, card, h, linkButton } from "./dom.js";
import { confirmed, share, toast } from "./notices.js";
import { language, t } from "./words.js";

/** The same move again within this many milliseconds is a double tap. */
const doubleTap = 400;

/** @template {TableState} State */
export class Table {
  /** @type {EventSource | null} */
  #stream = null;
  #busy = false;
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
    const stream = new EventSource(`/api/events?${new URLSearchParams({ table: this.state.table, lang: language() })}`);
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
    if (state.next && !before.next && !this.#busy) toast(t("page.rematch_ready"));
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
    if (this.#busy || (text === this.#lastMove.text && performance.now() - this.#lastMove.at < doubleTap)) return;
    this.#busy = true;
    this.#lastMove = { text, at: performance.now() };
    const { version } = this.state;
    try {
      const warning = tutor && (await this.advice(move)).text;
      if (warning && !(await confirmed(t("page.play_anyway"), warning, t("page.sure")))) return;
      this.#take(await this.#call("move", { version, ...move }));
    } catch (error) {
      if (error instanceof Refusal && error.key === "web.stale") this.#connect();
      throw error;
    } finally {
      this.#busy = false;
    }
  }

  /** Asks for a hint, or about a move. @param {Fields} move */
  advice(move = {}) {
    return this.#call("advice", move);
  }

  /** The button that resigns, after asking. */
  resignButton() {
    const resign = async () =>
      (await confirmed(t("page.resign"), t("page.resign_sure"))) && this.move({ action: "resign" });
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
      if (this.#busy) return;
      this.#busy = true;
      await openTable(table.split("/")[0], { ...settings, after: table }).finally(() => (this.#busy = false));
    };
    return seats.some((seat) => seat.held === "you") && button(t("page.rematch"), start, { class: look });
  }

  /** A button that takes or frees a seat. @param {"sit" | "leave"} name @param {number} seat @param {string} label */
  #seatButton(name, seat, label) {
    const change = async () => this.#take(await this.#call(name, { seat }));
    const description = `${label}: ${this.state.seats[seat].name}`;
    return button(label, change, {
      key: `seat-${seat}`,
      class: name === "sit" ? "small primary" : "small",
      "aria-label": description,
    });
  }

  /** The card that says who holds each seat. A device with no seat sees it first while there is one to take. */
  seatsCard() {
    const { seats, saved, ending } = this.state;
    const held = {
      you: "page.held_you",
      other: "page.held_other",
      away: "page.held_away",
      free: "page.held_free",
      computer: "history.level",
    };
    const lines = seats.map((seat, index) =>
      h(
        "li",
        {},
        h("span", {}, h("strong", {}, seat.name), h("small", {}, t(held[seat.held], { level: seat.level }))),
        seat.held === "free" && this.#seatButton("sit", index, t("page.sit")),
        seat.may_free && this.#seatButton("leave", index, t(seat.held === "you" ? "page.hand_over" : "page.free_seat")),
      ),
    );
    const element = card(
      t("page.seats"),
      h("ul", { class: "lines" }, lines),
      !saved && h("p", { class: "note bad" }, t("page.not_saved")),
      actions(button(t("page.invite"), () => share(t("page.invite")))),
    );
    const isStanding = seats.every((seat) => seat.held !== "you");
    element.classList.add("seats");
    element.classList.toggle("first", !ending && isStanding && seats.some((seat) => seat.held === "free"));
    return element;
  }
}

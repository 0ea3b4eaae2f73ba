// What the tutor says of the computer's play.
import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { announce } from "./notices.js";

/** The tutor's lines at one table. It is hidden while there are none. */
export class Commentary {
  #moment = "";
  #asking = new AbortController();
  element = h("div", { class: "commentary", hidden: true });

  /** @param {Scene} scene @param {string} table @param {(lines: TutorLine[]) => Child} draw */
  constructor(scene, table, draw) {
    this.table = table;
    this.draw = draw;
    scene.signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** Shows fresh lines, if the game is at another moment than the last one given. @param {string} moment */
  async follow(moment) {
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    // Nobody asked for them, so a busy server is no cause for a notice.
    /** @type {{lines: TutorLine[]}} */
    const { lines } = await call("table/explain", { table: this.table }, signal).catch(() => ({ lines: [] }));
    if (signal.aborted) return;
    this.element.hidden = lines.length === 0;
    redraw(this.element, this.draw(lines));
    if (lines.length > 0) announce(lines.map(({ text }) => text.replace(/\.?$/, ".")).join(" "));
  }
}

// The board: discs that fall behind a pierced face, and a button over each column.
import { address } from "../parts/api.js";
import { button, classes, h, redraw, refresh } from "../parts/dom.js";
import { toast } from "../parts/notices.js";
import { t } from "../parts/words.js";

/** Each side's letter, which its discs carry too. */
export const letters = ["X", "O"];

/** A side's disc, to stand beside a name. @param {number} side */
export function token(side) {
  return h("span", { class: `token side-${side}`, role: "img", "aria-label": letters[side] });
}

/** The board after its first `count` discs. @param {Board} board @param {number} count @returns {Board} */
export function upTo(board, count) {
  if (count >= board.discs.length) return board;
  const discs = board.discs.slice(0, count).map((disc) => ({ ...disc, winning: false }));
  return { ...board, discs, open: [], side: board.discs[count].side, ending: null };
}

/** The address at which a board can be analysed. @param {Board} board */
export function analysisAddress({ columns, rows, discs, side }) {
  const moves = discs.map((disc) => disc.column).join("") || "-";
  return address("conecta4", "analisis", `${columns}x${rows}`, moves, letters[discs[0]?.side ?? side]);
}

/** The sentence for a disc. @param {Disc} disc */
export function discSentence({ side, column }) {
  return t("page.disc_played", { disc: letters[side], column });
}

/** The sentence for the latest disc, if there is one. @param {Board} board */
export function lastDiscSentence({ discs }) {
  const last = discs.at(-1);
  return last ? discSentence(last) : "";
}

/** A disc in its cell. @param {Disc} disc */
function discElement({ column, row, side, winning }) {
  return h(
    "div",
    { class: classes({ disc: true, winning }), "--column": column, "--row": row },
    h("span", { class: `token side-${side}` }),
  );
}

/** A disc of a line that the coach shows, with its number in it. @param {Disc} disc @param {number} index */
function ghostElement({ column, row, side }, index) {
  return h("div", { class: `ghost side-${side}`, "--column": column, "--row": row }, h("b", {}, index + 1));
}

/** A board that is only looked at. @param {number} columns @param {number} rows @param {Disc[]} discs */
export function boardPicture(columns, rows, discs) {
  return h(
    "div",
    { class: "board", "--columns": columns, "--rows": rows },
    h("div", { class: "rack" }, h("div", { class: "discs" }, discs.map(discElement))),
  );
}

/** A board that follows a game, and takes moves. */
export class BoardView {
  #discs = h("div", { class: "discs" });
  #overlay = h("div", { class: "overlay", "aria-hidden": "true" });
  #columns = h("div", { class: "columns", role: "group", "aria-label": t("page.board") });
  #labels = h("div", { class: "labels", "aria-hidden": "true" });
  /** @type {Disc[] | null} */
  #shown = null;
  /** The columns that can be played now. @type {number[]} */
  #open = [];
  element = h(
    "div",
    { class: "board" },
    h("div", { class: "rack" }, this.#discs, this.#overlay, this.#columns),
    this.#labels,
  );

  /**
   * A board on which a click, or a column's digit, plays.
   * @param {Scene} scene
   * @param {(column: number) => unknown} play
   */
  constructor(scene, play) {
    this.play = play;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: scene.signal });
  }

  /** Plays on a digit, and moves between columns on an arrow. @param {KeyboardEvent} event */
  #onKey({ key, target, ctrlKey, altKey, metaKey, repeat }) {
    const isElsewhere = target instanceof Element && target.closest("input, select, textarea, dialog");
    if (ctrlKey || altKey || metaKey || isElsewhere) return;
    const columns = [...this.#columns.querySelectorAll("button")];
    const at = columns.findIndex((column) => column === target);
    if (/^\d$/.test(key) && !repeat) columns[Number(key)]?.click();
    if (at >= 0 && key === "ArrowLeft") columns.at(at - 1)?.focus();
    if (at >= 0 && key === "ArrowRight") columns[(at + 1) % columns.length].focus();
  }

  /** Plays in a column, or says that it is full. @param {number} column */
  #onColumn(column) {
    if (this.#open.includes(column)) return this.play(column);
    if (this.#open.length > 0) toast(t("connect4.full_column", { column, open: this.#open.join(" ") }));
  }

  /** Keeps the discs that are still there, and drops the new ones. @param {Disc[]} discs */
  #placeDiscs(discs) {
    const shown = this.#shown ?? [];
    let same = 0;
    while (
      same < Math.min(shown.length, discs.length) &&
      shown[same].column === discs[same].column &&
      shown[same].side === discs[same].side
    )
      same++;
    if (same !== shown.length || same !== discs.length) this.trace(null);
    while (this.#discs.children.length > same) this.#discs.lastElementChild?.remove();
    for (const disc of discs.slice(same)) {
      const element = discElement(disc);
      element.classList.toggle("falling", this.#shown !== null);
      this.#discs.append(element);
    }
    discs.forEach((disc, index) => {
      this.#discs.children[index].classList.toggle("winning", disc.winning);
      this.#discs.children[index].classList.toggle("last", index === discs.length - 1);
    });
    this.#discs.classList.toggle(
      "won",
      discs.some((disc) => disc.winning),
    );
    this.#shown = discs;
  }

  /**
   * Lays the first `step` discs of a diagram over the board, and its marks once all are there. It stays until the
   * discs change, or null takes it off.
   * @param {Diagram | null} diagram
   */
  trace(diagram, step = 0) {
    const { from = Infinity, discs = [], cells = [] } = diagram ?? {};
    [...this.#discs.children].forEach((disc, index) => disc.classList.toggle("later", index >= from));
    this.#discs.classList.toggle("traced", diagram !== null);
    redraw(
      this.#overlay,
      discs.slice(0, step).map(ghostElement),
      step === discs.length &&
        cells.map(({ column, row }) => h("i", { class: "mark", "--column": column, "--row": row })),
    );
  }

  /** Scrolls to what is said of the board, as far as the board stays in sight. @param {Element} words */
  reveal(words) {
    words.scrollIntoView({ block: "nearest" });
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  /**
   * Draws a position.
   * @param {Board} board
   * @param {{playable?: boolean, best?: number, verdicts?: ColumnVerdict[]}} marks
   */
  show(board, { playable = false, best = -1, verdicts = [] } = {}) {
    this.element.style.setProperty("--columns", String(board.columns));
    this.element.style.setProperty("--rows", String(board.rows));
    this.element.dataset.side = String(board.side);
    this.#placeDiscs(board.discs);
    this.#open = playable ? board.open : [];
    const columns = Array.from({ length: board.columns }, (_, column) => column);
    refresh(
      this.#columns,
      columns.map((column) => {
        const stack = board.discs.filter((disc) => disc.column === column).map((disc) => letters[disc.side]);
        return button(null, () => {}, {
          key: `column-${column}`,
          enabled: this.#open.includes(column),
          onclick: () => this.#onColumn(column),
          class: classes({ best: column === best }),
          "aria-label": t(stack.length > 0 ? "page.column" : "page.empty_column", { column, discs: stack.join(", ") }),
          "--row": stack.length,
        });
      }),
    );
    redraw(
      this.#labels,
      columns.map((column) => {
        const verdict = verdicts.find((each) => each.column === column);
        return h("span", { class: classes({ best: column === best }) }, h("b", {}, column), verdict && gauge(verdict));
      }),
    );
  }
}

/** A small bar, fuller the better a column is, and solid if that is proved. @param {ColumnVerdict} verdict */
export function gauge({ value, proved }) {
  return h("i", {
    class: classes({ gauge: true, proved, ahead: value > 0, behind: value < 0 }),
    "--share": (value + 1) / 2,
  });
}

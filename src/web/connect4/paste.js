// The analysis board's paste box: any drawing, list of moves or link goes to its position.
import { address, call, Refusal } from "../parts/api.js";
import { actions, button, card, h, linkButton, redraw } from "../parts/dom.js";
import { field, form, toggle } from "../parts/forms.js";
import { t } from "../parts/words.js";
import { boardPicture } from "./board.js";

/** @typedef {{moves: string, size: string, rival_begins: boolean, line: number}} Pasted */
/** @typedef {{text: string, positions: Pasted[], discs: Disc[]}} Reading */
/** @typedef {{line: number, text: string, readings: Reading[], taken?: Reading}} Choice */

/** The address of a position on the analysis board. @param {Pasted} pasted */
function pastedAddress({ size, moves, rival_begins }) {
  return address("conecta4", "analisis", size, moves, rival_begins ? "O" : "X");
}

/** What was last pasted and read. It outlives the screen, so that a list of positions can be gone through. */
const last = {
  text: "",
  oneBased: false,
  positions: /** @type {Pasted[]} */ ([]),
  choices: /** @type {Choice[]} */ ([]),
  notes: /** @type {string[]} */ ([]),
};

/** One reading, as a board to tap. @param {Choice} choice @param {Reading} reading @param {() => void} changed */
function readingButton(choice, reading, changed) {
  const [{ size, moves }] = reading.positions;
  const [columns, rows] = size.split("x").map(Number);
  const take = () => {
    choice.taken = reading;
    changed();
    location.hash = pastedAddress(reading.positions[0]);
  };
  return button([boardPicture(columns, rows, reading.discs), h("span", {}, reading.text)], take, {
    key: `${choice.line} ${choice.readings.indexOf(reading)}`,
    "aria-label": `${reading.text}: ${moves}`,
    "aria-pressed": String(choice.taken === reading),
  });
}

/**
 * What there is to say about the text, the readings to choose from, and a link to each position if it has several.
 * @param {() => void} changed Called when a reading is chosen.
 */
function findings(changed) {
  const taken = last.choices.flatMap((choice) => choice.taken?.positions ?? []);
  const positions = [...last.positions, ...taken].sort((one, other) => one.line - other.line);
  const links = positions.map((each) => linkButton(t("paste.line", { line: each.line }), pastedAddress(each)));
  return [
    last.notes.map((note) => h("p", {}, note)),
    last.choices.map((choice) => [
      h("p", {}, `${choice.text} ${t("paste.choose")}`),
      h(
        "div",
        { class: "readings" },
        choice.readings.map((reading) => readingButton(choice, reading, changed)),
      ),
    ]),
    links.length > (last.choices.length > 0 && taken.length === 0 ? 0 : 1) && actions(links),
  ];
}

/** The card with the box. @param {string} size The board for moves that come with none. */
export function pasteBox(size) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
  const box = h("textarea", { name: "text", rows: 6, required: true, class: "paste", ...plain }, last.text);
  const found = h("div", { class: "stack", role: "status" });
  const show = () => redraw(found, findings(show));
  show();

  /** Reads the box, and goes to its first position unless there is something to choose. @param {FormData} values */
  async function read(values) {
    Object.assign(last, { text: box.value, oneBased: values.has("one_based"), positions: [], choices: [], notes: [] });
    try {
      Object.assign(last, await call("conecta4/read", { text: last.text, size, one_based: last.oneBased }));
      if (box.isConnected && last.choices.length === 0) location.hash = pastedAddress(last.positions[0]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      last.notes = [error.message];
    }
    show();
    if (last.choices.length > 0) found.scrollIntoView({ block: "nearest" });
  }

  return card(
    t("paste.title"),
    form(
      read,
      field(t("paste.label"), box),
      toggle("one_based", t("paste.one_based"), t("paste.one_based_note"), last.oneBased),
      actions(h("button", { type: "submit" }, t("paste.read"))),
    ),
    found,
  );
}

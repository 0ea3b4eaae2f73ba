// The analysis board's paste box: any drawing, list of moves or link goes to its position.
import { address, call, Refusal } from "../parts/api.js";
import { actions, card, h, linkButton, redraw } from "../parts/dom.js";
import { field, form, toggle } from "../parts/forms.js";
import { t } from "../parts/words.js";

/** @typedef {{moves: string, size: string, rival_begins: boolean, line: number}} Pasted */

/** The address of a position on the analysis board. @param {Pasted} pasted */
function pastedAddress({ size, moves, rival_begins }) {
  return address("conecta4", "analisis", size, moves, rival_begins ? "O" : "X");
}

/** What was last pasted and read. It outlives the screen, so that a list of positions can be gone through. */
const last = {
  text: "",
  oneBased: false,
  positions: /** @type {Pasted[]} */ ([]),
  notes: /** @type {string[]} */ ([]),
};

/** What there is to say about the text, and a link to each position if it has several. */
function findings() {
  const { positions, notes } = last;
  const links = positions.map((each) => linkButton(t("paste.line", { line: each.line }), pastedAddress(each)));
  return [notes.map((note) => h("p", {}, note)), links.length > 1 && actions(links)];
}

/** The card with the box. @param {string} size The board for moves that come with none. */
export function pasteBox(size) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
  const box = h("textarea", { name: "text", rows: 6, required: true, class: "paste", ...plain }, last.text);
  const found = h("div", { class: "stack", role: "status" }, findings());

  /** Reads the box, and goes to its first position. @param {FormData} values */
  async function read(values) {
    Object.assign(last, { text: box.value, oneBased: values.has("one_based"), positions: [], notes: [] });
    try {
      Object.assign(last, await call("conecta4/read", { text: last.text, size, one_based: last.oneBased }));
      if (box.isConnected) location.hash = pastedAddress(last.positions[0]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      last.notes = [error.message];
    }
    redraw(found, findings());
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

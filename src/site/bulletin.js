// The notes above every screen: why games are not being saved, and what is amiss in the stored files.
import { button, byId, h, redraw } from "../web/parts/dom.js";
import { language, t } from "../web/parts/words.js";

const troubles = { full: "site.full", refused: "site.refused", busy: "site.busy" };
const board = h("div", { class: "bulletin" });
/** The notes on show, by name. Each is drawn again when the language changes. @type {Map<string, () => Child>} */
const notes = new Map();

/** Draws the notes. */
function draw() {
  redraw(
    board,
    [...notes.values()].map((note) => note()),
  );
  if (!board.isConnected) byId("screen").before(board);
}

/** Takes a note away. @param {string} name */
export function unpin(name) {
  if (notes.delete(name)) draw();
}

/** Shows a note until it is closed. @param {string} name @param {() => string} text @param {() => void} [onClose] */
export function pin(name, text, onClose) {
  if (notes.has(name)) return;
  const close = () => button(t("page.close"), () => (unpin(name), onClose?.()), { class: "small" });
  notes.set(name, () => h("div", { class: "note", role: "alert" }, h("p", {}, text()), close()));
  draw();
}

/** Shows a warning of the service's. @param {Record<string, string>} texts By language. */
export function showWarning(texts) {
  pin(texts.es, () => texts[language()]);
}

/** Shows why games are not being saved, or takes that away. @param {Trouble | null} trouble */
export function showSaving(trouble) {
  for (const name of Object.keys(troubles)) if (name !== trouble) unpin(name);
  if (!trouble || notes.has(trouble)) return;
  notes.set(trouble, () => h("p", { class: "note bad", role: "alert" }, t(troubles[trouble])));
  draw();
}

new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });

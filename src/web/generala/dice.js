// Dice, and the tray in which they are rolled and tapped to keep.
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";

/** Where each face has its pips, on a grid of three by three. A die that has not been rolled, 0, has none. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die. @param {number} face */
export function die(face) {
  return h(
    "span",
    { class: `die face-${face}` },
    pips[face].map((at) => h("i", { "--x": at % 3, "--y": Math.floor(at / 3) })),
  );
}

/** Small dice in a row. @param {number[]} faces */
export function diceRow(faces) {
  return h("span", { class: "dice small", role: "img", "aria-label": faces.join(", ") }, faces.map(die));
}

/** Five dice that stay in their places from one roll to the next. */
export class Tray {
  #tappable = false;
  #slots = Array.from({ length: 5 }, (_, index) => ({
    face: 0,
    held: false,
    element: h("button", { type: "button", class: "slot", onclick: () => this.#toggle(index) }),
  }));
  element = h(
    "div",
    { class: "dice", role: "group", "aria-label": t("page.dice") },
    this.#slots.map((slot) => slot.element),
  );

  /** @param {() => void} changed Called when the player keeps a die or lets it go. */
  constructor(changed) {
    this.changed = changed;
  }

  /** The faces that are kept, as digits. */
  get kept() {
    return this.#slots
      .filter((slot) => slot.held)
      .map((slot) => slot.face)
      .sort()
      .join("");
  }

  /** Lets the player tap the dice, or not. @param {boolean} tappable */
  allow(tappable) {
    this.#tappable = tappable;
    for (const { face, held, element } of this.#slots) {
      element.setAttribute(
        "aria-label",
        face > 0 ? t(tappable ? "page.keep_die" : "page.die", { face }) : t("page.no_die"),
      );
      element.setAttribute("aria-pressed", String(held));
      element.setAttribute("aria-disabled", String(!tappable));
      element.dataset.note = t("page.kept");
    }
  }

  /** Keeps just these faces, preferring dice that were kept already. @param {number[]} faces */
  keep(faces) {
    const wanted = [...faces];
    for (const slot of [...this.#slots].sort((a, b) => Number(b.held) - Number(a.held))) {
      slot.held = wanted.includes(slot.face);
      if (slot.held) wanted.splice(wanted.indexOf(slot.face), 1);
    }
    this.allow(this.#tappable);
  }

  /**
   * Shows five faces, or none. The dice that were `kept` stay, and the others tumble.
   * @param {number[]} faces
   * @param {number[]} kept
   */
  roll(faces, kept = []) {
    this.keep(kept);
    const rolled = [...faces];
    for (const slot of this.#slots) if (slot.held) rolled.splice(rolled.indexOf(slot.face), 1);
    for (const slot of this.#slots.filter((each) => !each.held)) {
      slot.face = rolled.shift() ?? 0;
      slot.element.replaceChildren(die(slot.face));
    }
    this.keep(kept);
  }

  /** Keeps a die, or lets it go. @param {number} index */
  #toggle(index) {
    if (!this.#tappable) return;
    this.#slots[index].held = !this.#slots[index].held;
    this.allow(true);
    this.changed();
  }
}

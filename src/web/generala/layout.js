// The layout of a table and of an exercise: the dice on their felt, the sheet, and cards.
import { h } from "../parts/dom.js";

/**
 * The layout's `element`, and its parts to be filled: the `felt`, with its `top` and `bottom` around the dice, the
 * sheet's `paper`, and the `side` for cards.
 * @param {HTMLElement} dice
 */
export function feltLayout(dice) {
  const [top, bottom, paper, side] = ["top", "bottom", "paper", "side"].map((name) => h("div", { class: name }));
  const felt = h("div", { class: "felt" }, top, dice, bottom);
  return { element: h("div", { class: "play generala" }, felt, paper, side), felt, top, bottom, paper, side };
}

// The layout of every screen with a board.
import { h } from "../parts/dom.js";

/** A line over the board, and cards beside it. @param {Child} top @param {HTMLElement} board @param {...Child} cards */
export function boardLayout(top, board, ...cards) {
  return h(
    "div",
    { class: "play with-board" },
    h("div", { class: "stage" }, top, board),
    h("div", { class: "side" }, cards),
  );
}

/**
 * The same under a title, with a board that leaves room on a phone for the first card, in which the coach speaks.
 * @param {string} title @param {HTMLElement} board @param {...Child} cards
 */
export function coachLayout(title, board, ...cards) {
  const layout = boardLayout(h("div", { class: "top" }, h("h1", { class: "status" }, title)), board, cards);
  layout.classList.add("coached");
  return layout;
}

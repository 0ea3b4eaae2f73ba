// The layout of every screen with a board.
import { h } from "../parts/dom.js";

/** A line over the board, and cards beside it. @param {Child} top @param {HTMLElement} board @param {...Child} cards */
export function boardLayout(top, board, ...cards) {
  return h("div", { class: "play" }, h("div", { class: "stage" }, top, board), h("div", { class: "side" }, cards));
}

/** A line over the board that holds just the screen's title. @param {string} title */
export function titleLine(title) {
  return h("div", { class: "top" }, h("h1", { class: "status" }, title));
}

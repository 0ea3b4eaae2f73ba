// A past game, turn by turn: each choice's grade, and how much was luck and how much skill.
import { call, tableAddress } from "../parts/api.js";
import { actions, card, classes, h, linkButton, redraw, twoStacks } from "../parts/dom.js";
import { awaitIn } from "../parts/progress.js";
import { gradeBadge, Timeline } from "../parts/timeline.js";
import { t } from "../parts/words.js";
import { diceRow } from "./dice.js";
import { revealActive, sheetTable } from "./sheet.js";

/** The sheet after the first `step` turns. @param {GeneralaReview} review @param {number} step @returns {Sheet} */
function sheetAfter({ sheet, turns }, step) {
  const played = turns.slice(0, step).reverse();
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map(
      (_, player) => played.find((turn) => turn.player === player && turn.row === row.label)?.points ?? null,
    ),
  }));
  return { ...sheet, rows, totals: played[0]?.totals ?? sheet.totals };
}

/** What the dice gave each player, and what their choices cost. @param {GeneralaReview} review */
function balanceCard({ sheet, balances }) {
  const scale = Math.max(0.01, ...balances.flatMap(({ luck, loss }) => [Math.abs(luck), loss]));
  // With a decimal point, as in the server's sentences beside it.
  const percent = new Intl.NumberFormat("en", {
    style: "percent",
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
  });
  /** @param {string} label @param {number} amount */
  const bar = (label, amount) =>
    h(
      "div",
      { class: "balance" },
      h("span", {}, label),
      h("i", { class: classes({ behind: amount < 0 }), "--share": Math.abs(amount) / scale }),
      h("strong", {}, percent.format(amount)),
    );
  return card(
    t("review.balance_title"),
    balances.map(({ luck, loss }, player) =>
      h("div", {}, h("h3", {}, sheet.names[player]), bar(t("page.luck"), luck), bar(t("page.skill"), -loss)),
    ),
  );
}

/**
 * Draws everyone's chances, or for two the first player's. If they are unknown, it draws everyone's total.
 * @param {Timeline} timeline
 * @param {GeneralaReview} review
 */
function plot(timeline, { sheet, turns, start, chances, moments }) {
  if (chances) {
    const lines = chances.map((course) => course.map((chance) => 2 * chance - 1));
    timeline.plot(t("review.chart_by_turn"), sheet.names, lines);
    return;
  }
  if (start !== null) {
    const course = [start, ...turns.map((turn) => turn.chance ?? start)];
    timeline.plot(
      t("review.chart_by_turn"),
      sheet.names,
      [course.map((chance) => 2 * chance - 1)],
      moments.map(({ turn }) => turn + 1),
    );
    return;
  }
  const most = Math.max(1, ...turns.flatMap((turn) => turn.totals));
  const series = sheet.names.map((_, player) => [-1, ...turns.map((turn) => (2 * turn.totals[player]) / most - 1)]);
  timeline.plot(t("page.score_chart"), sheet.names, series);
}

/** Draws the screen. @param {Scene} scene @param {string} number */
export function generalaReview(scene, number) {
  return drawReview(scene, t("page.review_number", { number }), { game: Number(number) });
}

/** The same for the game that a link holds. @param {Scene} scene */
export function generalaLink(scene, link = "") {
  return drawReview(scene, t("link.title"), { link });
}

/** Draws the review of a game. @param {Scene} scene @param {string} title @param {{game?: number, link?: string}} which */
async function drawReview({ root, signal }, title, which) {
  const heading = h("div", { class: "heading" }, h("h1", {}, title));
  const working = h("div", { class: "card" });
  redraw(root, heading, working);
  const search = () => call("generala/review", which, signal);
  /** @type {GeneralaReview} */
  const review = await awaitIn(working, search, t("progress.review"), "solver");
  const paper = h("div", { class: "paper" });
  const comment = h("div", { class: "comment", "aria-live": "polite" });
  const timeline = new Timeline(review.turns.length, (step) => {
    const turn = step > 0 ? review.turns[step - 1] : null;
    redraw(paper, sheetTable(sheetAfter(review, step), { active: turn ? [turn.player] : [], last: turn }));
    revealActive(paper);
    redraw(
      comment,
      h("h3", {}, turn?.text ?? t("page.start")),
      turn?.decisions.map(({ dice, grade, text }) =>
        h("div", { class: "decision" }, diceRow(dice), gradeBadge(grade), h("p", {}, text)),
      ),
    );
  });
  const moments = review.moments.map(({ turn, text }) => ({ step: turn + 1, text }));
  const whyNot = review.why_not && h("p", { class: "note" }, review.why_not);
  const estimate = review.estimate && h("p", { class: "note" }, review.estimate);
  redraw(
    root,
    heading,
    twoStacks(
      [
        h("div", { class: "card" }, whyNot, estimate, timeline.element, comment),
        !whyNot && timeline.momentsCard(moments),
      ],
      [
        !whyNot && balanceCard(review),
        paper,
        "game" in which && actions(linkButton(t("page.back_to_table"), tableAddress(`generala/${which.game}`))),
      ],
    ),
  );
  plot(timeline, review);
  timeline.go(timeline.last);
}

// A player's statistics, and the top 10.
import { card, h, headedTable } from "../parts/dom.js";
import { t } from "../parts/words.js";

/** A number with up to two decimals. @param {number | null} number */
function decimal(number) {
  return Number((number ?? 0).toFixed(2));
}

/** Games won, drawn and lost, as figures and as a bar. @param {Standing} standing */
function tally({ games, won, drawn, lost, average_moves }) {
  /** @type {[string, string, number][]} */
  const outcomes = [
    ["won", t("page.won"), won],
    ["drawn", t("page.drawn"), drawn],
    ["lost", t("page.lost"), lost],
  ];
  return [
    h(
      "dl",
      { class: "figures" },
      outcomes.map(([, name, count]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, count, h("small", {}, `${Math.round((100 * count) / games)}%`))),
      ),
    ),
    h(
      "div",
      { class: "shares" },
      outcomes.map(([kind, , count]) => count > 0 && h("i", { class: kind, "--share": count })),
    ),
    h("p", { class: "faint" }, t("page.average", { count: games, moves: decimal(average_moves) })),
  ];
}

/** What says that some of a player's games may be missing. @param {Standing} standing */
function gapNote({ nick, incomplete }) {
  return incomplete && h("p", { class: "note bad" }, t("stats.incomplete", { nick }));
}

/** The ranked results, and those of practice. @param {Profile} profile */
export function statisticsCard({ nick, standing, practice }) {
  return card(
    t("stats.title", { nick }),
    standing.games > 0 && tally(standing),
    gapNote(standing) ?? (standing.games === 0 && h("p", { class: "faint" }, t("stats.none", { nick }))),
    practice.map((each) => h("details", {}, h("summary", {}, each.title), tally(each.standing))),
  );
}

/** The best ten. @param {Standing[]} top @param {string} nick */
export function topCard(top, nick) {
  if (top.length === 0) return card("Top 10", h("p", { class: "faint" }, t("ranking.empty")));
  const rows = top.map((each, index) =>
    h(
      "tr",
      { class: each.nick === nick && "own" },
      h("td", {}, index + 1),
      h("th", { scope: "row" }, each.nick),
      h("td", {}, decimal(each.score)),
      h("td", {}, decimal(each.average_moves)),
    ),
  );
  return card(
    "Top 10",
    headedTable("ranking", ["#", "Nick", t("page.score"), t("page.moves")], rows),
    top.map(gapNote),
  );
}

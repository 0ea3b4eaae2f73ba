// The list of past games, and whether the player is improving.
import { call, tableAddress } from "./api.js";
import { button, card, h, linkButton } from "./dom.js";
import { t } from "./words.js";

/** Takes the seats of a game at which nobody sits, as after the terminal, and goes to it. @param {string} table */
async function resume(table) {
  await call("table/sit", { table });
  location.hash = tableAddress(table);
}

/**
 * The card of a history.
 * @param {Past} past @param {(number: number) => string} tableOf @param {(number: number) => string} reviewOf
 */
export function historyCard({ history, trends }, tableOf, reviewOf) {
  const shown = 6;
  const lines = history.map(({ number, started, detail, state, over }) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h("strong", {}, t("page.game_line", { number, state })),
        h("small", {}, detail),
        h("small", {}, started),
      ),
      over
        ? linkButton(t("page.review"), reviewOf(number), "small")
        : button(t("page.resume"), () => resume(tableOf(number)), { class: "small primary" }),
    ),
  );
  return card(
    t("page.history"),
    trends.map((trend) => h("p", { class: "note" }, trend)),
    history.length === 0
      ? h("p", { class: "faint" }, t("history.empty"))
      : h("ul", { class: "lines" }, lines.slice(0, shown)),
    history.length > shown &&
      h("details", {}, h("summary", {}, t("page.older")), h("ul", { class: "lines" }, lines.slice(shown))),
    history.length > 0 && trends.length === 0 && h("p", { class: "faint" }, t("trend.too_few")),
  );
}

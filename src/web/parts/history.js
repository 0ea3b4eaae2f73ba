// The list of past games, and whether the player is improving.
import { call, tableAddress } from "./api.js";
import { deleteButton } from "./deleting.js";
import { button, card, h, linkButton } from "./dom.js";
import { t } from "./words.js";

const shownAtFirst = 5;
const shownNext = 20;

/** Takes the seats of a game at which nobody sits, as after the terminal, and goes to it. @param {string} table */
async function resume(table) {
  await call("table/sit", { table });
  location.hash = tableAddress(table);
}

/**
 * The card of a history. It shows a few games, and more on request.
 * @param {Past} past @param {(before: number) => Promise<Past>} fetchOlder
 * @param {(number: number) => string} tableOf @param {(number: number) => string} reviewOf
 */
export function historyCard({ history, older, trends }, fetchOlder, tableOf, reviewOf) {
  /** @param {HistoryLine} game */
  const line = ({ number, started, detail, state, over, ranked }) => {
    /** @type {HTMLElement} */
    const item = h(
      "li",
      { tabindex: -1 },
      h(
        "span",
        {},
        h("strong", {}, t("page.game_line", { number, state })),
        h("small", {}, detail),
        h("small", {}, started),
      ),
      !(over && ranked) && deleteButton(tableOf(number), number, () => (item.hidden = true)),
      over
        ? linkButton(t("page.review"), reviewOf(number), "small")
        : button(t("page.resume"), () => resume(tableOf(number)), { class: "small primary" }),
    );
    return item;
  };
  const list = h("ul", { class: "lines" }, history.slice(0, shownAtFirst).map(line));
  let unshown = history.slice(shownAtFirst);
  const isAllShown = () => unshown.length === 0 && older === null;
  const showMore = async () => {
    more.hidden = true;
    try {
      if (unshown.length === 0 && older !== null) ({ history: unshown, older } = await fetchOlder(older));
      const lines = unshown.splice(0, shownNext).map(line);
      list.append(...lines);
      lines[0]?.focus();
    } finally {
      more.hidden = isAllShown();
    }
  };
  const more = button(t("page.older"), showMore, { class: "small", hidden: isAllShown() });
  return card(
    t("page.history"),
    trends.map((trend) => h("p", { class: "note" }, trend)),
    history.length === 0 ? h("p", { class: "faint" }, t("history.empty")) : list,
    more,
    history.length > 0 && trends.length === 0 && h("p", { class: "faint" }, t("trend.too_few")),
  );
}

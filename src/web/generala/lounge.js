// Generala's first screen: a new table, the history, the standings and the rules.
import { address, call } from "../parts/api.js";
import { card, h, redraw, twoStacks } from "../parts/dom.js";
import { historyCard } from "../parts/history.js";
import { coachCard } from "../parts/practice.js";
import { t } from "../parts/words.js";
import { setupCards } from "./setup.js";
import { standingsCard } from "./standings.js";

/** Draws the screen. @param {Scene} scene */
export async function generalaLounge({ root, signal }) {
  /** @type {[Past, HTMLElement]} */
  const [past, setup] = await Promise.all([call("generala/history", {}, signal), setupCards(signal)]);
  const history = historyCard(
    past,
    (before) => call("generala/history", { before }, signal),
    (number) => `generala/${number}`,
    (number) => address("generala", "revisar", number),
  );
  const standings = h("div", { class: "contents" });
  const rules = t("page.rules_text").split("\n");
  redraw(
    root,
    h("div", { class: "heading" }, h("h1", {}, "Generala")),
    twoStacks(setup, [
      history,
      standings,
      coachCard("generala"),
      card(
        t("page.rules"),
        rules.map((rule) => h("p", {}, rule)),
      ),
    ]),
  );
  // They read every game, so the screen does not wait for them.
  void call("generala/standings", {}, signal).then((answer) => redraw(standings, standingsCard(answer.standings)));
}

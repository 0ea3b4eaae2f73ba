// A player's corner: a new game, the coach, the history and the standings.
import { address, call, openTable } from "../parts/api.js";
import { button, card, h, linkButton, redraw, twoStacks } from "../parts/dom.js";
import { field, form, numbers, select, strip, toggle } from "../parts/forms.js";
import { historyCard } from "../parts/history.js";
import { remember } from "../parts/memory.js";
import { coachCard } from "../parts/practice.js";
import { hasOtherDevices } from "../parts/transport.js";
import { t } from "../parts/words.js";
import { logIn } from "./login.js";
import { statisticsCard, topCard } from "./standings.js";

/**
 * The form that sets up a game. Its board and its level are saved as they change, as in the terminal.
 * @param {Profile} profile
 */
function newGameCard({ nick, columns, rows, level }) {
  /** Each save waits for the one before, or an earlier size could be stored last. @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** @param {FormData} values */
  const save = (values) => {
    const size = `${values.get("columns")}x${values.get("rows")}`;
    const send = () => call("conecta4/player", { nick, size, level: Number(values.get("level")) });
    return (saving = saving.then(send, send));
  };
  /** @param {FormData} values */
  const start = async (values) => {
    await save(values);
    await openTable("conecta4", {
      nick,
      level: values.get("rival") === "computer" ? Number(values.get("level")) : 0,
      remote: values.get("rival") === "remote",
      rival_begins: values.has("rival_begins"),
      tutor: values.has("tutor"),
    });
  };
  const levels = strip(t("page.level"), "level", numbers(1, 5), level);
  const setup = form(
    start,
    strip(
      t("page.rival"),
      "rival",
      [
        ["computer", t("page.computer")],
        ["here", t("page.here")],
        ...(hasOtherDevices ? /** @type {[string, string][]} */ ([["remote", t("page.remote")]]) : []),
      ],
      "computer",
    ),
    levels,
    h(
      "div",
      { class: "pair" },
      field(t("page.columns"), select({ name: "columns" }, numbers(1, 10), columns)),
      field(t("page.rows"), select({ name: "rows" }, numbers(1, 10), rows)),
    ),
    toggle("rival_begins", t("page.rival_begins"), t("page.rival_begins_note")),
    toggle("tutor", t("page.tutor"), t("page.tutor_note")),
    h("button", { class: "primary large" }, t("page.play")),
    h("p", { class: "faint" }, t("page.what_counts")),
  );
  setup.addEventListener("change", () => {
    const values = new FormData(setup);
    levels.hidden = values.get("rival") !== "computer";
    return save(values);
  });
  return card(t("page.new_game"), setup);
}

/** Draws the screen. @param {Scene} scene */
export async function connect4Lounge(scene) {
  const profile = await logIn(scene);
  const { nick, columns, rows } = profile;
  /** @param {number} [before] */
  const fetchGames = (before) => call("conecta4/history", { nick, before }, scene.signal);
  const [history, ranking] = [h("div"), h("div")];
  const changeNick = () => {
    remember("nick", "");
    return connect4Lounge(scene);
  };
  redraw(
    scene.root,
    h(
      "div",
      { class: "heading" },
      h("h1", {}, t("page.hello", { nick })),
      button(t("page.change_nick"), changeNick, { class: "small" }),
    ),
    twoStacks(
      [
        newGameCard(profile),
        coachCard(
          "conecta4",
          linkButton(t("page.analysis"), address("conecta4", "analisis", `${columns}x${rows}`)),
          linkButton(t("page.last_game"), address("conecta4", "revisar", nick)),
        ),
      ],
      [history, statisticsCard(profile), ranking],
    ),
  );
  // In a large folder these take longer, and a game can start without them.
  const [past, { top }] = await Promise.all([fetchGames(), call("conecta4/top", {}, scene.signal)]);
  history.replaceWith(
    historyCard(
      past,
      fetchGames,
      (number) => `conecta4/${number}/${nick}`,
      (number) => address("conecta4", "revisar", nick, number),
    ),
  );
  ranking.replaceWith(topCard(top, nick));
}

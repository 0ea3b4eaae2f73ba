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

/** The controls whose values are the player's own settings. */
const settings = /** @type {const} */ (["columns", "rows", "level"]);

/**
 * The form that sets up a game. Its board and its level are saved as they change, as in the terminal. It sends only
 * what was changed in it, since the rest may have been changed elsewhere while it lay open.
 * @param {Profile} profile @param {AbortSignal} signal
 */
function newGameCard({ nick, columns, rows, level }, signal) {
  /** What has been chosen here, and is not stored yet. @type {Partial<Profile>} */
  let changes = {};
  /** Each save waits for the one before, or an earlier size could be stored last. @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** Stores the changes, and shows all that is stored. */
  const send = async () => {
    const sent = changes;
    /** @type {Profile} */
    let stored = await call("conecta4/player", { nick, level: sent.level });
    if (sent.columns || sent.rows) {
      const size = `${sent.columns ?? stored.columns}x${sent.rows ?? stored.rows}`;
      stored = await call("conecta4/player", { nick, size });
    }
    if (sent !== changes) return stored;
    changes = {};
    for (const name of settings)
      /** @type {RadioNodeList} */ (setup.elements.namedItem(name)).value = String(stored[name]);
    return stored;
  };
  const save = () => /** @type {Promise<Profile>} */ (saving = saving.then(send, send));
  /** @param {FormData} values */
  const start = async (values) => {
    const stored = await save();
    await openTable("conecta4", {
      nick,
      level: values.get("rival") === "computer" ? stored.level : 0,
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
  setup.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    levels.hidden = new FormData(setup).get("rival") !== "computer";
    if (!settings.some((setting) => setting === name)) return;
    changes = { ...changes, [name]: Number(value) };
    void save();
  });
  addEventListener("focus", () => save().catch(() => {}), { signal });
  return card(t("page.new_game"), setup);
}

/** Draws the screen. @param {Scene} scene */
export async function connect4Lounge(scene) {
  const profile = await logIn(scene);
  const { nick } = profile;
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
        newGameCard(profile, scene.signal),
        coachCard(
          "conecta4",
          linkButton(t("coach.puzzles"), address("conecta4", "practicar", "problemas")),
          linkButton(t("coach.course"), address("conecta4", "practicar", "curso")),
          linkButton(t("page.analysis"), address("conecta4", "analisis")),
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

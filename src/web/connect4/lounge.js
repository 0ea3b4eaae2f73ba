// A player's corner: the nick, a new game, statistics, the top 10 and the history.
import { address, call, openTable } from "../parts/api.js";
import { actions, button, card, h, linkButton, redraw } from "../parts/dom.js";
import { field, form, numbers, select, strip, toggle } from "../parts/forms.js";
import { historyCard } from "../parts/history.js";
import { language, recall, remember, t } from "../parts/words.js";

/** A number with up to two decimals. @param {number | null} number */
function decimal(number) {
  return (number ?? 0).toLocaleString(language(), { maximumFractionDigits: 2 });
}

/**
 * Asks for the nick, unless this device remembers one, and gives its profile.
 * @param {Scene} scene
 * @returns {Promise<Profile>}
 */
export async function logIn({ root, signal }) {
  const known = recall("nick");
  if (known) return call("conecta4/player", { nick: known }, signal);
  return new Promise((resolve) => {
    /** @param {FormData} values */
    const submit = async (values) => {
      const profile = await call("conecta4/player", { nick: values.get("nick") }, signal);
      remember("nick", profile.nick);
      resolve(profile);
    };
    const nick = h("input", { name: "nick", required: true, autocomplete: "nickname", autocapitalize: "words" });
    redraw(
      root,
      h(
        "div",
        { class: "narrow" },
        h("h1", {}, "Conecta 4"),
        card(
          t("page.who"),
          form(submit, field(t("connect4.prompt_nick"), nick), h("button", { class: "primary" }, t("page.enter"))),
        ),
      ),
    );
    nick.focus();
  });
}

/**
 * The form that sets up a game. Its board and its level are saved as they change, as in the terminal.
 * @param {Profile} profile
 */
function newGameCard({ nick, columns, rows, level }) {
  /** @param {FormData} values */
  const save = (values) =>
    call("conecta4/player", {
      nick,
      size: `${values.get("columns")}x${values.get("rows")}`,
      level: Number(values.get("level")),
    });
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
        ["remote", t("page.remote")],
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

/** The ranked results, and those of practice. @param {Profile} profile */
function statisticsCard({ nick, standing, practice }) {
  return card(
    t("stats.title", { nick }),
    standing.games > 0 ? tally(standing) : h("p", { class: "faint" }, t("stats.none", { nick })),
    practice.map((each) => h("details", {}, h("summary", {}, each.title), tally(each.standing))),
  );
}

/** The best ten. @param {Standing[]} top @param {string} nick */
function topCard(top, nick) {
  if (top.length === 0) return card("Top 10", h("p", { class: "faint" }, t("ranking.empty")));
  const headings = ["#", "Nick", t("page.score"), t("page.moves")];
  return card(
    "Top 10",
    h(
      "table",
      { class: "ranking" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        {},
        top.map((each, index) =>
          h(
            "tr",
            { class: each.nick === nick && "own" },
            h("td", {}, index + 1),
            h("th", { scope: "row" }, each.nick),
            h("td", {}, decimal(each.score)),
            h("td", {}, decimal(each.average_moves)),
          ),
        ),
      ),
    ),
  );
}

/** Draws the screen. @param {Scene} scene */
export async function connect4Lounge(scene) {
  const profile = await logIn(scene);
  const { nick, columns, rows } = profile;
  const { top } = await call("conecta4/top", {}, scene.signal);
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
    h(
      "div",
      { class: "lounge" },
      h(
        "div",
        { class: "stack" },
        newGameCard(profile),
        card(
          t("page.coach"),
          h("p", { class: "faint" }, t("page.coach_note")),
          actions(
            linkButton(t("page.practise"), address("conecta4", "practicar")),
            linkButton(t("page.analysis"), address("conecta4", "analisis", `${columns}x${rows}`)),
            linkButton(t("page.last_game"), address("conecta4", "revisar", nick)),
          ),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        historyCard(
          profile,
          (number) => `conecta4/${number}/${nick}`,
          (number) => address("conecta4", "revisar", nick, number),
        ),
        statisticsCard(profile),
        topCard(top, nick),
      ),
    ),
  );
}

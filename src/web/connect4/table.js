// A game of Conecta 4 being played or watched.
import { address, call } from "../parts/api.js";
import { actions, button, classes, h, linkButton, redraw, refresh } from "../parts/dom.js";
import { gameLinkButton } from "../parts/game_link.js";
import { announce, confirmed } from "../parts/notices.js";
import { waiting } from "../parts/progress.js";
import { Table } from "../parts/table.js";
import { Commentary } from "../parts/tutor.js";
import { t } from "../parts/words.js";
import { analysisAddress, BoardView, discSentence, token } from "./board.js";
import { boardLayout } from "./layout.js";
import { remarkNote } from "./remark.js";

/** Whose turn it is, or how the game ended. @param {Connect4State} state */
function statusOf({ ending, seats, player, may_move }) {
  const { name, held } = seats[player];
  if (ending) return ending;
  if (held === "computer") return t("page.thinking");
  if (held === "free") return t("page.seat_waits", { name });
  return may_move && seats[1 - player].held !== "you" ? t("page.your_turn") : t("page.turn_of", { name });
}

/** What has just happened on the board, if anything. @param {Board} board @param {Board} before */
function changeOf(board, before) {
  if (board.discs.length < before.discs.length) return t("game.undone");
  return board.discs.slice(before.discs.length).map(discSentence).join(" ");
}

/** The two players, with the one to move marked. @param {Connect4State} state */
function playersOf({ seats, player, ending }) {
  return h(
    "div",
    { class: "players" },
    seats.map(({ name }, side) =>
      h(
        "span",
        { class: classes({ player: true, active: side === player && !ending }) },
        token(side),
        h("span", {}, name),
      ),
    ),
  );
}

/** What can be done once the game is over. @param {Table<Connect4State>} table */
function afterwards(table) {
  const { nick, number, level, rival_begins, tutor, board } = table.state;
  return actions(
    table.rematchButton({ nick, level, rival_begins, tutor }, "primary"),
    linkButton(t("page.review"), address("conecta4", "revisar", nick, number)),
    linkButton(t("page.analysis"), analysisAddress(board)),
    gameLinkButton(table.state.table),
  );
}

/** Draws the screen. @param {Scene} scene @param {string} number @param {string} nick */
export async function connect4Table(scene, number, nick) {
  /** @type {Connect4State} */
  const first = await call("table/show", { table: `conecta4/${number}/${nick}` }, scene.signal);
  const table = new Table(scene, first, draw);
  const board = new BoardView(scene, (column) => table.move({ action: "drop", column }, table.state.tutor));
  const tutor = new Commentary(scene, first.table, (lines) => lines.map(({ text }) => h("p", { class: "note" }, text)));
  const top = h("div", { class: "top" });
  const controls = h("div", { class: "card" });
  const seats = h("div", { class: "contents" });
  /**
   * The hint for the position on show; its text is null while it is on its way.
   * @type {{text: string | null, column?: number, columns?: ColumnVerdict[], note?: HTMLElement} | null}
   */
  let hint = null;

  /** Whether help may be given: it turns a ranked game into practice. @param {string} label */
  const mayHelp = async (label) =>
    !table.state.ranked ||
    confirmed(t("page.practice_asks"), t("page.becomes_practice"), label, t("page.play_on_instead"));

  /** Asks for a hint, and shows it unless the game has moved on. */
  async function giveHint() {
    if (!(await mayHelp(t("page.hint")))) return;
    const asked = (hint = { text: null });
    draw(table.state, table.state);
    try {
      const answer = await table.advice();
      if (hint === asked) announce((hint = { ...answer, note: remarkNote(board, answer) }).text);
    } finally {
      if (hint === asked) hint = null;
      draw(table.state, table.state);
      if (hint?.note) board.reveal(hint.note);
    }
  }

  /** Shows a state, and says what has changed. @param {Connect4State} state @param {Connect4State} before */
  function draw(state, before) {
    if (state.board.discs.length !== before.board.discs.length || state.ending !== before.ending) {
      hint = null;
      announce(`${changeOf(state.board, before.board)} ${statusOf(state)}`);
    }
    if (state.tutor && state.level > 0 && (state.player === 0 || state.ending)) {
      void tutor.follow(state.board.discs.map((disc) => disc.column).join());
    }
    board.show(state.board, { playable: state.may_move, best: hint?.column, verdicts: hint?.columns });
    redraw(top, playersOf(state), h("h1", { class: classes({ status: true, ending: state.ending }) }, statusOf(state)));
    const undo = async () => (await mayHelp(t("page.undo"))) && table.move({ action: "undo" });
    refresh(
      controls,
      hint && (hint.note ?? waiting(t("page.searching"))),
      state.ending
        ? afterwards(table)
        : actions(
            button(t("page.hint"), giveHint, { enabled: state.may_move && !hint }),
            button(t("page.undo"), undo, { enabled: state.can_undo }),
            table.resignButton(),
          ),
      h("p", { class: "faint" }, t(state.ranked ? "page.is_ranked" : "connect4.is_practice")),
    );
    refresh(seats, table.seatsCard(!(state.ending && state.ranked)));
  }

  redraw(scene.root, table.banners, boardLayout(top, board.element, tutor.element, controls, seats));
  draw(first, first);
}

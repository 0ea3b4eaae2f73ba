// A past game, move by move. It can be replayed at once, and the coach's verdicts join it when they are ready.
import { call } from "../parts/api.js";
import { actions, h, linkButton, redraw } from "../parts/dom.js";
import { awaitIn } from "../parts/progress.js";
import { gradeBadge, Timeline } from "../parts/timeline.js";
import { t } from "../parts/words.js";
import { analysisAddress, BoardView, lastDiscSentence, letters, upTo } from "./board.js";
import { boardLayout, titleLine } from "./layout.js";

/** Draws the screen. @param {Scene} scene @param {string} nick @param {string} [number] Without one, the last game. */
export async function connect4Review(scene, nick, number) {
  const which = { nick, game: number ? Number(number) : null };
  /** @type {Board} */
  const game = await call("conecta4/game", which, scene.signal);
  const view = new BoardView(scene, () => {});
  const comment = h("div", { class: "comment", "aria-live": "polite" });
  const links = h("div");
  const working = h("div", { class: "stack" });
  const moments = h("div", { class: "contents" });
  const timeline = new Timeline(game.discs.length, show);
  /** @type {Connect4Review | null} */
  let review = null;

  /** Shows the board after `step` discs. @param {number} step */
  function show(step) {
    const board = upTo(game, step);
    const move = review?.moves[step - 1];
    view.show(board, { best: move && move.grade !== "best" ? move.best : -1 });
    redraw(
      comment,
      move && gradeBadge(move.grade),
      h("p", {}, move?.text ?? `${lastDiscSentence(board) || t("page.start")} ${board.ending ?? ""}`),
    );
    redraw(links, actions(linkButton(t("page.analyse_this"), analysisAddress(board))));
  }

  redraw(
    scene.root,
    boardLayout(
      titleLine(t("page.review_of", { nick })),
      view.element,
      h("div", { class: "card" }, working, timeline.element, comment, links),
      moments,
    ),
  );
  timeline.go(timeline.last);

  const search = () => call("conecta4/review", which, scene.signal);
  review = /** @type {Connect4Review} */ (await awaitIn(working, search, t("progress.review"), "review"));
  working.remove();
  const { moves, moments: decisive } = review;
  const sides = letters.map((disc) => t("review.wins", { disc }));
  timeline.plot(
    t("review.chart_by_move"),
    sides,
    [[0, ...moves.map((move) => move.value)]],
    decisive.map((index) => index + 1),
  );
  redraw(moments, timeline.momentsCard(decisive.map((index) => ({ step: index + 1, text: moves[index].text }))));
  timeline.go(timeline.step);
}

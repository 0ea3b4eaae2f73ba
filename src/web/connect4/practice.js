// Practice: the player's own mistakes, and then puzzles.
import { call } from "../parts/api.js";
import { h, redraw } from "../parts/dom.js";
import { waiting } from "../parts/notices.js";
import { exerciseNotes } from "../parts/practice.js";
import { t } from "../parts/words.js";
import { BoardView } from "./board.js";
import { logIn } from "./lounge.js";

/** Draws the screen. @param {Scene} scene */
export async function connect4Practice(scene) {
  const { nick } = await logIn(scene);
  const view = new BoardView(scene, (column) => answer({ column }));
  const notes = h("div", { class: "card" });
  let task = "";

  /** Sets the next exercise. */
  async function next(restart = false) {
    redraw(notes, waiting(t("page.preparing")));
    const exercise = await call("conecta4/exercise", { nick, restart }, scene.signal);
    task = exercise.text;
    view.element.hidden = false;
    view.show(exercise.board, { playable: true });
    redraw(notes, exerciseNotes(task, null, answer, next));
  }

  /** Tries a column or, with none, gives up. @param {Fields} attempt */
  async function answer(attempt = {}) {
    const result = await call("conecta4/answer", attempt, scene.signal);
    if (result.done) view.show(result.board);
    redraw(notes, exerciseNotes(task, result, answer, next));
  }

  view.element.hidden = true;
  redraw(
    scene.root,
    h(
      "div",
      { class: "play" },
      h(
        "div",
        { class: "stage" },
        h("div", { class: "top" }, h("h1", { class: "status" }, t("page.practise"))),
        view.element,
      ),
      h("div", { class: "side" }, notes),
    ),
  );
  await next(true);
}

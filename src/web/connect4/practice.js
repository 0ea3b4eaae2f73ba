// Practice: the player's own mistakes, and then puzzles.
import { call } from "../parts/api.js";
import { h, redraw } from "../parts/dom.js";
import { exerciseNotes } from "../parts/practice.js";
import { awaitIn } from "../parts/progress.js";
import { t } from "../parts/words.js";
import { BoardView } from "./board.js";
import { boardLayout, titleLine } from "./layout.js";
import { logIn } from "./login.js";

/** Draws the screen. @param {Scene} scene */
export async function connect4Practice(scene) {
  const { nick } = await logIn(scene);
  const view = new BoardView(scene, (column) => answer({ column }));
  const notes = h("div", { class: "card" });
  let task = "";

  /** Sets the next exercise. */
  async function next(restart = false) {
    const search = () => call("conecta4/exercise", { nick, restart }, scene.signal);
    const exercise = await awaitIn(notes, search, t("page.preparing"), "review");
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
  redraw(scene.root, boardLayout(titleLine(t("page.practise")), view.element, notes));
  await next(true);
}

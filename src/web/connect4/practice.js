// Practice: the player's own mistakes, puzzles, and the course. The address says which:
//
//     #/conecta4/practicar      …/problemas/THEME      …/curso/THEME/NUMBER      (each last part is optional)
import { address, call } from "../parts/api.js";
import { actions, button, card, h, linkButton, redraw } from "../parts/dom.js";
import { field, select } from "../parts/forms.js";
import { t } from "../parts/words.js";
import { BoardView } from "./board.js";
import { ExerciseView } from "./exercise.js";
import { coachLayout } from "./layout.js";
import { logIn } from "./login.js";
import { remarkNote } from "./remark.js";

/** The address of a part of practice. @param {...(string | number)} parts */
const place = (...parts) => address("conecta4", "practicar", ...parts);

/** The links to the parts of practice other than the one on show. @param {string} part */
function practiceLinks(part) {
  return [
    part !== "" && linkButton(t("coach.mistakes"), place()),
    part !== "problemas" && linkButton(t("coach.puzzles"), place("problemas")),
    part !== "curso" && linkButton(t("coach.course"), place("curso")),
  ];
}

/** The button that sets the next exercise. @param {() => unknown} next */
function nextButton(next) {
  return button(t("page.next_exercise"), next, { class: "primary" });
}

/** The player's mistakes that are due, and then puzzles. @param {Scene} scene @param {string} nick */
async function mistakes(scene, nick) {
  /** @type {ExerciseView} */
  const view = new ExerciseView(scene, nick, ({ exercise }) => nextButton(() => view.set({ after: exercise })));
  redraw(scene.root, coachLayout(t("page.practise"), view.board.element, view.card, actions(practiceLinks(""))));
  await view.set({ restart: true });
}

/** Puzzles. @param {Scene} scene @param {string} nick @param {Course} course @param {string} theme */
async function puzzles(scene, nick, { lessons }, theme) {
  /** @type {ExerciseView} */
  const view = new ExerciseView(scene, nick, () => nextButton(() => view.set({ theme })));
  /** @type {[string, string][]} */
  const choices = lessons.map((lesson) => [lesson.theme, lesson.name]);
  const onchange = () => (location.hash = place("problemas", themes.value));
  const themes = select({ onchange }, [["any", t("coach.any_theme")], ...choices], theme);
  const others = h("div", { class: "card" }, field(t("coach.theme"), themes), actions(practiceLinks("problemas")));
  redraw(scene.root, coachLayout(t("coach.puzzles"), view.board.element, view.card, others));
  await view.set({ theme });
}

/** The list of lessons. @param {Scene} scene @param {Course} course */
function lessonList(scene, { lessons }) {
  const lines = lessons.map(({ theme, title, progress, exercises }) =>
    h(
      "li",
      { class: exercises.every(({ solved }) => solved) && "learnt" },
      h("a", { href: place("curso", theme) }, title, h("small", {}, progress)),
    ),
  );
  redraw(
    scene.root,
    h(
      "div",
      { class: "card course" },
      h("h1", {}, t("coach.course")),
      h("p", { class: "faint" }, t("coach.course_note")),
      h("ul", { class: "lines" }, lines),
      actions(practiceLinks("curso")),
    ),
  );
}

/** A lesson's text and example. @param {Scene} scene @param {OpenLesson} lesson */
function lessonPage(scene, { theme, title, text, board, example, exercises }) {
  const view = new BoardView(scene, () => {});
  view.show(board);
  const firstUnsolved = Math.max(
    0,
    exercises.findIndex(({ solved }) => !solved),
  );
  const onward = actions(
    linkButton(t("coach.start_exercises"), place("curso", theme, firstUnsolved + 1), "primary"),
    linkButton(t("coach.back_to_course"), place("curso")),
  );
  const teaching = card(
    title,
    text.split("\n").map((paragraph) => h("p", {}, paragraph)),
  );
  teaching.classList.add("first");
  redraw(
    scene.root,
    coachLayout(
      t("coach.example"),
      view.element,
      teaching,
      h("div", { class: "card" }, remarkNote(view, example), onward),
    ),
  );
}

/** One of a lesson's exercises. @param {Scene} scene @param {string} nick @param {Lesson} lesson @param {number} number */
async function lessonExercise(scene, nick, { theme, exercises }, number) {
  const view = new ExerciseView(scene, nick, () =>
    number < exercises.length
      ? linkButton(t("page.next_exercise"), place("curso", theme, number + 1), "primary")
      : [
          linkButton(t("coach.back_to_course"), place("curso"), "primary"),
          linkButton(t("coach.more_puzzles"), place("problemas", theme)),
        ],
  );
  redraw(scene.root, coachLayout(t("coach.course"), view.board.element, view.card));
  await view.set({ exercise: exercises[number - 1].exercise });
}

/** Draws the screen. @param {Scene} scene */
export async function connect4Practice(scene, part = "", theme = "any", number = "") {
  const { nick } = await logIn(scene);
  if (part === "") return mistakes(scene, nick);
  /** @type {Course} */
  const course = await call("conecta4/course", { nick, theme }, scene.signal);
  if (part === "problemas") return puzzles(scene, nick, course, theme);
  if (!course.lesson) return lessonList(scene, course);
  if (course.lesson.exercises[Number(number) - 1]) return lessonExercise(scene, nick, course.lesson, Number(number));
  lessonPage(scene, course.lesson);
}

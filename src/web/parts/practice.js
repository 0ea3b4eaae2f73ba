// The card beside an exercise of either game: what it asks, how the answer went, and what to do next.
import { actions, button, h } from "./dom.js";
import { announce } from "./notices.js";
import { t } from "./words.js";

/**
 * The content of the card.
 * @param {string} task @param {Answer | null} answer @param {() => unknown} giveUp @param {() => unknown} next
 * @param {Child} solution
 */
export function exerciseNotes(task, answer, giveUp, next, solution = null) {
  const verdict = answer && [answer.right ? t("practice.right") : "", answer.text].join(" ").trim();
  announce(verdict ?? task);
  const tone = answer?.right ? "good" : answer?.done ? "" : "bad";
  return [
    h("h2", {}, task),
    verdict && h("p", { class: `note ${tone}` }, verdict),
    solution,
    actions(
      answer?.done
        ? button(t("page.next_exercise"), next, { key: "go-on", class: "primary" })
        : button(t("page.solution"), giveUp, { key: "go-on" }),
    ),
  ];
}

// Practice in either game: the card that leads to it, and the one beside an exercise.
import { address } from "./api.js";
import { actions, button, card, h, linkButton } from "./dom.js";
import { announce } from "./notices.js";
import { t } from "./words.js";

/** The card that leads to a game's practice, and to any `others`. @param {string} game @param {...Child} others */
export function coachCard(game, ...others) {
  return card(
    t("page.coach"),
    h("p", { class: "faint" }, t("page.coach_note")),
    actions(linkButton(t("page.practise"), address(game, "practicar")), others),
  );
}

/**
 * What an exercise asks, how the answer went, and what to do next.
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

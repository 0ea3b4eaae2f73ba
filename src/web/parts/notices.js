// Ways to tell the player something: aloud, in passing, or with a question.
import { button, byId, h } from "./dom.js";
import { t } from "./words.js";

let toastTimer = 0;

/** Has a screen reader say something that the eye can see for itself. @param {string} text */
export function announce(text) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, text));
  if (spoken.children.length > 4) spoken.firstElementChild?.remove();
}

/** Shows a notice for a few seconds. @param {string} text */
export function toast(text) {
  byId("toast").replaceChildren(h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 7000);
}

/**
 * Asks in a dialog, and gives the value of the chosen button, or null if it is dismissed.
 * @template T
 * @param {string} title @param {Child} content @param {[label: string, value: T][]} choices
 * @param {string} wayOut The label of the button that dismisses it.
 * @returns {Promise<T | null>}
 */
export function ask(title, content, choices = [], wayOut = t(choices.length > 0 ? "page.cancel" : "page.close")) {
  return new Promise((resolve) => {
    /** @param {T | null} value */
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    /** The browser checks the fields first, and takes Enter for the first choice. @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      answer(choices[Number(event.submitter?.getAttribute("value"))]?.[1] ?? null);
    };
    const dialog = h(
      "dialog",
      { "aria-labelledby": "question", "aria-describedby": "details", onclose: () => answer(null) },
      h(
        "form",
        { onsubmit },
        h("h2", { id: "question" }, title),
        h("div", { id: "details", class: "stack" }, content),
        h(
          "div",
          { class: choices.length > 1 ? "actions many" : "actions" },
          choices.map(([label], index) => h("button", { class: "primary", value: index }, label)),
          button(wayOut, () => answer(null), { class: "way-out", autofocus: typeof content === "string" }),
        ),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Asks whether to go ahead. The focus starts on `no`, so that a key pressed twice changes nothing.
 * @param {string} question @param {string} warning @param {string} yes @param {string} no
 */
export async function confirmed(question, warning, yes, no) {
  return (await ask(question, warning, [[yes, true]], no)) === true;
}

// Ways to tell the player something: aloud, in passing, or with a question.
import { call } from "./api.js";
import { actions, button, byId, h, svg } from "./dom.js";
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
 * @returns {Promise<T | null>}
 */
export function ask(title, content, choices = []) {
  return new Promise((resolve) => {
    /** @param {T | null} value */
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const dialog = h(
      "dialog",
      { "aria-label": title, onclose: () => answer(null) },
      h("h2", {}, title),
      content,
      actions(
        choices.map(([label, value]) => button(label, () => answer(value), { class: "primary" })),
        button(t(choices.length > 0 ? "page.cancel" : "page.close"), () => answer(null)),
      ),
    );
    // The second half of a double tap must not answer the question that the first half asked.
    const opened = performance.now();
    dialog.addEventListener(
      "click",
      (event) => event.detail > 1 && performance.now() - opened < 500 && event.stopPropagation(),
      true,
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Asks whether to go ahead. @param {string} label What is about to be done. @param {string} warning */
export async function confirmed(label, warning, title = label) {
  return (await ask(title, h("p", {}, warning), [[label, true]])) === true;
}

/** Shows the link to this screen and, if other devices may come, its QR code. @param {string} title */
export async function share(title) {
  /** @type {{link: string | null, qr: string[]}} */
  const { link, qr } = await call("invite", { fragment: location.hash.slice(1) });
  const squares = qr.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = { class: "qr", viewBox: `0 0 ${qr.length} ${qr.length}`, role: "img", "aria-label": t("page.qr") };
  const field = h("input", { readonly: true, value: link ?? location.href, onfocus: () => field.select() });
  await ask(title, [
    link && svg("svg", code, svg("path", { d: squares.join("") })),
    h("p", {}, t(link ? "page.scan" : "page.needs_lan")),
    h("label", { class: "field" }, t("page.link"), field),
  ]);
}

/** A line that says that the server is working. @param {string} text */
export function waiting(text) {
  return h("p", { class: "waiting", role: "status" }, text);
}

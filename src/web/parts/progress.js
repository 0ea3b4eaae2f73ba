// Showing that the server is working and, for its long jobs, how far it has come.
import { call, Refusal } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { t } from "./words.js";

/** The long jobs, by their names in the call `progress`. */
const titles = { review: "progress.review", solver: "page.solving" };

/**
 * A bar that appears once the job is seen to be under way. It asks the server for as long as it is on the page.
 * @param {keyof typeof titles} job
 */
export function progressBar(job) {
  const bar = h("progress", { "aria-label": t(titles[job]) });
  const element = h("div", { class: "progress", hidden: true }, t(titles[job]), bar);
  const update = async () => {
    if (!element.isConnected) return;
    const done = (await call("progress", {}).catch(() => null))?.[job] ?? null;
    element.hidden = done === null;
    bar.value = done ?? 0;
    setTimeout(update, 300);
  };
  setTimeout(update, 500);
  return element;
}

/**
 * A line that says that the server is working. The bar of a long `job` takes its place.
 * @param {string} text @param {keyof typeof titles} [job]
 */
export function waiting(text, job) {
  return h("div", {}, job && progressBar(job), h("p", { class: "waiting", role: "status" }, text));
}

/**
 * Gives the answer of a search, with `waiting` in `parent` meanwhile. A refusal is shown there, with a way to retry.
 * @param {HTMLElement} parent @param {() => Promise<any>} search @param {string} text @param {keyof typeof titles} [job]
 */
export async function awaitIn(parent, search, text, job) {
  for (;;) {
    redraw(parent, waiting(text, job));
    try {
      return await search();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause = h("p", { class: "note bad", role: "alert" }, error.message);
      await new Promise((retry) =>
        redraw(
          parent,
          cause,
          button(t("page.retry"), () => retry(null)),
        ),
      );
    }
  }
}

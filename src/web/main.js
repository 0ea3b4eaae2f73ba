// Sobremesa's page: the bar at its top, and which screen each address shows. It knows no rule of either game.
import { homeScreen } from "./home.js";
import { address, Refusal } from "./parts/api.js";
import { actions, button, byId, h, linkButton, redraw } from "./parts/dom.js";
import { keepGuestsKey } from "./parts/invitation.js";
import { recall, remember } from "./parts/memory.js";
import { toast } from "./parts/notices.js";
import { ignoreStrayTaps } from "./parts/taps.js";
import { hasOtherDevices, icon } from "./parts/transport.js";
import { keepUnsent } from "./parts/unsent.js";
import { language, loadWords, t } from "./parts/words.js";

/**
 * What loads each screen, by the first two parts of its address.
 * @type {Map<string, () => Promise<(scene: Scene, ...rest: string[]) => Promise<void>>>}
 */
const screens = new Map(
  Object.entries({
    "conecta4/": async () => (await import("./connect4/lounge.js")).connect4Lounge,
    "conecta4/analisis": async () => (await import("./connect4/analysis.js")).analysisScreen,
    "conecta4/practicar": async () => (await import("./connect4/practice.js")).connect4Practice,
    "conecta4/revisar": async () => (await import("./connect4/review.js")).connect4Review,
    "conecta4/enlace": async () => (await import("./connect4/review.js")).connect4Link,
    "mesa/conecta4": async () => (await import("./connect4/table.js")).connect4Table,
    "generala/": async () => (await import("./generala/lounge.js")).generalaLounge,
    "generala/practicar": async () => (await import("./generala/practice.js")).generalaPractice,
    "generala/revisar": async () => (await import("./generala/review.js")).generalaReview,
    "generala/enlace": async () => (await import("./generala/review.js")).generalaLink,
    "mesa/generala": async () => (await import("./generala/table.js")).generalaTable,
  }),
);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let leaving = new AbortController();
let restoreUnsent = () => {};

/** Whether the page is dark: by this device's choice, or else by its system's. */
function isDark() {
  return (recall("theme") ?? (prefersDark.matches ? "dark" : "light")) === "dark";
}

/** Applies the theme, and draws the bar. */
function drawBar() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  const other = language() === "es" ? "en" : "es";
  const switchLanguage = async () => {
    remember("language", other);
    await loadWords();
    const restore = keepUnsent(byId("screen"));
    void showScreen();
    restoreUnsent = restore;
  };
  const switchTheme = () => {
    remember("theme", isDark() ? "light" : "dark");
    drawBar();
  };
  /** @param {string} game @param {string} name */
  const link = (game, name) =>
    h(
      "a",
      { href: address(game), "aria-current": location.hash.split("/").slice(1, 3).includes(game) && "true" },
      name,
    );
  redraw(
    byId("bar"),
    h("a", { class: "brand", href: address() }, h("img", { src: icon, alt: "" }), h("span", {}, "Sobremesa")),
    h("nav", {}, link("conecta4", "Conecta 4"), link("generala", "Generala")),
    button(other.toUpperCase(), switchLanguage, {
      key: "language",
      class: "round",
      lang: other,
      "aria-label": t("page.other_language"),
    }),
    button(h("span", { class: "moon" }), switchTheme, {
      key: "theme",
      class: "round",
      "aria-label": t("page.dark"),
      "aria-pressed": String(isDark()),
    }),
  );
}

/** What stands in for a screen that could not be opened. @param {unknown} error */
function trouble(error) {
  const isWrongAddress =
    !(error instanceof Refusal) || ["history.no_such_game", "advice.bad_field"].includes(error.key);
  const cause = isWrongAddress ? t("web.not_found") : error.message;
  const choices = actions(
    button(t("page.retry"), () => location.reload()),
    linkButton(t("page.home"), address()),
  );
  return h(
    "div",
    { class: "narrow card" },
    h("h1", { class: "status" }, t("page.trouble")),
    h("p", {}, cause),
    choices,
  );
}

/** An empty scene for the present address. @param {AbortSignal} signal @returns {Scene} */
function newScene(signal) {
  let own = location.hash;
  /** @param {string} wanted */
  const readdress = (wanted) => {
    // Back changes the address a moment before `hashchange` tells of it, and must not be undone meanwhile.
    if (signal.aborted || location.hash !== own || wanted === own) return;
    history.replaceState(null, "", wanted);
    own = location.hash;
  };
  return { root: h("div", { class: "scene", tabindex: -1 }), signal, readdress };
}

/** Leaves the screen on show, and draws the one that the address names. */
async function showScreen() {
  leaving.abort();
  restoreUnsent = () => {};
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const scene = newScene(leaving.signal);
  const isFirst = !byId("screen").hasChildNodes();
  drawBar();
  byId("screen").replaceChildren(scene.root);
  if (!isFirst) scene.root.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const [first, second = "", ...rest] = location.hash.slice(2).split("/").map(decodeURIComponent);
    const screen = await screens
      .get(`${first}/${second}`)?.()
      .catch(() => {
        throw new Refusal("page.unreachable", t("page.unreachable"));
      });
    if (!scene.signal.aborted) await (screen ?? homeScreen)(scene, ...rest);
  } catch (error) {
    if (scene.signal.aborted) return;
    redraw(scene.root, trouble(error));
  }
}

/** Keeps the tab's title true as the screen changes, and fills its forms in again after a change of language. */
function followScreen() {
  document.title = [...new Set([document.querySelector("h1")?.textContent ?? "Sobremesa", "Sobremesa"])].join(" · ");
  restoreUnsent();
}

// A refusal that no screen handles is told to the player. Work that was abandoned on purpose needs no telling.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
});

ignoreStrayTaps();
new MutationObserver(followScreen).observe(byId("screen"), { childList: true, subtree: true });
await loadWords();
if (hasOtherDevices) await keepGuestsKey();
addEventListener("hashchange", showScreen);
prefersDark.addEventListener("change", drawBar);
await showScreen();

// Sobremesa's page: the bar at its top, and which screen each address shows. It knows no rule of either game.
import { analysisScreen } from "./connect4/analysis.js";
import { connect4Lounge } from "./connect4/lounge.js";
import { connect4Practice } from "./connect4/practice.js";
import { connect4Review } from "./connect4/review.js";
import { connect4Table } from "./connect4/table.js";
import { generalaLounge } from "./generala/lounge.js";
import { generalaPractice } from "./generala/practice.js";
import { generalaReview } from "./generala/review.js";
import { generalaTable } from "./generala/table.js";
import { homeScreen } from "./home.js";
import { address, Refusal } from "./parts/api.js";
import { actions, button, byId, h, linkButton, redraw } from "./parts/dom.js";
import { recall, remember } from "./parts/memory.js";
import { toast } from "./parts/notices.js";
import { icon } from "./parts/transport.js";
import { language, loadWords, t } from "./parts/words.js";

/** By the first two parts of the address. @type {Map<string, (scene: Scene, ...rest: string[]) => Promise<void>>} */
const screens = new Map(
  Object.entries({
    "conecta4/": connect4Lounge,
    "conecta4/analisis": analysisScreen,
    "conecta4/practicar": connect4Practice,
    "conecta4/revisar": connect4Review,
    "mesa/conecta4": connect4Table,
    "generala/": generalaLounge,
    "generala/practicar": generalaPractice,
    "generala/revisar": generalaReview,
    "mesa/generala": generalaTable,
  }),
);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let leaving = new AbortController();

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
    await showScreen();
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
  const cause = error instanceof Refusal && error.key !== "history.no_such_game" ? error.message : t("web.not_found");
  const choices = actions(button(t("page.retry"), showScreen), linkButton(t("page.home"), address()));
  return h(
    "div",
    { class: "narrow card" },
    h("h1", { class: "status" }, t("page.trouble")),
    h("p", {}, cause),
    choices,
  );
}

/** Leaves the screen on show, and draws the one that the address names. */
async function showScreen() {
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const scene = { root: h("div", { class: "scene", tabindex: -1 }), signal: leaving.signal };
  const isFirst = !byId("screen").hasChildNodes();
  drawBar();
  byId("screen").replaceChildren(scene.root);
  if (!isFirst) scene.root.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const [first, second = "", ...rest] = location.hash.slice(2).split("/").map(decodeURIComponent);
    await (screens.get(`${first}/${second}`) ?? homeScreen)(scene, ...rest);
  } catch (error) {
    if (scene.signal.aborted) return;
    redraw(scene.root, trouble(error));
  }
  document.title = [...new Set([document.querySelector("h1")?.textContent ?? "Sobremesa", "Sobremesa"])].join(" · ");
}

// A refusal that no screen handles is told to the player. Work that was abandoned on purpose needs no telling.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
});

// The key is in a cookie by now, and need not stay in sight.
if (location.search) history.replaceState(null, "", location.href.replace(location.search, ""));
await loadWords();
addEventListener("hashchange", showScreen);
prefersDark.addEventListener("change", drawBar);
await showScreen();

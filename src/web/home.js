// The first screen: the two games, and the tables at which somebody is playing now.
import { boardPicture } from "./connect4/board.js";
import { die } from "./generala/dice.js";
import { address, call, tableAddress } from "./parts/api.js";
import { card, h, linkButton, redraw } from "./parts/dom.js";
import { hasRoom, isSeated } from "./parts/seats.js";
import { hasOtherDevices, keepingCards } from "./parts/transport.js";
import { t } from "./parts/words.js";

/** The discs on the cover of Conecta 4, a column at a time from the bottom. Capitals are the winning line. */
const cover = ["o", "Xo", "oXx", "xoX", "oxoX", "xo", ""];

/** A game's box. @param {string} game @param {string} name @param {string} blurb @param {HTMLElement} picture */
function box(game, name, blurb, picture) {
  return h(
    "a",
    { class: "box card", href: address(game) },
    h("div", { class: `lid ${game}`, "aria-hidden": "true" }, picture),
    h("h2", {}, name),
    h("p", {}, blurb),
  );
}

/** A table that can be joined. @param {{table: string, seats: Seat[]}} live */
function liveLine({ table, seats }) {
  const label = isSeated(seats) ? "page.resume" : hasRoom(seats) ? "page.join" : "page.watch";
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("strong", {}, table.startsWith("generala") ? "Generala" : "Conecta 4"),
      h("small", {}, seats.map((seat) => seat.name).join(" · ")),
    ),
    linkButton(t(label), tableAddress(table), hasRoom(seats) ? "small primary" : "small"),
  );
}

/** Draws the screen, and keeps its list of tables fresh. @param {Scene} scene */
export async function homeScreen({ root, signal }) {
  const discs = cover.flatMap((letters, column) =>
    [...letters].map((letter, row) => ({ column, row, side: "xX".includes(letter) ? 0 : 1, winning: letter === "X" })),
  );
  const live = h("div", { class: "contents" });
  redraw(
    root,
    h("div", { class: "welcome" }, h("h1", {}, t("lobby.prompt")), h("p", {}, t("page.welcome"))),
    live,
    h(
      "div",
      { class: "boxes" },
      box("conecta4", "Conecta 4", t("page.connect4_blurb"), boardPicture(7, 4, discs)),
      box("generala", "Generala", t("page.generala_blurb"), h("div", { class: "dice" }, [5, 3, 5, 5, 3].map(die))),
    ),
    keepingCards(),
  );
  if (!hasOtherDevices) return;
  let shown = "[]";
  const update = async () => {
    const { tables } = await call("tables", {}, signal);
    if (JSON.stringify(tables) === shown) return;
    shown = JSON.stringify(tables);
    redraw(live, tables.length > 0 && card(t("page.live"), h("ul", { class: "lines" }, tables.map(liveLine))));
  };
  // A server that is restarting will answer a later call.
  const timer = setInterval(() => document.hidden || update().catch(() => {}), 3000);
  signal.addEventListener("abort", () => clearInterval(timer));
  await update();
}

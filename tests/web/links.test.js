// A finished game of each kind is sent as a link, and opens in a browser that has never seen it.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";

const server = await startHost();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

/** Opens a table, makes these moves, and gives the link that the page offers for it. */
async function linkAfter(game, settings, moves) {
  const page = await visit(browser, server.address, phone);
  let state = await server.callFrom(page, `${game}/new`, settings);
  for (const move of moves)
    state = await server.callFrom(page, "table/move", { table: state.table, version: state.version, ...move });
  await page.goto(`${server.address}#/mesa/${state.table}`);
  await press(page, "Enlace a la partida");
  const link = await page.locator("dialog input").inputValue();
  await inspect(page);
  assert.equal(new URL(link).search, "");
  return link;
}

/** Opens a link in a browser that has been let in, and has never seen the game. */
async function open(link) {
  const page = await visit(browser, server.address, phone);
  await page.goto(link);
  return page;
}

test("a game of Conecta 4 is reviewed from its link, and a cut link says so", async () => {
  const drops = [0, 1, 0, 1, 0, 1, 0].map((column) => ({ action: "drop", column }));
  const link = await linkAfter("conecta4", { nick: "Ana", level: 0, size: "5x4", moves: "" }, drops);
  const page = await open(link);
  await page.locator(".summary p").first().waitFor();
  assert.equal(await page.locator(".disc.winning").count(), 4);
  await page.goto(link.slice(0, -20));
  await sees(page, "El enlace está cortado");
});

test("a game of Generala is reviewed from its link, with its names", async () => {
  const moves = [{ action: "roll" }, { action: "score", row: "1" }, { action: "resign" }];
  const page = await open(await linkAfter("generala", { seats: [{ name: "Iñaki" }, {}] }, moves));
  await sees(page, "Suerte y habilidad");
  await sees(page, "Iñaki");
  await inspect(page);
});

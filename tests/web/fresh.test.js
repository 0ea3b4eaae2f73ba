// No screen goes stale: each follows the stored games and the language, and Back finds it as it was left.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { launch, phone, press, sees, visit } from "./support/browser.js";
import { serverOnly, startHost } from "./support/host.js";
import { until } from "./support/server.js";

const server = await startHost();
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

/** Opens Conecta 4 as the host, under a nick. */
async function enterAs(nick) {
  const page = await visit(browser, `${server.hostAddress ?? server.address}#/conecta4`, phone);
  await page.fill("[name=nick]", nick);
  await page.keyboard.press("Enter");
  await sees(page, `Hola, ${nick}`);
  return page;
}

/** Goes to a screen without loading the page again. */
const goTo = (page, screen) => page.evaluate(`location.hash = "#/${screen}"`);

/** Opens a table behind the page's back, makes some moves at it, and gives its last state. */
async function play(page, game, settings, moves) {
  let state = await server.callFrom(page, `${game}/new`, settings);
  for (const move of moves)
    state = await server.callFrom(page, "table/move", { table: state.table, version: state.version, ...move });
  return state;
}

const drops = (columns) => [...columns].map((column) => ({ action: "drop", column: Number(column) }));

/** Where each disc lies. */
const discsOf = (page) => page.locator(".disc").evaluateAll((discs) => discs.map((disc) => disc.style.cssText));

/** Deletes the newest game of the history on show. */
async function deleteNewest(page) {
  await page.locator(".lines .understated").first().click();
  await page.locator("dialog .primary").click();
}

test("standings and statistics stop counting a game as soon as it is deleted", async () => {
  const page = await enterAs("Ana");
  await play(page, "conecta4", { nick: "Ana", level: 0 }, drops("0101010"));
  const turns = [..."EFPG123456"].flatMap((row) => [0, 0].map((points) => ({ action: "write", row, points })));
  await play(page, "generala", { seats: [{ name: "Ana" }, { name: "Luis" }], real_dice: true }, turns);
  await page.evaluate(`dispatchEvent(new Event("focus"))`);
  await page.locator("details .figures").waitFor({ state: "attached" });
  await deleteNewest(page);
  await page.locator("details .figures").waitFor({ state: "detached" });
  await goTo(page, "generala");
  await page.locator(".family-standings").waitFor();
  await deleteNewest(page);
  await page.locator(".family-standings").waitFor({ state: "detached" });
});

test("the first screen follows a change of name", async () => {
  const page = await enterAs("Evs");
  await play(page, "generala", { seats: [{ name: "Evs" }, { name: "Zoe" }] }, [{ action: "roll" }]);
  await goTo(page, "");
  await sees(page, "Evs · Zoe");
  await press(page, "Corregir un nombre");
  await page.selectOption("dialog select", "Evs");
  await page.fill("dialog input", "Eva");
  await page.keyboard.press("Enter");
  await sees(page, "Eva · Zoe");
});

test("Back finds a review at its move, and a puzzle as it was", async () => {
  const page = await enterAs("Luis");
  const { number } = await play(page, "conecta4", { nick: "Luis", level: 0, size: "5x4", moves: "" }, drops("0101010"));
  await goTo(page, `conecta4/revisar/Luis/${number}`);
  await page.getByRole("slider").fill("3");
  await press(page, "Analizar esta posición");
  await sees(page, "Mejor línea");
  await page.goBack();
  await sees(page, /Jugada 3, .+ en la columna 0/);

  await goTo(page, "conecta4/practicar/problemas");
  await page.getByText("Ver la solución").waitFor();
  const puzzle = await discsOf(page);
  await press(page, "Curso");
  await sees(page, "Lección 3");
  await page.goBack();
  await page.getByText("Ver la solución").waitFor();
  assert.deepEqual(await discsOf(page), puzzle);
});

test("a change of language keeps the puzzle and its secret, and the dice that are kept, and tells the answer again", async () => {
  const page = await enterAs("Zoe");
  await goTo(page, "conecta4/practicar/problemas");
  await page.getByText("Ver la solución").waitFor();
  const task = page.locator(".exercise");
  const [puzzle, spanish] = [await discsOf(page), await task.textContent()];
  const heading = await task.locator("h2").textContent();
  await press(page, "EN");
  await until(async () => (await task.locator("h2").textContent()) !== heading);
  assert.deepEqual(await discsOf(page), puzzle);
  await press(page, "ES");
  await until(async () => (await task.locator("h2").textContent()) === heading);
  assert.equal(await task.textContent(), spanish);
  await press(page, "Ver la solución");
  await task.getByText("Tema: ").waitFor();
  await press(page, "EN");
  await task.getByText("Theme: ").waitFor();
  assert.doesNotMatch(await task.textContent(), /columna|Dificultad|nivel/);
  await press(page, "ES");

  await goTo(page, "generala/practicar");
  await page.getByText("Ver la solución").waitFor();
  await page.locator(".slot").first().dispatchEvent("click");
  const dice = () =>
    page.locator(".slot").evaluateAll((slots) => slots.map((slot) => slot.ariaPressed + slot.ariaLabel.match(/\d+/g)));
  const sheet = await page.textContent(".sheet");
  const [before, question] = [await dice(), await page.textContent(".first h2")];
  await press(page, "EN");
  await until(async () => (await page.textContent(".first h2")) !== question);
  assert.deepEqual(await dice(), before);
  await press(page, "ES");
  await until(async () => (await page.textContent(".first h2")) === question);
  assert.equal(await page.textContent(".sheet"), sheet);
  await goTo(page, "generala");
  await sees(page, "Nueva partida");
  await page.goBack();
  await page.getByText("Ver la solución").waitFor();
  assert.deepEqual(await dice(), before);
  await press(page, "Ver la solución");
  await sees(page, "Las mejores opciones");
  await press(page, "EN");
  await sees(page, "The best options");
});

test("the language changes with no network, and the screen stays", async () => {
  const page = await enterAs("Iker");
  await sees(page, "Top 10");
  await page.getByLabel("Alguien aquí").check();
  await page.context().setOffline(true);
  await press(page, "EN");
  await sees(page, "Hello, Iker");
  await sees(page, "Top 10");
  assert.equal(await page.isChecked('[name=rival][value="here"]'), true);
  assert.deepEqual(page.problems, []);
});

test("a rematch keeps the board and the level, whatever has been chosen since", async () => {
  const page = await enterAs("Noa");
  await server.callFrom(page, "conecta4/player", { nick: "Noa", size: "5x4" });
  const { table } = await play(page, "conecta4", { nick: "Noa", level: 3 }, [{ action: "resign" }]);
  await server.callFrom(page, "conecta4/player", { nick: "Noa", size: "7x6", level: 1 });
  await goTo(page, `mesa/${table}`);
  await press(page, "Revancha");
  await page.waitForURL(/conecta4\/2\/Noa/);
  const { board, level, ranked } = await server.callFrom(page, "table/show", { table: "conecta4/2/Noa" });
  assert.deepEqual([board.columns, board.rows, level, ranked], [5, 4, 3, true]);
});

test("the form shows what was chosen while its profile was being read again", serverOnly, async () => {
  const page = await enterAs("Teo");
  const held = [];
  await page.route("**/conecta4/player*", async (route) => {
    const response = await route.fetch();
    held.push(() => route.fulfill({ response }));
  });
  await page.evaluate(`dispatchEvent(new Event("focus"))`);
  await until(() => held.length === 1);
  await page.check('[name=level][value="5"]');
  await until(() => held.length === 2);
  for (const release of held) await release();
  await until(() => held.length === 3);
  assert.equal(await page.isChecked('[name=level][value="5"]'), true);
});

test("words that could not come in the new language do once the network is back", serverOnly, async () => {
  const page = await enterAs("Uma");
  const { number } = await play(page, "conecta4", { nick: "Uma", level: 0, size: "5x4", moves: "" }, drops("0101010"));
  await goTo(page, `conecta4/revisar/Uma/${number}`);
  await page.locator(".chart > svg").waitFor();
  await sees(page, "conecta cuatro");
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), press(page, "EN")]);
  await page.context().setOffline(false);
  await sees(page, "connects four");
});

test("the keyboard keeps its place when a control changes or goes", async () => {
  const page = await enterAs("Leo");
  await page.locator(".scene:focus").waitFor();
  const { table } = await play(page, "generala", { seats: [{}, {}], real_dice: true }, []);
  await goTo(page, `mesa/${table}`);
  const roll = page.locator('[data-key="roll"]');
  await roll.focus();
  const { version } = await server.callFrom(page, "table/show", { table });
  await server.callFrom(page, "table/move", { table, version, action: "note", dice: "12346", roll: 1 });
  await sees(page, "Tirada 1");
  assert.equal(await roll.evaluate((button) => button.matches(":focus")), true);
});

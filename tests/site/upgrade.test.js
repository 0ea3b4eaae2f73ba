// What a browser holds from the released site opens whole in this one. `make test-upgrade` plays on that site and updates
// it in place. Otherwise the test begins from stored-v2.json, which is what such a run left in the browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { inspect, phone, press, sees, visit } from "../web/support/browser.js";
import { storedIn, visitWith } from "./support/database.js";
import { beginConnect4, browser, drop, goTo, hasDiscs, isKept, siteFor, upload } from "./support/scene.js";

const snapshotFile = "tests/site/stored-v2.json";

/** What each of these calls answers must outlive the update. */
const questions = [
  ["conecta4/player", { nick: "Ana" }],
  ["conecta4/history", { nick: "Ana" }],
  ["conecta4/top", {}],
  ["generala/history", {}],
  ["generala/standings", {}],
];

/** Opens a table by calls, makes these moves, and gives its link if it is over. */
async function play(site, page, game, settings, moves) {
  let state = await site.callFrom(page, `${game}/new`, settings);
  for (const move of moves) {
    state = await site.callFrom(page, "table/move", { table: state.table, version: state.version, ...move });
    assert.equal(state.error, undefined);
  }
  return state.ending && (await site.callFrom(page, "table/link", { table: state.table })).link;
}

/** Plays an evening on the released site, and gives all that its browser then holds, has exported and has shared. */
async function playEvening(site, page) {
  await beginConnect4(page, 3);
  for (const turn of [1, 2]) await drop(page, turn, 2 * turn);
  await press(page, "Rendirse");
  await page.locator("dialog .primary").click();
  await page.locator(".ending").waitFor();
  await site.callFrom(page, "conecta4/review", { nick: "Ana", game: 1 });
  const { exercise } = await site.callFrom(page, "conecta4/exercise", { nick: "Ana", theme: "any" });
  const { rating } = await site.callFrom(page, "conecta4/answer", { nick: "Ana", exercise });
  const drops = [..."0101010"].map((column) => ({ action: "drop", column: Number(column) }));
  const seats = [{ name: "Ana" }, { name: "Iñaki" }];
  const pad = { seats, real_dice: true, rules: "G=60", rules_name: "Abuela" };
  const links = {
    conecta4: await play(site, page, "conecta4", { nick: "Ana", level: 0 }, drops),
    generala: await play(site, page, "generala", pad, [
      { action: "write", row: "F", points: 30 },
      { action: "resign" },
    ]),
  };
  await play(site, page, "conecta4", { nick: "Ana", level: 0 }, drops.slice(0, 3));
  await play(site, page, "generala", { seats }, [{ action: "roll" }]);
  await goTo(page, "");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Exportar")]);
  const answers = [];
  for (const question of questions) answers.push(await site.callFrom(page, ...question));
  return {
    files: await storedIn(page, "base64"),
    remembered: await page.evaluate("({ ...localStorage })"),
    zip: readFileSync(await download.path(), "base64"),
    links,
    rating,
    answers,
  };
}

/** What the released history said of a game, as it is said now. */
const reworded = new Map([
  ["ganada", "gana Ana"],
  ["perdida", "gana Computadora"],
]);

/** Asserts that `actual` has all that `expected` has. It may have more fields. */
function assertHolds(actual, expected, path = "") {
  if (expected === null || typeof expected !== "object")
    return assert.equal(actual, reworded.get(expected) ?? expected, path);
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length, path);
  for (const [name, value] of Object.entries(expected)) assertHolds(actual[name], value, `${path}/${name}`);
}

/** Asserts that the page has the whole evening, goes on with it, and knows its old export for the same games. */
async function assertWhole(site, page, { zip, links, rating, answers }) {
  for (const [index, question] of questions.entries())
    assertHolds(await site.callFrom(page, ...question), answers[index], question[0]);
  assert.equal((await site.callFrom(page, "conecta4/exercise", { nick: "Ana", theme: "any" })).rating, rating);
  assert.ok((await site.callFrom(page, "generala/rules")).choices.some(({ name }) => name === "Abuela"));
  assert.equal((await site.callFrom(page, "conecta4/game", { link: links.conecta4 })).discs.length, 7);
  assert.equal((await site.callFrom(page, "generala/review", { link: links.generala })).turns[0].points, 30);

  await goTo(page, "conecta4");
  await sees(page, "Partida 3");
  await goTo(page, "mesa/conecta4/3/Ana");
  await hasDiscs(page, 3);
  await press(page, "Deshacer");
  await hasDiscs(page, 2);
  await drop(page, 5, 3);
  await site.callFrom(page, "table/delete", { table: "generala/2" });
  await goTo(page, "");
  await sees(page, "Tus partidas");
  await upload(page, Buffer.from(zip, "base64"));
  await sees(page, /^1 partida iba por otro camino.*backups. 1 partida no vuelve, porque se borró aquí.$/);
  assert.equal((await site.callFrom(page, "conecta4/history", { nick: "Ana" })).history.length, 3);
  await inspect(page);
}

/** Plays on the site in `released`, and updates it under the open page. */
async function updatedFrom(released, site) {
  const current = site.folder;
  site.folder = released;
  const page = await visit(browser, site.address, phone);
  await isKept(page);
  const evening = await playEvening(site, page);
  if (!existsSync(snapshotFile)) writeFileSync(snapshotFile, JSON.stringify(evening, null, 2) + "\n");
  site.folder = current;
  await page.evaluate(`navigator.serviceWorker.ready.then((registration) => registration.update())
    .then(({ installing }) => new Promise((resolve) => installing.onstatechange = () => installing.state === "activated" && resolve()))`);
  return { page, evening };
}

/** Opens the site in a browser that holds the snapshot. */
async function restored(site) {
  const evening = JSON.parse(readFileSync(snapshotFile, "utf8"));
  const files = Object.entries(evening.files).map(([path, bytes]) => [path, [...Buffer.from(bytes, "base64")]]);
  const page = await visitWith(site, files);
  await page.evaluate((values) => Object.assign(globalThis.localStorage, values), evening.remembered);
  return { page, evening };
}

test("an evening on the released site opens whole in this one", async (context) => {
  const site = await siteFor(context);
  const released = process.env.SOBREMESA_RELEASED_SITE;
  const { page, evening } = await (released ? updatedFrom(released, site) : restored(site));
  await page.reload();
  await sees(page, "Corregir un nombre");
  await assertWhole(site, page, evening);
});

// What may befall the browser's database under an open tab: it is cleared, held by a tab that sleeps, or changed by
// another tab while this one cannot save.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { inspect, phone, press, sees, visit } from "../web/support/browser.js";
import { storedIn, visitWith } from "./support/database.js";
import { beginConnect4, browser, drop, goTo, hasDiscs, siteFor, tabBeside } from "./support/scene.js";

/** The files of a released data directory, as [path, bytes]. */
const released = readdirSync("tests/cli/stored-v1", { recursive: true })
  .map((path) => [path, join("tests/cli/stored-v1", path)])
  .filter(([, file]) => statSync(file).isFile())
  .map(([path, file]) => [path, [...readFileSync(file)]]);

/** The moves of each stored game of Conecta 4, in the order of their numbers. */
async function storedMoves(page) {
  const games = Object.entries(await storedIn(page)).filter(([path]) => /conecta4.*(open|done)\/\d+\.json$/.test(path));
  const numberOf = ([path]) => Number(path.match(/(\d+)\.json$/)[1]);
  return games.sort((a, b) => numberOf(a) - numberOf(b)).map(([, text]) => JSON.parse(text).moves);
}

/** Clears the origin's databases, as the browser's settings do. */
async function clearStorage(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
}

/** Makes a page's writes fail for want of room, and gives the function that ends that. */
async function fillStorage(page) {
  await page.evaluate(`window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; 0`);
  return async () => {
    await page.evaluate("IDBObjectStore.prototype.put = window.put; 0");
    await page.getByText("no tiene sitio").waitFor({ state: "detached" });
  };
}

/** Resigns the game on show. */
async function resign(page) {
  await press(page, "Rendirse");
  await page.locator("dialog .primary").click();
  await page.locator(".ending").waitFor();
}

test("what the first release stored opens whole, and is stored again if the browser clears it", async (context) => {
  const site = await siteFor(context);
  const page = await visitWith(site, released);
  assert.equal((await site.callFrom(page, "conecta4/top")).top[0].nick, "Iñaki");
  await beginConnect4(page);
  await drop(page, 3, 1);
  const before = await storedIn(page);
  for (const [path, bytes] of released) assert.equal(before[path], Buffer.from(bytes).toString(), path);
  await clearStorage(page);
  await drop(page, 4, 2);
  assert.deepEqual(Object.keys(await storedIn(page)), Object.keys(before));
  await page.getByText("las ha vuelto a guardar").waitFor();
  await inspect(page);
  await page.reload();
  await hasDiscs(page, 2);
});

test("a game begun in the cleared storage is kept too, and each tab goes on with its own", async (context) => {
  const site = await siteFor(context);
  const first = await visit(browser, site.address, phone);
  await beginConnect4(first);
  await drop(first, 3, 1);
  const table = first.url();
  await goTo(first, "");
  await first.locator("main .card:not(.due) .lines li").waitFor();
  await clearStorage(first);
  const second = await tabBeside(first, `${site.root}?seed=8`);
  await beginConnect4(second);
  await drop(second, 5, 1);
  await first.goto(table);
  await first.waitForURL(/conecta4\/2\/Ana/);
  await drop(first, 3, 2);
  await drop(second, 5, 2);
  assert.deepEqual(await storedMoves(first), ["55", "33"]);
});

test("an idle table opens no transaction", async (context) => {
  const page = await visit(browser, (await siteFor(context)).address, phone);
  await beginConnect4(page, 3);
  await drop(page, 3, 2);
  await page.evaluate(`window.opened = 0; const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (name, ...rest) {
      if (name === "files") opened++;
      return transaction.call(this, name, ...rest);
    };
    window.ticks = 0; const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...rest) { ticks++; return postMessage.apply(this, rest); }; 0`);
  await page.waitForFunction("ticks >= 3");
  assert.equal(await page.evaluate("opened"), 0);
  await drop(page, 3, 4);
  assert.ok((await page.evaluate("opened")) > 0);
});

test("a tab that is frozen inside a transaction stops no other, and all is stored once it wakes", async (context) => {
  const site = await siteFor(context);
  const sleeper = await visit(browser, site.address, phone);
  await beginConnect4(sleeper);
  const awake = await tabBeside(sleeper, `${site.root}?seed=8`);
  await beginConnect4(awake);
  const devtools = await sleeper.context().newCDPSession(sleeper);
  await devtools.send("Debugger.enable");
  await sleeper.evaluate(`const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) { debugger; return put.call(this, record); }; 0`);
  const frozen = once(devtools, "Debugger.paused");
  await sleeper.evaluate(`setTimeout(() => document.querySelector(".columns button").click())`);
  await frozen;

  await drop(awake, 5, 1);
  await awake.getByText("se ha dormido").waitFor();
  await drop(awake, 5, 2);
  const late = await tabBeside(awake, site.address);
  await late.getByText("se ha dormido").waitFor();
  await sees(late, "Tus partidas");

  await devtools.send("Debugger.disable");
  await awake.getByText("se ha dormido").waitFor({ state: "detached" });
  await late.locator("main .lines li").first().waitFor();
  assert.deepEqual(await storedMoves(awake), ["0", "55"]);
});

test("games and results that a tab could not save are added to those of another", async (context) => {
  const site = await siteFor(context);
  const first = await visit(browser, site.address, phone);
  const second = await tabBeside(first, `${site.root}?pace=0&seed=8`);
  await sees(first, "Tus partidas");
  const makeRoom = await fillStorage(first);
  for (const [page, turns] of [
    [first, 1],
    [second, 2],
  ]) {
    await beginConnect4(page, 3);
    for (let turn = 1; turn <= turns; turn++) await drop(page, turn, 2 * turn);
    await resign(page);
  }
  await makeRoom();
  await first.waitForURL(/conecta4\/2\/Ana/);
  await hasDiscs(first, 2);
  assert.deepEqual(
    (await storedMoves(first)).map((moves) => moves.length),
    [4, 2],
  );
  assert.equal(await site.readFrom(first, "Ana_resultados.txt"), "p,2\np,1\n");
  assert.equal(await site.readFrom(first, "ranking.txt"), "Ana,-1,1.5\n");
});

test("a game that two tabs took different ways stays one, and the other way is backed up", async (context) => {
  const site = await siteFor(context);
  const first = await visit(browser, site.address, phone);
  await beginConnect4(first);
  const second = await tabBeside(first, first.url());
  const makeRoom = await fillStorage(first);
  await drop(first, 1, 1);
  await drop(second, 2, 1);
  await makeRoom();
  const stored = Object.entries(await storedIn(first));
  const backups = stored.filter(([path]) => path.includes("backups/game")).map(([, text]) => JSON.parse(text).moves);
  assert.deepEqual([await storedMoves(first), backups], [["2"], ["1"]]);
});

test("a game that one tab deletes is gone from another, and its number is not used again", async (context) => {
  const site = await siteFor(context);
  const first = await visit(browser, site.address, phone);
  await beginConnect4(first);
  await drop(first, 1, 1);
  const second = await tabBeside(first, site.address);
  await site.callFrom(second, "table/delete", { table: "conecta4/1/Ana" });
  assert.equal((await site.callFrom(second, "conecta4/new", { nick: "Ana", level: 0 })).number, 2);
  await sees(first, "se ha borrado");
  assert.deepEqual(await storedMoves(first), ["-"]);
});

test("a tab asks before it is closed with games that are not saved", async (context) => {
  const page = await visit(browser, (await siteFor(context)).address, phone);
  await beginConnect4(page);
  const wouldAsk = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`;
  assert.equal(await page.evaluate(wouldAsk), false);
  await fillStorage(page);
  await drop(page, 3, 1);
  assert.equal(await page.evaluate(wouldAsk), true);
  await goTo(page, "");
  await Promise.all([page.waitForEvent("download"), press(page, "Exportar")]);
  assert.equal(await page.evaluate(wouldAsk), false);
});

test("a review's lessons are kept though another tab changes the notebook meanwhile", async (context) => {
  const site = await siteFor(context);
  const first = await visit(browser, site.address, phone);
  await beginConnect4(first, 3);
  await drop(first, 0, 2);
  await resign(first);
  const second = await tabBeside(first, site.address);
  await first.evaluate(`const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      const isSearch = Object.keys(order).join() === "changes";
      if (isSearch && !window.search) window.search = () => postMessage.call(this, order);
      else postMessage.call(this, order);
    }; 0`);
  const review = site.callFrom(first, "conecta4/review", { nick: "Ana", game: 1 });
  await first.waitForFunction("window.search !== undefined");
  await site.callFrom(second, "conecta4/player", { nick: "Ana", level: 1 });
  await first.evaluate("search()");
  assert.equal((await review).error, undefined);
  const [, text] = Object.entries(await storedIn(first)).find(([path]) => path.endsWith("notebook.json"));
  const { level, reviewed } = JSON.parse(text);
  assert.deepEqual([level, reviewed.map(({ game }) => game)], [1, [1]]);
});

test("a warning about the files is shown in the page's language, until it is closed", async (context) => {
  const site = await siteFor(context);
  const page = await visitWith(site, [[".sobremesa/generala/open/1.json", [..."{"].map((each) => each.charCodeAt(0))]]);
  const note = page.getByRole("alert").filter({ hasText: "generala/open/1.json" });
  assert.match(await note.innerText(), /dañad/);
  assert.doesNotMatch(await note.innerText(), /\/data/);
  await page.click('[data-key="language"]');
  await note.getByText("damaged").waitFor();
  await inspect(page);
  await press(page, "Close");
  await note.waitFor({ state: "detached" });
});

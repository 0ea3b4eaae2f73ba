// A long history in the browser: the site starts from a snapshot, which never hides what has been stored since.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { phone, sees, visit } from "../web/support/browser.js";
import { fillGenerala } from "../web/support/history.js";
import { Server, until } from "../web/support/server.js";
import { storedIn } from "./support/database.js";
import { browser, siteFor, tabBeside, upload } from "./support/scene.js";

const games = 400;

/** The export of a folder with so many games. */
async function zipOf(count) {
  const server = new Server();
  fillGenerala(server, count);
  server.terminal(["export", join(server.folder, "games.zip")]);
  const zip = readFileSync(join(server.folder, "games.zip"));
  await server.close();
  return zip;
}

/** Calls a `method` of one of the database's stores, and gives its result. */
function askStore(page, store, method, ...values) {
  const ask = async ([name, use, ...given]) => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(globalThis.indexedDB.open("sobremesa"));
    const opened = database.transaction(name, "readwrite").objectStore(name);
    const result = await resultOf(opened[use](...given));
    database.close();
    return result;
  };
  return page.evaluate(ask, [store, method, ...values]);
}

/** A page that has imported the games, and kept its snapshot. */
async function pageWithGames(site) {
  const page = await visit(browser, site.address, phone);
  await upload(page, await zipOf(games));
  await sees(page, `${games} partidas nuevas`);
  await until(() => askStore(page, "supplies", "count", "snapshot"));
  return page;
}

/** How many games the standings count. */
async function gamesCounted(site, page) {
  const { standings } = await site.callFrom(page, "generala/standings");
  return standings.reduce((sum, line) => sum + line.games, 0) / 2;
}

test("a start reads only what was stored after the snapshot, and takes all of that", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithGames(site);
  assert.ok((await askStore(page, "files", "count")) < games + 10);
  assert.doesNotMatch(String(await askStore(page, "files", "getAllKeys")), /lock|\.tmp/);
  await site.callFrom(page, "table/delete", { table: "generala/7" });
  await page.addInitScript(`window.recordsRead = 0; const { getAll } = IDBIndex.prototype;
    IDBIndex.prototype.getAll = function (...given) {
      const request = getAll.apply(this, given);
      request.addEventListener("success", () => (window.recordsRead += request.result.length));
      return request;
    };`);
  await page.reload();
  assert.equal(await gamesCounted(site, page), games - 1);
  const read = await page.evaluate("recordsRead");
  assert.ok(read > 0 && read < 20, `${read} records`);
  assert.equal((await site.callFrom(page, "generala/new", { seats: [{}, {}] })).table, `generala/${games + 1}`);
  assert.deepEqual(page.problems, []);
});

test("a snapshot is put back whole by an open tab, and is ignored once its files are gone", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithGames(site);
  const before = await storedIn(page);
  await page.reload();
  assert.equal(await gamesCounted(site, page), games);
  await askStore(page, "files", "clear");
  await site.callFrom(page, "tables");
  assert.deepEqual(await storedIn(page), before);
  const size = await page.evaluate("navigator.storage.estimate().then(({ usageDetails }) => usageDetails.indexedDB)");
  assert.ok(size < 20e6, `${size} bytes`);

  site.encode = (name, bytes) => (name === "blank.html" ? "<!doctype html>" : bytes);
  await page.goto(`${site.root}blank.html`);
  await askStore(page, "files", "clear");
  await page.goto(site.address);
  assert.equal(await gamesCounted(site, page), 0);
});

test("an import shows how far it has come, and a game that another tab begins meanwhile is kept", async (context) => {
  const site = await siteFor(context);
  const page = await visit(browser, site.address, phone);
  // The answer is held back until the bar has been seen, however quick the import is.
  await page.addInitScript(`const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    const seen = new Promise((resolve) => (window.release = resolve));
    let isImporting = false;
    Object.defineProperty(Worker.prototype, "onmessage", { set(take) {
      set.call(this, (event) => {
        const done = event.data.progress?.import;
        isImporting ||= done > 0.5;
        isImporting ? seen.then(() => take(event)) : take(event);
      });
    } });`);
  await page.reload();
  await upload(page, await zipOf(games));
  await until(() => page.evaluate("document.querySelector('progress')?.value > 0.4"));
  await sees(page, "Importando las partidas");
  const other = await tabBeside(page, site.address);
  const { table, version } = await site.callFrom(other, "generala/new", { seats: [{ name: "Zoe" }, {}] });
  assert.equal((await site.callFrom(other, "table/move", { table, version, action: "roll" })).table, "generala/1");
  assert.match(await site.readFrom(other, ".sobremesa/generala/open/1.json"), /Zoe/);
  await page.evaluate("release()");
  await sees(page, `${games} partidas nuevas`);
  assert.equal(await gamesCounted(site, other), games);
  assert.equal((await site.callFrom(other, "tables")).tables[0].seats[0].name, "Zoe");
});

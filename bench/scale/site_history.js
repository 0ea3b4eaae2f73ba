// A long history in the site, in Chromium: importing it, and starting with it. Half the games are of each kind.
//
//     node bench/scale/site_history.js [--site build/site] [--games 5000] [--runs 5] [importing] [starting]
//
// Each line has the milliseconds that passed, and those that all the browser's processes ran.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { launch, phone, sees, visit } from "../../tests/web/support/browser.js";
import { fillConnect4, fillGenerala, generalaGame } from "../../tests/web/support/history.js";
import { Server } from "../../tests/web/support/server.js";
import { Site } from "../../tests/web/support/site.js";

const defaults = { site: "build/site", games: "5000", runs: "5" };
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
);
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [games, runs] = [values.games, values.runs].map(Number);
const site = await Object.assign(new Site(), { folder: values.site }).start();
site.encode = (name, bytes) => (name === "blank.html" ? "<!doctype html>" : bytes);
const browser = await launch();
const devtools = await browser.newBrowserCDPSession();

/** The milliseconds that the browser's processes have run. */
async function browserTime() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Waits until the browser is idle, and gives its time. */
async function restingTime() {
  for (let before = -Infinity, now; ; before = now, await sleep(200)) {
    if ((now = await browserTime()) - before < 15) return now;
  }
}

/** The two times of some work. The browser's includes whatever the work leaves it to do. */
async function timesOf(work) {
  const before = await restingTime();
  const start = performance.now();
  await work();
  return [performance.now() - start, (await restingTime()) - before];
}

/** Prints the medians of some times. */
function report(label, times) {
  const median = (index) => times.map((each) => each[index]).sort((a, b) => a - b)[times.length >> 1];
  console.log(`${label}: ${median(0).toFixed(0)} ${median(1).toFixed(0)}`);
}

/** What `take` makes of a server whose folder has so many finished games. */
async function fromFolder(count, take) {
  const server = new Server();
  try {
    fillConnect4(server, count / 2);
    fillGenerala(server, count / 2);
    return take(server);
  } finally {
    await server.close();
  }
}

/** Stores files, as the site does. It runs in the page. */
async function store(json) {
  const request = globalThis.indexedDB.open("sobremesa");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("files", "readwrite");
  for (const [path, text] of JSON.parse(json))
    transaction.objectStore("files").put({ path, bytes: new TextEncoder().encode(text), revision: 1000 });
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** A blank tab of a browser that has stored so many finished games, and one to go on with. */
async function tabWith(count) {
  const isKept = (path) => !/lock|\/\.sobremesa-/.test(path);
  const files = await fromFolder(count, (server) =>
    server
      .files()
      .filter(isKept)
      .map((path) => [path, server.read(path)]),
  );
  files.push([`.sobremesa/generala/open/${count + 1}.json`, JSON.stringify(generalaGame(count + 1, { turns: 3 }))]);
  const page = await visit(browser, site.address, phone);
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await restingTime();
  await page.goto(`${site.root}blank.html`);
  await page.evaluate(store, JSON.stringify(files));
  return page;
}

const measures = {
  async importing() {
    const buffer = await fromFolder(games, (server) => {
      server.terminal(["export", join(server.folder, "games.zip")]);
      return readFileSync(join(server.folder, "games.zip"));
    });
    const page = await visit(browser, site.address, phone);
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    for (const [label, outcome] of [
      ["importing", new RegExp(`nuevas: ${games}|${games} partidas nuevas`)],
      ["importing again", /ya estaban? aquí/],
    ]) {
      const upload = () =>
        page.setInputFiles("[type=file]", { name: "games.zip", mimeType: "application/zip", buffer });
      report(label, [await timesOf(() => upload().then(() => sees(page, outcome)))]);
    }
    await page.context().close();
  },

  async starting() {
    const counts = [0, games, 4 * games];
    const tabs = [];
    for (const count of counts) tabs.push(await tabWith(count));
    const times = counts.map(() => []);
    for (let run = 0; run <= runs; run++) {
      for (const [index, page] of tabs.entries()) {
        const open = () =>
          page
            .goto(site.address, { waitUntil: "commit" })
            .then(() => page.waitForFunction(`document.querySelector('a[href^="#/mesa/"]')`, null, { polling: 10 }));
        times[index].push(await timesOf(open));
        await page.goto(`${site.root}blank.html`);
      }
    }
    // The first start finds the games as an earlier release left them.
    counts.forEach((count, index) => report(`starting with ${count}`, times[index].slice(1)));
  },
};

try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(measures)) await measures[name]();
} finally {
  await browser.close();
  await site.close();
}

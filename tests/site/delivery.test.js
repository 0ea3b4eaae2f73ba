// How the site reaches a player: with no network, in a new version, and as one file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { inspect, phone, press, sees, visit } from "../web/support/browser.js";
import { until } from "../web/support/server.js";
import { beginConnect4, browser, drop, goTo, hasDiscs, siteFor } from "./support/scene.js";

/** Waits until the offline copy serves the page. */
function isKept(page) {
  return until(() => page.evaluate("navigator.serviceWorker.controller !== null"));
}

/** How many tables of Generala the browser has stored. It runs in the page. */
async function keptTables() {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(globalThis.indexedDB.open("sobremesa"));
  const names = await resultOf(database.transaction("supplies").objectStore("supplies").getAllKeys());
  database.close();
  return names.filter((name) => name.endsWith(".table")).length;
}

/** Begins a game of Generala, and waits for the advice on its first roll. */
async function askAdvice(page) {
  await goTo(page, "generala");
  await press(page, "Jugar");
  await page.click('[data-key="roll"]:not([aria-disabled])');
  await press(page, "Consejo");
  await page.locator(".options").waitFor();
}

test("the large files are fetched when first wanted, and then it all works with no network", async (context) => {
  const site = await siteFor(context);
  const fetched = (pattern) => site.requests.filter((name) => pattern.test(name)).length;
  const page = await visit(browser, site.address, phone);
  await isKept(page);
  assert.deepEqual([fetched(/^service/), fetched(/generala/)], [1, 0]);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  await askAdvice(page);
  await until(() => page.evaluate(keptTables).then((count) => count === 2));
  assert.deepEqual([fetched(/^opening/), fetched(/^generala/)], [1, 1]);
  await site.close();
  await devtools.send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(site.address);
  await askAdvice(page);
  await beginConnect4(page, 5);
  await drop(page, 3, 2);
  await inspect(page);
});

test("under 1.5 MB is downloaded before the first move, the offline copy included", async (context) => {
  const site = await siteFor(context);
  site.compress();
  const page = await visit(browser, site.address, phone);
  await beginConnect4(page, 3);
  await isKept(page);
  assert.ok(site.bytesSent > 0 && site.bytesSent < 1.5e6, `${site.bytesSent} bytes`);
});

test("the first advice does not need the whole table", async (context) => {
  const site = await siteFor(context);
  site.encode = (name, bytes) => (/^generala/.test(name) ? null : bytes);
  const page = await visit(browser, site.address, phone);
  await askAdvice(page);
  await sees(page, "con su probabilidad de ganar");
  assert.equal(await page.evaluate(keptTables), 1);
});

test("a new version waits for the next load, and one that is half published is not taken", async (context) => {
  const next = mkdtempSync(join(tmpdir(), "sobremesa-site-"));
  context.after(() => rmSync(next, { recursive: true }));
  for (const part of ["src", "packaging/site", "package.json"]) cpSync(part, join(next, part), { recursive: true });
  appendFileSync(join(next, "src/web/main.js"), "document.body.dataset.version = 'next';\n");
  execFileSync(process.execPath, [join(next, "packaging/site/pack.js"), "build/wasm", next]);

  const site = await siteFor(context);
  const page = await visit(browser, site.address, phone);
  await isKept(page);
  await beginConnect4(page);
  await drop(page, 3, 1);
  const update = `navigator.serviceWorker.ready.then((registration) => registration.update())
    .then(({ installing }) => installing && new Promise((resolve) => installing.onstatechange = () =>
      /activated|redundant/.test(installing.state) && resolve(installing.state)))`;
  site.folder = join(next, "site");
  site.encode = (name, bytes) => (/^page.*js$/.test(name) ? null : bytes);
  assert.equal(await page.evaluate(update), "redundant");
  site.encode = (name, bytes) => bytes;
  assert.equal(await page.evaluate(update), "activated");
  await drop(page, 4, 2);
  await press(page, "Pista");
  await sees(page, "Pista: ");
  assert.equal(await page.getAttribute("body", "data-version"), null);

  await site.close();
  await page.reload();
  await page.locator("body[data-version=next]").waitFor();
  await hasDiscs(page, 2);
});

test("the one file plays, advises and keeps its games, and asks for nothing else", async () => {
  const address = pathToFileURL(resolve("build/sobremesa.html")).href;
  const page = await visit(browser, "about:blank", phone);
  const others = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || others.push(request.url()));
  await page.goto(address);
  await askAdvice(page);
  await beginConnect4(page, 5);
  await drop(page, 3, 2);
  await page.reload();
  await hasDiscs(page, 2);
  await inspect(page);
  assert.deepEqual([...new Set(others.map((url) => url.split("#")[0]))], [address]);
});

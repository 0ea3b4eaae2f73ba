// The searches in their workers, and sobremesa.js.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";

import { desktop, visit } from "../web/support/browser.js";
import { Server } from "../web/support/server.js";
import { browser, siteFor } from "./support/scene.js";

const importCall = `import("./sobremesa.js").then((module) => void Object.assign(window, module))`;

/** Opens a page that has `call`, and nothing else of the site's. */
async function pageWithCall(site, prelude = "") {
  site.encode = (name, bytes) => (name === "blank.html" ? "<!doctype html>" : bytes);
  const page = await visit(browser, `${site.root}blank.html`, desktop);
  await page.evaluate(`${prelude}; ${importCall}`);
  return page;
}

for (const [build, prelude] of [
  ["simd", ""],
  ["plain", "WebAssembly.validate = () => false"],
]) {
  test(`the ${build} build visits the native program's nodes, on a narrow board and on a wide one`, async (context) => {
    const site = await siteFor(context);
    const native = new Server();
    context.after(() => rmSync(native.folder, { recursive: true }));
    const page = await pageWithCall(site, prelude);
    for (const [size, moves] of [
      ["7x6", "33334224"],
      ["9x7", "42157015622327834551024458"],
    ]) {
      const words = ["conecta4", "solve", "--json", "--no-book", "--threads", "1", "--size", size];
      const expected = JSON.parse(native.terminal(words, `${moves}\n`).stdout);
      assert.ok(expected.nodes > 1000);
      assert.deepEqual(await site.callFrom(page, "conecta4/solve", { size, moves, no_book: true }), expected);
    }
    assert.ok(site.requests.some((name) => name.startsWith(`service-${build}`)));
  });
}

test("a move does not wait for a search, and a search that is abandoned stops", async (context) => {
  const page = await pageWithCall(await siteFor(context));
  const outcome = await page.evaluate(`(async () => {
    await call("conecta4/analyze", { size: "4x4", moves: "" });
    const leaving = new AbortController();
    const endless = call("conecta4/solve", { size: "10x10", moves: "", time: 60000 }, { signal: leaving.signal });
    let { table, version } = await call("conecta4/new", { nick: "Ana", level: 5, size: "7x6", moves: "" });
    let state = await call("table/move", { table, version, action: "drop", column: 3 });
    while (!state.may_move) state = await call("table/show", { table });
    const next = call("conecta4/solve", { size: "7x6", moves: "3342" });
    leaving.abort();
    return [await endless.catch((error) => error.name), (await next).score, state.board.discs.length];
  })()`);
  assert.deepEqual(outcome, ["AbortError", -2, 2]);
});

test("rules whose table cannot fit get advice at once, which says so", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithCall(site);
  const { table, version } = await site.callFrom(page, "generala/new", { seats: [{}, {}], rules: "G=200,GD=200" });
  const rolled = await site.callFrom(page, "table/move", { table, version, action: "roll" });
  const { text, options } = await site.callFrom(page, "table/advice", { table, version: rolled.version });
  assert.match(text, /memoria/);
  assert.ok(options.length > 0);
});

/** Reviews a short game, before which advice is an estimate. Gives a function that gives the text of a new advice. */
async function solveByReview(site, page, rules) {
  const move = ({ table, version }, fields) => site.callFrom(page, "table/move", { table, version, ...fields });
  const roll = async () =>
    move(await site.callFrom(page, "generala/new", { seats: [{}, {}], rules }), { action: "roll" });
  const advice = async () => {
    const { table, version } = await roll();
    return (await site.callFrom(page, "table/advice", { table, version })).text;
  };
  assert.match(await advice(), /tras revisar.*estimada/);
  const { number } = await move(await move(await roll(), { action: "score", row: "E" }), { action: "resign" });
  await site.callFrom(page, "generala/review", { game: number });
  return advice;
}

test("a review solves other rules here, and advice is exact from then on, also at the next visit", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithCall(site);
  const advice = await solveByReview(site, page, "straight=ace");
  assert.doesNotMatch(await advice(), /estimada/);
  await page.reload();
  assert.doesNotMatch(await advice(), /estimada/);
});

test("a table that cannot be stored outlives the worker that solved it", async (context) => {
  const site = await siteFor(context);
  const refuseTables = `const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      if (file.name?.endsWith(".table")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, file);
    }`;
  const advice = await solveByReview(site, await pageWithCall(site, refuseTables), "E=1,F=1,P=1,G=1,served=0");
  assert.doesNotMatch(await advice(), /estimada/);
});

test("a refusal is the API's error object, in the language asked for", async (context) => {
  const page = await pageWithCall(await siteFor(context));
  const refusal = (words) => page.evaluate(`call(${words}).then(() => null, (error) => error)`);
  assert.equal((await refusal(`"no/such"`)).error, "web.not_found");
  assert.match((await refusal(`"conecta4/position", { size: "x", moves: "" }, { language: "en" }`)).message, /size/);
});

test("a service that cannot be fetched whole is said to be so, and is tried again", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithCall(site);
  const cut = (bytes) => bytes.subarray(0, 1000);
  const spoil = (bytes) => bytes.map((byte, index) => (index === bytes.length - 1000 ? byte ^ 1 : byte));
  for (const [file, damage] of [
    ["service", cut],
    ["service", spoil],
    ["unpacker", cut],
    ["worker", () => null],
  ]) {
    site.encode = (name, bytes) => (name.startsWith(file) ? damage(bytes) : bytes);
    assert.equal((await site.callFrom(page, "tables")).error, "site.unavailable", file);
  }
  site.encode = (name, bytes) => bytes;
  assert.deepEqual(await site.callFrom(page, "conecta4/top"), { top: [] });
});

test("a text is drawn as a QR code, unless it is too long", async (context) => {
  const site = await siteFor(context);
  const page = await pageWithCall(site);
  const { qr } = await site.callFrom(page, "qr", { text: "a".repeat(2953) });
  assert.equal(qr.length, 185);
  assert.match(qr[4], /^ {4}#{7} [# ]{161} #{7} {4}$/);
  assert.deepEqual(await site.callFrom(page, "qr", { text: "a".repeat(2954) }), { qr: [] });
});

test("the example in the manual runs", async (context) => {
  const site = await siteFor(context);
  const [, example] = readFileSync("docs/site.md", "utf8").match(/```html\n([^]*?)```/);
  site.encode = (name, bytes) => (name === "example.html" ? example : bytes);
  const page = await visit(browser, `${site.root}example.html`, desktop);
  await page.getByText("Score: -2").waitFor();
});

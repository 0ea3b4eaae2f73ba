// Chromium, made to behave as other browsers do, and an origin that other projects use too.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { inspect, phone, press, sees, visit } from "../web/support/browser.js";
import { beginConnect4, browser, drop, goTo, isKept, siteFor } from "./support/scene.js";

const iPhone = {
  ...phone,
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 16_5 like Mac OS X) AppleWebKit/605.1.15 Version/16.5 Safari/604.1",
};

/** Opens the site, with a script that runs before the page's own at each load. */
async function visitAfter(site, script, options = phone) {
  const page = await visit(browser, "about:blank", options);
  await page.addInitScript(script);
  await page.goto(site.address);
  return page;
}

/** The builds of the service that have been fetched. */
function buildsOf(site) {
  return [...new Set(site.requests.flatMap((name) => name.match(/^service-(\w+)/)?.[1] ?? []))];
}

/** A script that has the browser take one vector instruction for another, by their numbers from 128 to 255. */
function miscompiling(right, wrong) {
  return `const { compile } = WebAssembly;
    WebAssembly.compile = (original) => {
      const bytes = original.slice();
      const isVector = (index) => bytes[index - 1] === 0xfd && bytes[index + 1] === 1;
      const places = [...bytes.keys()].filter((index) => bytes[index] === ${right} && isVector(index));
      if (places.length > 3) for (const index of places) bytes[index] = ${wrong};
      return compile(bytes);
    };`;
}

test("it starts where worker-src is unknown, as on iOS 15.4", async (context) => {
  const site = await siteFor(context);
  site.encode = (name, bytes) => (name === "index.html" ? String(bytes).replace(/worker-src[^;]*;/, "") : bytes);
  const page = await visit(browser, site.address, phone);
  await beginConnect4(page, 3);
  await drop(page, 3, 2);
  await inspect(page);
});

for (const [fault, right, wrong] of [
  ["floats", 0xe4, 0xe5],
  ["the network's sums", 0x8e, 0x91],
  ["the shifts of a turn's odds", 0xcb, 0xcd],
]) {
  test(`a browser whose vectors get ${fault} wrong gets the plain build, offline too`, async (context) => {
    const site = await siteFor(context);
    const page = await visitAfter(site, miscompiling(right, wrong));
    await isKept(page);
    assert.deepEqual(buildsOf(site), ["simd", "plain"]);
    await site.close();
    await page.reload();
    assert.equal((await site.callFrom(page, "conecta4/solve", { size: "5x4", moves: "" })).score, 0);
  });
}

test("a Safari from before the mend of its vectors is not trusted with them", async (context) => {
  const site = await siteFor(context);
  const page = await visitAfter(site, "delete Promise.withResolvers", { ...iPhone, serviceWorkers: "block" });
  await beginConnect4(page);
  assert.deepEqual(buildsOf(site), ["plain"]);
});

test("nor is a table believed that it solved before builds were checked", async (context) => {
  const site = await siteFor(context);
  const page = await visit(browser, site.address, iPhone);
  const { table, version } = await site.callFrom(page, "generala/new", { seats: [{}, {}] });
  const name = readdirSync("build/wasm/solved", { recursive: true }).find((each) => /^opening.*table$/.test(each));
  await page.evaluate(
    async (record) => {
      const request = globalThis.indexedDB.open("sobremesa");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const store = request.result.transaction("supplies", "readwrite").objectStore("supplies");
      store.put({ ...record, bytes: new Uint8Array(9) });
    },
    { name, time: 1 },
  );
  const rolled = await site.callFrom(page, "table/move", { table, version, action: "roll" });
  await site.callFrom(page, "table/advice", { table, version: rolled.version });
  assert.ok(site.requests.some((file) => file.startsWith("opening")));
});

test("what other projects store under our names is neither changed nor believed", async (context) => {
  const site = await siteFor(context);
  for (const table of ["periodic", "null", '{"seats":[1,2]}']) {
    const theirs = { table, language: "fr-FR", theme: "solarized", nick: '{"id":7}' };
    const page = await visitAfter(
      site,
      `if (!localStorage.table) Object.assign(localStorage, ${JSON.stringify(theirs)})`,
    );
    await goTo(page, "generala");
    assert.equal(await page.locator("[name=name]").first().inputValue(), "");
    await press(page, "Jugar");
    await page.locator('[data-key="roll"]').waitFor();
    await page.click('[data-key="theme"]');
    await inspect(page);
    const stored = await page.evaluate("Object.entries(localStorage)");
    assert.deepEqual(Object.fromEntries(stored.filter(([key]) => !key.startsWith("sobremesa."))), theirs);
  }
});

test("what the first release remembered is still read", async (context) => {
  const seats = ["Abuela", "Luis"].map((name) => ({ name, level: 0, remote: false }));
  const old = { language: "en", theme: "dark", nick: "Iñaki", table: JSON.stringify({ seats, rules: "" }) };
  const page = await visitAfter(await siteFor(context), `Object.assign(localStorage, ${JSON.stringify(old)})`);
  await goTo(page, "generala");
  assert.equal(await page.locator("[name=name]").first().inputValue(), "Abuela");
  assert.deepEqual(await page.evaluate("[document.documentElement.lang, document.documentElement.dataset.theme]"), [
    "en",
    "dark",
  ]);
  await goTo(page, "conecta4");
  await sees(page, "Iñaki");
});

test("Safari is led to the home screen before it plays, and the icon to the games left in Safari", async (context) => {
  const site = await siteFor(context);
  const page = await visitAfter(site, "navigator.standalone = false", iPhone);
  const advice = page.getByRole("alert").filter({ hasText: "una semana" });
  await advice.waitFor();
  await inspect(page);
  await goTo(page, "generala");
  await advice.waitFor({ state: "detached" });
  await goTo(page, "");
  await press(page, "Cerrar");
  await page.reload();
  await sees(page, "una semana");
  assert.equal(await advice.count(), 0);
  await sees(await visitAfter(site, "navigator.standalone = true", iPhone), "Si ya habías jugado en Safari");
  const elsewhere = await visit(browser, site.address, phone);
  await sees(elsewhere, "Tus partidas");
  assert.doesNotMatch(await elsewhere.innerText("body"), /semana|Safari/);
});

test("a wake lock that was refused, or taken back, is asked for at the next tap", async (context) => {
  const site = await siteFor(context);
  const page = await visitAfter(
    site,
    `Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
      if (!window.event?.isTrusted || event.type !== "click") throw new DOMException("", "NotAllowedError");
      return (window.lock = { released: false, release() {} });
    } } })`,
  );
  const { table } = await site.callFrom(page, "generala/new", { seats: [{}, {}], real_dice: true });
  await goTo(page, `mesa/${table}`);
  await sees(page, "Saltar turno");
  for (let time = 0; time < 2; time++) {
    await page.locator("main").click({ position: { x: 2, y: 2 } });
    await page.waitForFunction("window.lock?.released === false");
    await page.evaluate("lock.released = true");
  }
});

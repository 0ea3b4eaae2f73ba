// A long history: no list is endless, in the page or in a terminal, and each has a way to the rest.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { inspect, launch, phone, press, visit } from "./support/browser.js";
import { fillConnect4, fillGenerala, writeNumbered } from "./support/history.js";
import { Server, until } from "./support/server.js";

const browser = await launch();
after(() => browser.close());
const players = Array.from({ length: 45 }, (_, index) => `Alumna ${index}`);

/** A server, yet to be started, that ends with the test. */
function serverFor(context) {
  const server = new Server();
  context.after(() => server.close());
  return server;
}

/** Waits until so many elements match. */
function has(page, selector, count) {
  return until(async () => (await page.locator(selector).count()) === count);
}

test("the first screen shows ten of a device's unfinished games, and more on request", async (context) => {
  const server = serverFor(context);
  const device = "a".repeat(32);
  writeNumbered(join(fillGenerala(server, 35, { turns: 3 }), "seats"), 35, () => ({
    version: 3,
    holders: [device, device],
  }));
  const page = await visit(browser, (await server.start()).address, phone);
  await page.context().addCookies([{ name: "sobremesa_device", value: device, url: server.origin }]);
  await page.reload();
  await has(page, 'a[href^="#/mesa/"]', 10);
  await inspect(page);
  await press(page, "Ver más");
  await has(page, 'a[href^="#/mesa/"]', 30);
  await has(page, 'li:focus a[href="#/mesa/generala/25"]', 1);
  await press(page, "Ver más");
  await has(page, 'a[href^="#/mesa/"]', 35);
  await has(page, 'button:text-is("Ver más")', 0);
});

test("the standings show their first players, and the rest on request", async (context) => {
  const server = serverFor(context);
  fillGenerala(server, 90, { players });
  const page = await visit(browser, `${(await server.start()).address}#/generala`, phone);
  await has(page, ".family-standings tbody tr", 20);
  await inspect(page);
  await press(page, "Ver más");
  await has(page, ".family-standings tbody tr", 40);

  const places = (text) => text.match(/^ *\d+\. /gm).length;
  const first = server.terminal(["generala", "standings"]).stdout;
  assert.equal(places(first), 40);
  assert.match(first, /--top 45/);
  assert.equal(places(server.terminal(["generala", "standings", "--top", "45"]).stdout), 45);
  assert.equal(places(server.terminal(["generala"], "posiciones 3\nsalir\n").stdout), 3);
  assert.equal(JSON.parse(server.terminal(["generala", "standings", "--json"]).stdout).length, 45);
});

test("a terminal lists forty games at a time", (context) => {
  const server = serverFor(context);
  fillConnect4(server, 50);
  fillGenerala(server, 50);
  for (const [game, start] of [
    ["conecta4", "Ana\n"],
    ["generala", ""],
  ]) {
    const listed = (line) => server.terminal([game], `${start}${line}\nsalir\n`).stdout;
    const numbers = (text) => [...text.matchAll(/^ *(\d+) +2026-/gm)].map(([, number]) => Number(number));
    const latest = listed("historial");
    const [older] = latest.match(/historial \d+/);
    assert.deepEqual(
      [...numbers(listed(older)), ...numbers(latest)],
      Array.from({ length: 50 }, (_, index) => index + 1),
    );
    assert.ok(numbers(latest).length <= 40);
  }
});

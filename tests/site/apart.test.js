// Playing from several phones: by link, and live through a real relay on the loopback address.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";

import { inspect, phone, press, sees, visit } from "../web/support/browser.js";
import { until } from "../web/support/server.js";
import { openInFirefox, openInWebKit } from "./support/browsers.js";
import { Relay } from "./support/relay.js";
import { browser, drop, goTo, hasDiscs, siteFor } from "./support/scene.js";

const relay = await new Relay().prepare();
afterEach(() => relay.kill());
after(() => relay.close());

/** The site that is built for the relay. */
async function relayedSite(context) {
  return Object.assign(await siteFor(context), { folder: relay.site });
}

/** A phone. Its `sent` has its requests to the relay, and one to any other host is among its `problems`. */
async function phoneAt(site, address = site.address) {
  const page = await visit(browser, "about:blank", { ...phone, permissions: ["clipboard-read", "clipboard-write"] });
  page.sent = [];
  page.context().on("request", (request) => {
    if (request.url().startsWith(relay.origin)) page.sent.push(request);
    else if (/^https?:/.test(request.url()) && !request.url().startsWith(site.root)) page.problems.push(request.url());
  });
  await page.goto(address);
  return page;
}

/** Has Ana invite from the first screen, and gives the link. */
async function invite(ana, way, { game = "conecta4", players } = {}) {
  await press(ana, "Invitar");
  await ana.fill("dialog [name=name]", "Ana");
  await ana.check(`[name=game][value=${game}]`);
  if (players) await ana.selectOption("[name=players]", String(players));
  await press(ana, "Siguiente");
  await sees(ana, `pasan cifradas por 127.0.0.1:${relay.port}`);
  await press(ana, way);
  await ana.locator("dialog .qr").waitFor();
  const link = await ana.inputValue("dialog [readonly]");
  await press(ana, "Cerrar");
  return link;
}

/** Has Luis open an invitation on a phone of his own, and sit down. */
async function accept(site, link, way) {
  const luis = await phoneAt(site, link);
  await sees(luis, "Ana te invita a jugar");
  await inspect(luis);
  assert.deepEqual(luis.sent, []);
  await luis.fill("[name=name]", "Luis");
  await press(luis, way);
  await sees(luis, "Te toca");
  return luis;
}

/** Presses the button that sends the game, and gives the link that it has copied. */
async function send(page) {
  await page.locator(".banner button.primary", { hasText: "Enviar la partida" }).click();
  await sees(page, "Enlace copiado");
  return until(async () => {
    const link = await page.evaluate("navigator.clipboard.readText()");
    return page.url().endsWith(new URL(link).hash) && link;
  });
}

/** Waits until the relay is in some state for a page. */
function isLive(page, status = "live") {
  return page.locator(`[data-live=${status}]`).waitFor({ state: "attached" });
}

test("two phones play by link alone, and a third browser says who it is", async (context) => {
  const site = await relayedSite(context);
  const ana = await phoneAt(site);
  const invitation = await invite(ana, "Solo con enlaces");
  assert.match(await ana.getAttribute('[property="og:image"]', "content"), /\.png$/);
  const luis = await accept(site, invitation, "Sentarme");
  await drop(luis, 3, 1);
  await ana.goto(await send(luis));
  await sees(ana, "Luis juega en la columna 3.");
  await inspect(ana);
  assert.equal(await ana.getByText("Pista", { exact: true }).count(), 0);
  await goTo(ana, "");
  await ana.locator("section", { hasText: "Te toca" }).getByText("Continuar").click();
  await drop(ana, 0, 2);
  const hers = await send(ana);

  await ana.goto(invitation);
  await sees(ana, "Ese enlace es antiguo");
  await hasDiscs(ana, 2);
  await luis.goto(hers.slice(0, -20));
  await sees(luis, "cortado o dañado");
  const inChat = await phoneAt(site, hers);
  await press(inChat, "Soy Luis");
  await inChat.locator("dialog .primary").click();
  for (const discs of [3, 5, 7]) {
    await drop(inChat, 3, discs);
    await ana.goto(await send(inChat));
    if (discs === 7) break;
    await drop(ana, 0, discs + 1);
    await inChat.goto(await send(ana));
  }
  await sees(ana, "Luis conecta cuatro");
  await press(ana, "Revisar");
  await sees(ana, "La partida de Ana");
  for (const page of [ana, luis, inChat]) assert.deepEqual([page.sent, page.problems], [[], []]);
});

test("the relay sees only ciphertext, one message a move, and what else is sent to it changes nothing", async (context) => {
  const site = await relayedSite(context);
  await relay.start();
  const ana = await phoneAt(site);
  const link = await invite(ana, "Jugar en directo");
  await isLive(ana);
  const luis = await accept(site, link, "Jugar en directo");
  await until(async () => (await ana.locator(".players").textContent()).includes("Luis"));
  const topic = ana.sent[0].url().split("/")[3];
  const first = await until(() => ana.sent.find((request) => request.method() === "POST")?.postData());
  for (const body of ["hola", first.slice(0, -8), first, "A".repeat(4000)])
    await fetch(`${relay.origin}/${topic}`, { method: "POST", body });
  await isLive(luis);
  const posts = () => [...ana.sent, ...luis.sent].filter((request) => request.method() === "POST");
  await drop(luis, 3, 1);
  await until(async () => (await ana.title()).startsWith("Te toca"));
  const before = posts().length;
  await drop(ana, 4, 2);
  await hasDiscs(luis, 2);
  await drop(luis, 2, 3);
  await hasDiscs(ana, 3);
  assert.equal(posts().length, before + 2);

  const { key, link: code } = (await site.callFrom(ana, "tables")).tables[0].shared;
  for (const request of [...ana.sent, ...luis.sent]) {
    const seen = JSON.stringify([request.url(), request.postData(), await request.allHeaders()]);
    for (const secret of [key.slice(0, 8), code.slice(0, 16), "partida", "some/folder"])
      assert.ok(!seen.includes(secret), seen);
  }

  // A phone that was closed catches up on its first screen.
  await luis.goto("about:blank");
  await drop(ana, 4, 4);
  await luis.goto(site.address);
  await luis.locator("h2", { hasText: "Te toca" }).waitFor();

  // So does one that has left the table when the rematch comes.
  await press(luis, "Continuar");
  await press(luis, "Rendirse");
  await luis.locator("dialog .primary").click();
  await sees(ana, "Luis se rinde");
  await goTo(luis, "");
  await sees(luis, "¿A qué jugamos?");
  await press(ana, "Revancha");
  await luis.locator("h2", { hasText: "Te toca" }).waitFor();
  assert.deepEqual([ana.problems, luis.problems], [[], []]);
});

test("a 429 is obeyed, and the game is offered by link meanwhile", async (context) => {
  const site = await relayedSite(context);
  await relay.start();
  const ana = await phoneAt(site);
  const luis = await accept(site, await invite(ana, "Jugar en directo"), "Jugar en directo");
  await until(async () => (await ana.locator(".players").textContent()).includes("Luis"));
  await isLive(luis);
  const refusals = [];
  luis.on("response", (response) => response.status() === 429 && refusals.push(luis.sent.length));
  // The relay gives a request back every 5 s, so one may come back between these two steps.
  await luis.route(`${relay.origin}/**`, async (route) => {
    while (refusals.length === 0 && (await fetch(`${relay.origin}/other`, { method: "POST", body: "x" })).ok);
    await route.continue();
  });
  await drop(luis, 3, 1);
  await isLive(luis, "full");
  await sees(luis, "no admite más mensajes");
  await luis.locator(".banner button.primary", { hasText: "Enviar la partida" }).waitFor();
  await luis.reload();
  await hasDiscs(ana, 1);
  assert.equal(refusals.length, 1);
  const [restEnds] = (await luis.evaluate('localStorage.getItem("sobremesa.relay_rest")')).split(" ").map(Number);
  for (const request of luis.sent.slice(refusals[0])) assert.ok(request.timing().startTime >= restEnds - 100);
});

/** Lets the site's pages be puppets, and gives the function that makes a player of one. */
function puppetry(site) {
  const orders = new Map();
  site.encode = (file, bytes) => {
    if (file === "puppet.js") return readFileSync(new URL("support/puppet.js", import.meta.url));
    if (file.startsWith("order/")) return orders.get(file);
    return file === "index.html" ? `${bytes}<script type="module" src="puppet.js"></script>` : bytes;
  };
  return (name) => {
    let count = 0;
    return async (...order) => {
      const prefix = `done/${name}/${count}/`;
      orders.set(`order/${name}/${count++}`, JSON.stringify(order));
      const report = await until(() => site.requests.findLast((file) => file.startsWith(prefix)), {
        seconds: 180,
        every: 30,
      });
      const { value, error } = JSON.parse(report.slice(prefix.length));
      assert.equal(error, undefined, name);
      return value;
    };
  };
}

test("Chromium, Firefox and WebKit play both games to the end, through a relay that dies and a phone that is offline", async (context) => {
  const site = await relayedSite(context);
  const puppet = puppetry(site);
  await relay.start();
  const page = await phoneAt(site);
  await openInFirefox(context, `${site.address}&puppet=luis`);
  await openInWebKit(context, `${site.address}&puppet=eva`);
  const ana = (...order) => page.evaluate(([action, ...details]) => globalThis.puppet[action](...details), order);
  const [luis, eva] = [puppet("luis"), puppet("eva")];
  const all = [luis, eva, ana];
  const join = async (guest, name, link) => {
    await guest("open", new URL(link).hash);
    await guest("fill", ".joining [name=name]", name);
    await guest("press", "Jugar en directo");
    await guest("text", "[data-live=live]");
  };
  const expectOneEnding = async (pattern) => {
    const endings = await Promise.all(all.map((each) => each("text", ".ending")));
    assert.match(endings[0], pattern);
    assert.equal(new Set(endings).size, 1);
  };

  // Conecta 4, which Eva watches. One move goes by link while the relay is dead.
  const link = await invite(page, "Jugar en directo");
  await join(luis, "Luis", link);
  await eva("open", new URL(link).hash);
  await eva("press", "Mirar en directo");
  await eva("click", "dialog .primary");
  await luis("drop", 3);
  await ana("drop", 0);
  await luis("drop", 3);
  await hasDiscs(page, 3);
  await relay.kill();
  await ana("text", "[data-live=down]");
  await ana("drop", 0);
  await luis("open", await ana("link"));
  await luis("drop", 3);
  await relay.start();
  await ana("drop", 0);
  await luis("drop", 3);
  await expectOneEnding(/Luis conecta cuatro/);
  await luis("press", "Revancha");
  await ana("press", "Ir a la revancha");
  await luis("drop", 1);
  await hasDiscs(page, 1);

  // Generala. Three phones with one address need more requests than the relay gives at once, until it starts again.
  await page.evaluate(
    `localStorage.setItem("sobremesa.table", '{"seats": [{"name": "", "level": 0}], "rules": "real=never"}')`,
  );
  await goTo(page, "");
  await relay.kill();
  await relay.start();
  const table = await invite(page, "Jugar en directo", { game: "generala", players: 3 });
  await join(luis, "Luis", table);
  await luis("playTurn");
  await until(async () => (await ana("text", ".paper")).includes("Luis"));
  await join(eva, "Eva", table);
  for (let turn = 1; turn < 30; ++turn) {
    if (turn === 3) await page.context().setOffline(true);
    if (turn === 5) await page.context().setOffline(false);
    if (turn === 14) await relay.kill().then(() => relay.start());
    await all[turn % 3]("playTurn");
  }
  await expectOneEnding(/Gana|Empat/i);
  assert.equal((await site.callFrom(page, "generala/history")).history.length, 1);
  for (const each of all) assert.deepEqual(await each("problems"), []);
  assert.deepEqual(page.problems, []);
});

// What people do by mistake, and how they come and go, in Chromium.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { desktop, inspect, launch, press, sees, visit } from "./support/browser.js";
import { serverOnly, startHost } from "./support/host.js";
import { until } from "./support/server.js";

const server = await startHost();
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true };
const column = (page, index) => page.locator(".columns button").nth(index);
const hasDiscs = (page, count) => until(async () => (await page.locator(".disc").count()) === count);

/** Opens Conecta 4 under a nick. */
async function enterAs(nick, options = smallPhone) {
  const page = await visit(browser, `${server.address}#/conecta4`, options);
  await page.fill("[name=nick]", nick);
  await page.keyboard.press("Enter");
  await sees(page, `Hola, ${nick}`);
  return page;
}

/** Opens a table through the API, and goes to it. */
async function openTable(page, game, settings) {
  const { table } = await server.callFrom(page, `${game}/new`, settings);
  await page.goto(`${server.address}#/mesa/${table}`);
}

test("a guest sits with a double tap, gives a name, resigns out of turn and finds the game", serverOnly, async () => {
  const ana = await enterAs("Ana", desktop);
  await openTable(ana, "conecta4", { nick: "Ana", level: 0, remote: true, rival_begins: true });
  const guest = await visit(browser, ana.url(), smallPhone);
  const { x, y, width, height } = await guest.getByText("Sentarme").boundingBox();
  const tap = (clickCount) => guest.mouse.down({ clickCount }).then(() => guest.mouse.up({ clickCount }));
  await guest.mouse.move(x + width / 2, y + height / 2);
  await tap(1);
  await sees(guest, "Te toca");
  await tap(2);
  await press(guest, "Poner mi nombre");
  await guest.getByLabel("Tu nombre").fill("Luis");
  await press(guest, "Listo");
  await sees(ana, "Turno de Luis");
  assert.equal(await ana.locator(".disc").count(), 0);
  await column(guest, 3).click();
  await until(async () => (await ana.title()) === "Te toca · Sobremesa");
  await inspect(guest);

  await guest.goto(server.address);
  await press(guest, "Continuar");
  await press(guest, "Rendirse");
  await sees(guest, "Luis, ¿te rindes?");
  await press(guest, "Rendirse");
  await sees(ana, "se rinde");
  await guest.goto(server.address);
  await sees(guest, "Tus últimas partidas");
  await inspect(guest);
  await press(guest, "Revisar");
  await hasDiscs(guest, 1);
});

test("a second device with the same nick asks for its seat, and is refused or given it", serverOnly, async () => {
  const laptop = await enterAs("Eva", desktop);
  await openTable(laptop, "conecta4", { nick: "Eva", level: 1 });
  await sees(laptop, "Te toca");
  const phone = await enterAs("eva");
  await until(async () => (await server.callFrom(phone, "tables")).tables.some(({ seats }) => seats[0].name === "Eva"));
  await phone.goto(laptop.url());
  await sees(phone, "Eva tiene su asiento en otro dispositivo");
  await inspect(phone);
  await press(phone, "Soy yo: seguir aquí");
  await sees(phone, "Esperando a que el dispositivo de Eva");
  await sees(laptop, "Alguien dice que es Eva");
  await inspect(laptop);
  await press(laptop, "Me lo quedo");
  await sees(phone, "Eva se queda en su asiento");
  await press(phone, "Soy yo: seguir aquí");
  await laptop.locator(".banner").getByText("Ceder").click();
  await sees(phone, "Te toca");
  await sees(laptop, "Eva sigue desde otro dispositivo");
});

test("a new phone says who it is in Generala, and the old one can take the seat back", serverOnly, async () => {
  const [ana, oldPhone, newPhone] = await Promise.all([0, 1, 2].map(() => visit(browser, server.address, smallPhone)));
  await openTable(ana, "generala", { seats: [{ name: "Dora", remote: true }, { name: "Ana" }] });
  const table = await until(() => ana.url().split("#/mesa/")[1]);
  await server.callFrom(oldPhone, "table/sit", { table, seat: 0 });
  await sees(ana, "Sin conexión");
  await newPhone.goto(ana.url());
  await press(newPhone, "Soy Dora");
  await sees(newPhone, "se avisa a toda la mesa");
  await inspect(newPhone);
  await press(newPhone, "Soy Dora");
  await sees(ana, "Dora sigue desde otro dispositivo");
  await oldPhone.goto(ana.url());
  await press(oldPhone, "Soy yo: seguir aquí");
  await sees(newPhone, "Dora vuelve a su dispositivo de antes");
});

test("a game for two devices is deleted when both say so", serverOnly, async () => {
  const [ana, luis] = await Promise.all([0, 1].map(() => visit(browser, server.address, smallPhone)));
  await openTable(ana, "generala", { seats: [{ name: "Ana" }, { name: "Luis", remote: true }] });
  await luis.goto(ana.url());
  await press(luis, "Sentarme");
  await sees(ana, "En otro dispositivo");
  await press(ana, "Borrar");
  await press(ana, "Borrar");
  await sees(ana, "falta el sí de Luis");
  await sees(luis, "pide borrar esta partida");
  await inspect(luis);
  await luis.locator(".banner").getByText("Borrar", { exact: true }).click();
  await sees(ana, "Esa partida se ha borrado");
});

test("a player whose board cannot be read is asked for one, and is given none", serverOnly, async () => {
  writeFileSync(join(server.folder, "Rota_configuracion.txt"), "7\nseis\n");
  const page = await visit(browser, `${server.address}#/conecta4`, smallPhone);
  assert.equal(
    (await server.callFrom(page, "conecta4/new", { nick: "Rota", level: 1 })).error,
    "configuration.bad_line",
  );
  await page.fill("[name=nick]", "Rota");
  await page.keyboard.press("Enter");
  await sees(page, "no se entiende «seis»");
  await inspect(page);
  await page.selectOption("[name=columns]", "7");
  await page.selectOption("[name=rows]", "6");
  await press(page, "Entrar");
  await sees(page, "Hola, Rota");
  assert.equal(server.read("Rota_configuracion.txt"), "7\n6\n");
});

test("an undo into another's turn is put to them", serverOnly, async () => {
  const ana = await visit(browser, server.address, desktop);
  const luis = await visit(browser, server.address, smallPhone);
  let state = await server.callFrom(ana, "generala/new", { seats: [{ name: "Ana" }, { name: "Luis", remote: true }] });
  await server.callFrom(luis, "table/sit", { table: state.table, seat: 1 });
  const turn = [
    [ana, { action: "roll" }],
    [ana, { action: "score", row: "1" }],
    [luis, { action: "roll" }],
  ];
  for (const [page, move] of turn) {
    state = await server.callFrom(page, "table/move", { table: state.table, version: state.version, ...move });
  }
  for (const page of [ana, luis]) await page.goto(`${server.address}#/mesa/${state.table}`);
  await press(ana, "Deshacer");
  await sees(luis, "Ana pide deshacer");
  await inspect(luis);
  await press(luis, "De acuerdo");
  await sees(ana, "Ana deshace");
  await sees(luis, "Ana deshace");
});

test("a page whose stream has died in silence notices, and catches up", serverOnly, async () => {
  const page = await enterAs("Sara");
  await page.clock.install();
  await page.route("**/api/events?*", () => {}, { times: 1 });
  const { table, version } = await server.callFrom(page, "conecta4/new", { nick: "Sara", level: 0 });
  await Promise.all([page.waitForRequest("**/api/events?*"), page.goto(`${server.address}#/mesa/${table}`)]);
  await server.callFrom(page, "table/move", { table, version, action: "drop", column: 3 });
  assert.equal(await page.locator(".disc").count(), 0);
  await page.clock.runFor(10_000);
  await hasDiscs(page, 1);
});

test("a game is listed on the first screen until it is deleted", async () => {
  const page = await enterAs("Tito");
  await openTable(page, "conecta4", { nick: "Tito", level: 0 });
  await column(page, 3).click();
  await hasDiscs(page, 1);
  await page.goto(server.address);
  await press(page, "Continuar");
  await press(page, "Borrar");
  await press(page, "Conservarla");
  await press(page, "Conecta 4");
  await sees(page, "Partida 1");
  await inspect(page);
  await press(page, "Borrar");
  await press(page, "Borrar");
  await page.getByText("Partida 1:").waitFor({ state: "hidden" });
  assert.deepEqual((await server.callFrom(page, "tables", {})).tables, []);
});

test("a lounge left open keeps to newer settings", async () => {
  const page = await enterAs("Noa");
  await server.callFrom(page, "conecta4/player", { nick: "Noa", size: "5x4", level: 1 });
  await press(page, "Análisis");
  await until(() => page.url().includes("analisis/5x4/"));
  await page.goBack();
  await page.locator("[name=columns]").waitFor();
  await server.callFrom(page, "conecta4/player", { nick: "Noa", size: "6x5", level: 2 });
  await page.selectOption("[name=columns]", "7");
  await press(page, "Jugar");
  await column(page, 6).waitFor();
  const { columns, rows, level } = await server.callFrom(page, "conecta4/player", { nick: "Noa" });
  assert.deepEqual([columns, rows, level], [7, 5, 2]);
});

test("changing the language keeps what was typed", async () => {
  const page = await visit(browser, `${server.address}#/conecta4`, smallPhone);
  await page.fill("[name=nick]", "Mar");
  await press(page, "EN");
  await sees(page, "Who");
  assert.equal(await page.inputValue("[name=nick]"), "Mar");
});

test("the analysis board takes every quick move, and still has them after Back", async () => {
  const page = await visit(browser, `${server.address}#/conecta4/analisis/5x4`, desktop);
  await column(page, 0).waitFor();
  await page.keyboard.type("2231");
  await press(page, "Generala");
  await page.goBack();
  await hasDiscs(page, 4);
  await page.keyboard.type("22240");
  await until(() => page.url().endsWith("/22312240/X"));
  await hasDiscs(page, 8);
});

test("a move that comes as the analysis board is being left does not bring it back", async () => {
  const page = await visit(browser, `${server.address}#/conecta4/analisis/5x4`, desktop);
  await column(page, 0).waitFor();
  await page.evaluate(`location.hash = "#/generala"; document.querySelector(".columns button").click()`);
  assert.match(page.url(), /#\/generala$/);
  await sees(page, "Reglas de la casa");
});

test("a wrong address speaks of no field", async () => {
  const page = await visit(browser, `${server.address}#/conecta4/analisis/99x1`, smallPhone);
  await sees(page, "En esa dirección no hay nada");
});

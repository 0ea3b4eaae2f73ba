// The page in Chromium: both games to their end, on a phone and a desktop, with axe-core on every screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";

import { desktop, hears, inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { isSite, serverOnly, startHost } from "./support/host.js";
import { Server, until } from "./support/server.js";

const server = await startHost();
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

const playable = ".columns button:not([aria-disabled])";
const rollButton = '[data-key="roll"]:not([aria-disabled]):text("Tirar")';

/** Waits until the board has this many discs. */
function hasDiscs(page, count) {
  return until(async () => (await page.locator(".disc").count()) === count);
}

/** Opens Conecta 4 under a nick. */
async function enterAs(nick, options) {
  const page = await visit(browser, `${server.address}#/conecta4`, options);
  await page.fill("[name=nick]", nick);
  await page.keyboard.press("Enter");
  await sees(page, `Hola, ${nick}`);
  return page;
}

test("the first load is under 200 KB, and speaks both languages", async () => {
  const page = await visit(browser, server.address, desktop);
  await sees(page, "¿A qué jugamos?");
  const bytes = await page.evaluate(
    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)",
  );
  // The site brings the service too, and bench/site measures that.
  assert.ok(isSite || (bytes > 50_000 && bytes < 200_000), `${bytes} bytes`);
  await inspect(page);
  await press(page, "EN");
  await page.reload();
  await sees(page, "Five dice and three rolls");
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("two browsers play Conecta 4 through a double tap, a reload and a restart", serverOnly, async () => {
  const ana = await enterAs("Ana", desktop);
  await ana.getByLabel("Otro dispositivo").check();
  await press(ana, "Jugar");
  await sees(ana, "Asiento libre");
  const luis = await visit(browser, server.address, { ...phone, colorScheme: "dark" });
  await press(luis, "Unirme");
  await press(luis, "Sentarme");
  await sees(ana, "En otro dispositivo");
  await ana.locator(playable).first().dblclick();
  for (const [index, column] of [9, 1, 9, 2, 8, 3].entries()) {
    const page = index % 2 === 0 ? luis : ana;
    await hasDiscs(page, index + 1);
    if (index === 2) await luis.reload();
    if (index === 3) {
      await server.kill();
      await sees(ana, "Reconectando");
      await server.start();
      await ana.getByText("Reconectando").waitFor({ state: "hidden" });
    }
    await sees(page, "Te toca");
    if (page === luis) await luis.locator(playable).nth(column).tap();
    else await ana.keyboard.press(String(column));
  }
  await sees(luis, "¡Ana conecta cuatro y gana!");
  assert.equal(await luis.locator(".disc.winning").count(), 4);
  await inspect(luis);
  await press(ana, "Revancha");
  await press(luis, "Ir a la revancha");
  await sees(ana, "Te toca");
  await ana.keyboard.press("4");
  await sees(luis, "Te toca");
});

test("a game against the computer is counted, reviewed, analysed and practised", async () => {
  const page = await enterAs("Eva", phone);
  await page.selectOption("[name=columns]", "5");
  await page.selectOption("[name=rows]", "4");
  await press(page, "Jugar");
  await page.locator(playable).first().waitFor();
  await inspect(page);
  await until(async () => {
    await page.locator(playable).evaluateAll(([first]) => first?.click());
    return page.locator(".ending").count();
  });
  assert.match(await server.readFrom(page, "Eva_resultados.txt"), /^[gpe],\d+\n$/);
  await press(page, "Revisar");
  await page.locator(".chart > svg").click({ position: { x: 2, y: 20 } });
  await hasDiscs(page, 0);
  await press(page, "Siguiente");
  await sees(page, /Jugada 1, .+ en la columna 0/);
  await inspect(page);
  await press(page, "Analizar esta posición");
  await sees(page, "Mejor línea");
  assert.match(page.url(), /analisis\/5x4\/0\/X$/);
  await inspect(page);
  await press(page, "Conecta 4");
  await page.locator(".ranking .own").waitFor();
  await inspect(page);
  await press(page, "Practicar");
  await press(page, "Ver la solución");
  await sees(page, "Siguiente ejercicio");
  await inspect(page);
});

test("a position is played on, with a hint, an undo and a resignation", async () => {
  const page = await enterAs("Iñaki", { ...desktop, colorScheme: "dark" });
  await inspect(page);
  await page.goto(`${server.address}#/conecta4/analisis/5x4/0011`);
  await press(page, "Jugar desde aquí");
  await press(page, "Pista");
  await sees(page, "Pista: la columna");
  await page.locator(".columns .best").click();
  await hasDiscs(page, 6);
  await press(page, "Deshacer");
  await hasDiscs(page, 4);
  if (!isSite) {
    await press(page, "Invitar a la mesa");
    await sees(page, "invitar a los teléfonos");
    await inspect(page);
    await page.keyboard.press("Escape");
  }
  await press(page, "Rendirse");
  await sees(page, "Iñaki, ¿te rindes?");
  await press(page, "Rendirse");
  await sees(page, "Te has rendido");
});

test("two browsers play Generala to the end, and a name stays text", serverOnly, async () => {
  const ana = await visit(browser, `${server.address}#/generala`, desktop);
  await ana.getByLabel("Nombre del jugador 1").fill("<b>x</b>");
  await ana.getByLabel("Quién ocupa el asiento 2").selectOption("remote");
  await inspect(ana);
  await press(ana, "Jugar");
  await sees(ana, "Te toca");
  const luis = await visit(browser, ana.url(), { ...phone, colorScheme: "dark" });
  await sees(luis, "Turno de <b>x</b>");
  await press(luis, "Sentarme");
  await ana.click(rollButton);
  await sees(ana, "Tirada 1 de 3");
  await ana.locator(".slot").first().press("Space");
  await press(ana, "Tirar 4 dados");
  await sees(luis, "Tirada 2 de 3");
  assert.equal(await luis.locator('.slot[aria-pressed="true"]').count(), 1);
  for (let turn = 0; turn < 20; turn++) {
    const page = turn % 2 === 0 ? ana : luis;
    if (turn === 5) await luis.reload();
    if (turn > 0) await page.click(rollButton);
    await page.locator(".offer:not([aria-disabled])").first().waitFor();
    if (turn === 19) {
      await press(page, "Consejo");
      await page.locator(".options").waitFor();
      await inspect(page);
    }
    await page.locator(".offer:not([aria-disabled])").first().click();
    if (turn === 0) {
      await hears(luis, /anota \d+ puntos en Escalera. Te toca/);
      await ana.locator('[data-key="roll"]:focus').waitFor();
    }
  }
  await luis.locator(".ending").waitFor();
  assert.equal(await ana.textContent(".ending"), await luis.textContent(".ending"));
  const [download] = await Promise.all([ana.waitForEvent("download"), press(ana, "Descargar planilla")]);
  const rowsOf = (csv) => csv.slice(csv.indexOf("\n"));
  assert.equal(rowsOf(readFileSync(await download.path(), "utf8")), rowsOf(server.read("jugadas.csv")));
  assert.equal(
    JSON.parse(
      server.terminal(["generala", "sheet", `${server.folder}/jugadas.csv`, "--zeros-scored", "--json"]).stdout,
    ).finished,
    true,
  );
  await press(ana, "Revisar");
  await sees(ana, "Suerte y habilidad");
  await inspect(ana);
  await ana.goto(`${server.address}#/generala/practicar`);
  await press(ana, "Ver la solución");
  await sees(ana, "Siguiente ejercicio");
  await inspect(ana);
});

test("a loaded sheet goes on with real dice, against the computer", async () => {
  const page = await visit(browser, `${server.address}#/generala`, phone);
  await page.getByLabel("Dados de verdad").check();
  const buffer = Buffer.from("\ufeffjugada;j1;j2\nE;20;25\nF;;\nP;;\nG;;\n1;;\n2;;\n3;;\n4;;\n5;;\n6;;\n", "utf16le");
  await page.setInputFiles("[type=file]", { name: "planilla.csv", mimeType: "text/csv", buffer });
  await press(page, "Sí, cargarla");
  await press(page, "Anotar los puntos de Jugador 1 en Full");
  await inspect(page);
  await press(page, "35");
  await sees(page, "Ronda 3 de 10");
  await press(page, "Anotar los dados");
  for (const face of "4441") await page.click(`.keypad [aria-label="${face}"]`);
  await press(page, "Anotar"); // With a die missing, the dialog stays.
  await page.keyboard.press("End");
  await page.keyboard.type(" 4\n"); // So it does until it is told which roll that was.
  await page.getByLabel("Primera (servida)").check();
  await press(page, "Anotar");
  await press(page, "Anotar 45 puntos en Póker");
  await sees(page, "Ronda 4 de 10");
  assert.equal(await page.locator("tfoot td").first().textContent(), "100");
  await press(page, "35 de Jugador 1 en Full: corregir");
  await press(page, "Siguiente");
  await press(page, "30");
  await until(async () => (await page.locator("tfoot td").first().textContent()) === "95");
});

test("the tutor queries a blunder and explains the computer, all by keyboard and aloud", async () => {
  const page = await visit(browser, server.address, phone);
  await sees(page, "¿A qué jugamos?");
  const settings = { nick: "Tutelada", level: 4, size: "5x4", moves: "0011", tutor: true };
  const { table } = await server.callFrom(page, "conecta4/new", settings);
  await page.goto(`${server.address}#/mesa/${table}`);
  await page.getByRole("button", { name: "Columna 1, de abajo arriba: Rojo, Amarillo" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await hears(page, "Computadora en la columna 3. Te toca");
  await hears(page, "Tutor: la columna 3");
  await sees(page, "Tutor: la columna 3");
  await inspect(page);
});

test(
  "a move is taken as soon as the turn shows, though the last one's answer is still on its way",
  serverOnly,
  async () => {
    const page = await enterAs("Prisa", desktop);
    await page.getByLabel("Alguien aquí").check();
    await press(page, "Jugar");
    await page.route("**/api/table/move*", (route) => route.fetch().catch(() => {}));
    for (const column of [0, 1, 2]) {
      await page.locator(playable).nth(column).click();
      await hasDiscs(page, column + 1);
    }
  },
);

test("a long history is fetched a part at a time", async () => {
  const page = await enterAs("Veterana", phone);
  const games = 103;
  for (let game = 0; game < games; game++) {
    const { table, version } = await server.callFrom(page, "conecta4/new", { nick: "Veterana", level: 0 });
    await server.callFrom(page, "table/move", { table, version, action: "resign" });
  }
  await page.reload();
  for (const oldest of [79, 59, 39, 19, 1]) {
    await press(page, "Partidas anteriores");
    await sees(page, `Partida ${oldest}:`);
  }
  assert.equal(await page.locator(".lines li").count(), games);
  assert.equal(await page.getByRole("button", { name: "Partidas anteriores" }).count(), 0);
});

test("the first review shows how far the solving of Generala has come", async (context) => {
  const fresh = await (isSite ? startHost() : new Server().withEmptyCache().start());
  context.after(() => fresh.close());
  const page = await visit(browser, `${fresh.address}#/generala`, phone);
  // Rules that take the server a while, or else that fit in a browser.
  const rules = isSite ? { ace_straight: true } : { doble: true };
  let state = await fresh.callFrom(page, "generala/new", { seats: [{}, {}], ...rules });
  for (const move of [{ action: "roll" }, { action: "score", row: "E" }, { action: "resign" }])
    state = await fresh.callFrom(page, "table/move", { table: state.table, version: state.version, ...move });
  await page.goto(`${fresh.address}#/generala/revisar/${state.number}`);
  const bar = page.getByRole("progressbar", { name: "Resolviendo la Generala" });
  await until(async () => Number(await bar.getAttribute("value")) > 0);
});

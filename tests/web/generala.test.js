// An evening of Generala in the page: house rules, sheets that need a question, twelve players, and the result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { inspect, launch, press, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";

const [server, browser] = await Promise.all([startHost(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));

const narrow = { viewport: { width: 320, height: 640 }, hasTouch: true };

/** The lounge on a small phone. */
async function lounge() {
  const page = await visit(browser, `${server.address}#/generala`, narrow);
  await sees(page, "Reglas de la casa");
  return page;
}

/** Writes a cell of the score pad. */
async function write(page, name, row, points) {
  await press(page, `Anotar los puntos de ${name} en ${row}`);
  await page.locator("dialog").getByRole("button", { name: points, exact: true }).press("Enter");
  await page.getByLabel(`${points} de ${name} en ${row}: corregir`).waitFor();
}

test("a family's rules outlive a change of language, score on the pad, and are offered again by name", async () => {
  const page = await lounge();
  await page.getByLabel("Nombre del jugador 1").fill("Ana");
  await page.getByLabel("Reglas de la casa").selectOption({ label: "Otras reglas…" });
  await page.locator("[name=rule-G]").fill("55");
  await page.getByLabel("Nombre para guardarlas").fill("Abuela");
  await page.getByLabel("Dados de verdad").check();
  await inspect(page);
  await press(page, "EN");
  await sees(page, "House rules");
  await press(page, "ES");
  await press(page, "Jugar");
  await sees(page, "Puntos de la casa: Generala 55.");
  await write(page, "Ana", "Generala", "85");

  await press(page, "Compartir resultado");
  assert.match(await page.getByLabel("Como texto").inputValue(), /1\. Ana: 85\n/);
  await inspect(page);
  const [picture] = await Promise.all([page.waitForEvent("download"), press(page, "Descargar imagen")]);
  assert.equal(readFileSync(await picture.path(), "latin1").slice(1, 4), "PNG");

  await page.goto(`${server.address}#/generala`);
  await sees(page, "1 generala");
  assert.equal(await page.locator("[name=rules] :checked").textContent(), "Abuela");
  await inspect(page);
});

test("a sheet full of zeros is asked about, and its names take the computer's seat", async () => {
  const page = await lounge();
  const rows = ["Jugada;Beto;Eva", "E;20;0", "F;0;35", ..."PG123456"].map((row) => (row[1] ? row : `${row};0;0`));
  await page.setInputFiles("[type=file]", {
    name: "a.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(rows.join("\n")),
  });
  await sees(page, "demasiados ceros");
  await press(page, "Sí");
  await press(page, "Sí, cargarla");
  await sees(page, "Turno de Beto");
  assert.deepEqual(await page.locator("thead th + th").allTextContents(), ["Beto", "Eva"]);
});

test("a doubtful sheet offers its readings, shows its game, and leaves the form and the folder alone", async () => {
  const page = await lounge();
  await page.locator("[name=rules]").selectOption({ label: "Con generala doble" });
  const rows = ["Jugada;Vale;Luis;José", "E;20;25;0", "F;30;30;0", "P;40;0;0", "G;50;60;", ..."123456"];
  const file = { name: "b.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
  const stored = () => Promise.all(["generala/history", "generala/rules"].map((name) => server.callFrom(page, name)));
  const before = await stored();
  for (const answer of ["Cancelar", "Sí, cargarla"]) {
    assert.deepEqual(await stored(), before);
    await page.setInputFiles("[type=file]", file);
    await sees(page, "no está claro si «Vale» es un jugador");
    await inspect(page);
    await press(page, "No es un jugador");
    await press(page, "Sí");
    await sees(page, "Luis tiene 115 y José tiene 0.");
    await sees(page, "Le toca a José, en la ronda 4 de 10.");
    await sees(page, "Puntos de la casa: Generala 60.");
    await inspect(page);
    await press(page, answer);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Descargar planilla")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^\ufeffjugada,Luis,José\n/);
  await page.goBack();
  await sees(page, "Reglas de la casa");
  assert.equal(await page.locator("[name=rules] :checked").textContent(), "Con generala doble");
});

test("twelve players fit a small phone either way up, and come and go", async () => {
  const page = await lounge();
  const names = ["Mariana", "Mariano", "María José", "María Luz", ..."ABCDEFG"].map((name) => ({ name }));
  const { table } = await server.callFrom(page, "generala/new", { seats: names, real_dice: true });
  await page.evaluate(`window.locks = 0; Object.defineProperty(navigator, "wakeLock", { value: {
    request: async () => (locks++, { release: () => locks-- }) } })`);
  await page.goto(`${server.address}#/mesa/${table}`);
  await press(page, "Sumar jugador");
  await page.getByLabel("Nombre del jugador 12").fill("Tía Inés");
  await page.keyboard.press("Enter");
  await sees(page, "Tía Inés se suma");
  await press(page, "Saltar turno");
  await page.locator("dialog .primary").press("Enter");
  await sees(page, "Mariana tiene un turno por recuperar");
  await write(page, "Mariano", "Full", "30");
  await press(page, "Retirarse");
  await page.getByRole("button", { name: "María José", exact: true }).press("Enter");
  await sees(page, "¿Se retira María José?");
  await page.locator("dialog .primary").press("Enter");
  await sees(page, "Turno de María Luz");
  await inspect(page);
  await page.setViewportSize({ width: 640, height: 320 });
  await inspect(page);
  assert.equal(await page.evaluate("locks"), 1);
  await page.goto(`${server.address}#/generala`);
  await page.waitForFunction("locks === 0");
});

test("three players get hints that aim at the win, and a review with everyone's chances", async () => {
  const page = await lounge();
  let state = await server.callFrom(page, "generala/new", {
    seats: [{ name: "Ana" }, { name: "Luis" }, { name: "Eva" }],
  });
  const move = async (fields) => {
    state = await server.callFrom(page, "table/move", { table: state.table, version: state.version, ...fields });
  };
  for (const row of "654546465") {
    await move({ action: "roll" });
    await move({ action: "score", row });
  }
  await move({ action: "roll" });
  await page.goto(`${server.address}#/mesa/${state.table}`);
  await press(page, "Consejo");
  await sees(page, "probabilidad estimada de ganar");
  await page.goto(`${server.address}#/generala/revisar/${state.number}`);
  await sees(page, "son estimadas hasta la ronda 3");
  assert.equal(await page.locator("svg polyline[class^=tint]").count(), 3);
  await inspect(page);
});

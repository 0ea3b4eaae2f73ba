// Conecta 4's coach in Chromium, on a small phone held both ways: a review, a hint, a lesson and its exercises.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { inspect, launch, press, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";

const server = await startHost();
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

const upright = { width: 320, height: 568 };
const sideways = { width: 568, height: 320 };

/** Opens Conecta 4 under a nick, on a small phone. */
async function enterAs(nick) {
  const page = await visit(browser, `${server.address}#/conecta4`, { viewport: upright, hasTouch: true });
  await page.fill("[name=nick]", nick);
  await page.keyboard.press("Enter");
  await sees(page, `Hola, ${nick}`);
  return page;
}

/** The button over a column. */
const column = (page, index) => page.locator(`[data-key="column-${index}"]`);

/** Asserts that all of the board, and the start of something else, are in the window together. */
async function inSightWithBoard(page, selector) {
  const { height } = page.viewportSize();
  const [board, other] = [await page.locator(".board").boundingBox(), await page.locator(selector).boundingBox()];
  assert.ok(board.y >= 0 && board.y + board.height <= height, `the board is at ${JSON.stringify(board)}`);
  assert.ok(other.y >= 0 && other.y + Math.min(other.height, 60) <= height, `${selector} is at ${other.y}`);
}

test("a full column says so, a hint is drawn, and a review leads from its summary to the move and its idea", async () => {
  const page = await enterAs("Ana");
  const settings = { nick: "Ana", level: 0, size: "7x6", moves: "666666223" };
  await page.goto(`${server.address}#/mesa/${(await server.callFrom(page, "conecta4/new", settings)).table}`);
  await page.locator(".columns button:not([aria-disabled])").first().waitFor();
  await column(page, 6).dispatchEvent("click");
  await sees(page, "La columna 6 está llena");
  for (const [index, played] of [3, 4, 1, 5].entries()) {
    if (played === 4) {
      await press(page, "Pista");
      await page.locator(".mark").nth(1).waitFor();
      await inSightWithBoard(page, ".remark");
      await inspect(page);
    }
    await column(page, played).click();
    await page
      .locator(".disc")
      .nth(9 + index)
      .waitFor();
    assert.equal(await page.locator(".mark").count(), 0);
  }
  await press(page, "Revisar");
  await sees(page, "La lección está en la jugada");
  await press(page, "Ver esa jugada");
  await inSightWithBoard(page, ".comment > p");
  await page.locator(".comment [aria-pressed]").first().click();
  await page.locator(".mark").first().waitFor();
  await inspect(page);
  await press(page, "Aprender la idea");
  await sees(page, "Ejemplo. Juega Rojo");
});

test("a lesson's exercise refutes a wrong move, takes a double tap as one, and is played to the four", async () => {
  const page = await enterAs("Eva");
  await press(page, "Curso");
  await sees(page, "Lección 3");
  await inspect(page);
  await page.getByText("Lección 3").click();
  await page.locator(".mark").nth(1).waitFor();
  await inspect(page);
  await press(page, "Hacer los ejercicios");
  await sees(page, "juega Rojo y gana en 2");
  await column(page, 0).click();
  await sees(page, "Rojo ya no gana en 2");
  await inSightWithBoard(page, ".remark");
  await press(page, "Una ficha menos de la línea");
  assert.equal(await page.locator(".ghost").count(), 1);
  await column(page, 2).dblclick({ delay: 150 });
  await sees(page, "Amarillo responde en la columna 4");
  await page.setViewportSize(sideways);
  await page.evaluate("scrollTo(0, 0)");
  await inSightWithBoard(page, ".remark");
  await inspect(page);
  await column(page, 0).click();
  await page.locator(".disc.winning").nth(3).waitFor();
  await page.goBack();
  await press(page, "Volver al curso");
  await sees(page, "resueltos: 1 de 3");
  await press(page, "Problemas");
  await page.selectOption("select", "defence");
  await sees(page, "se defiende");
  await inspect(page);
});

test("a right defence leaves the player's disc on the board, and the losing move is a tap away", async () => {
  const page = await enterAs("Luis");
  const { board } = await server.callFrom(page, "conecta4/answer", { nick: "Otro", exercise: "course/defence/1" });
  await page.goto(`${server.address}#/conecta4/practicar/curso/defence/1`);
  await sees(page, "se defiende");
  await column(page, board.discs.at(-1).column).click();
  await sees(page, "¡Correcto!");
  assert.equal(await page.locator(".disc:not(.later)").count(), board.discs.length);
  assert.equal(await page.locator(".ghost").count(), 0);
  await inspect(page);
  await page.locator(".remark [aria-pressed]").click();
  await page.locator(".ghost").first().waitFor();
});

// What brings a player back, in Chromium on a phone: the puzzles of the day, both courses, and the explorer.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";

const server = await startHost();
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

/** Opens a screen under a nick. */
async function openAs(nick, screen) {
  const page = await visit(browser, `${server.address}#/conecta4/${screen}`, phone);
  await page.fill("[name=nick]", nick);
  await page.keyboard.press("Enter");
  return page;
}

/** Plays a column by its key, once a move can be made. */
async function drop(page, column) {
  await page.locator(".columns button:not([aria-disabled])").first().waitFor();
  await page.keyboard.press(String(column));
}

test("a newcomer goes from the first screen to each day's puzzle, and shares a result that tells no move", async () => {
  const page = await visit(browser, server.address, phone);
  await page.evaluate("navigator.share = async (shared) => void (window.shared = shared.text)");
  for (const game of ["conecta4", "generala"]) {
    await page.click(`.due a[href="#/${game}/hoy"]`);
    await sees(page, "Intento 1 de 3");
    await sees(page, "Te quedan 3 intentos");
    await inspect(page);
    await press(page, "Ver la solución");
    await press(page, "Compartir el resultado");
    assert.match(
      await page.evaluate("window.shared"),
      new RegExp(`^Sobremesa · .* · [\\d-]{10}\n⬜⬜⬜\n\\S*#/${game}/hoy$`),
    );
    await inspect(page);
    await page.click('.card a[href="#/"]');
    await page.locator(`.due li:has(a[href="#/${game}/hoy"])`).getByText("Hoy no salió").waitFor();
  }
  await inspect(page);
});

test("a chapter is read and drilled, and a card that was missed is due on the first screen", async () => {
  const page = await openAs("Ana", "nivel5");
  await sees(page, "Responde encima de la última ficha");
  await inspect(page);
  await page.getByText("4. Amarillo se va al borde").click();
  await sees(page, "Recuerda la 4");
  await inspect(page);
  await press(page, "Siguiente");
  await sees(page, "Posición 2 de");
  await press(page, "Ponerme a prueba");
  await sees(page, "¿Cuál es la jugada del curso?");
  await drop(page, 0);
  await sees(page, "Con la 0 ya no ganas por fuerza");
  await inspect(page);
  await page.goto(`${server.address}#/`);
  await sees(page, "1 repaso del curso");
  await press(page, "Repasar");
  for (const onward of ["Siguiente ejercicio", "Volver al curso"]) {
    await sees(page, "Toca repasar.");
    await page.locator(".remark").waitFor({ state: "detached" });
    await drop(page, 4);
    await sees(page, "¡Correcto!");
    await press(page, onward);
  }
  await sees(page, "sabes 1 de");
});

test("a rehearsal checks each move, and the explorer follows the course's line", async () => {
  const page = await openAs("Luis", "nivel5/ensayo");
  await drop(page, 3);
  await sees(page, "Amarillo responde en la 3");
  await press(page, "Ver la solución");
  await sees(page, "no hay nada urgente");
  await inspect(page);
  await press(page, "Jugar contra el nivel 5");
  await page.waitForURL(/mesa/);
  await page.goto(`${server.address}#/conecta4/analisis/7x6/33333`);
  await press(page, "Jugar la 6");
  await sees(page, "Recuerda la 2");
  await page.getByText("Qué significan los valores").click();
  await sees(page, "la probabilidad de ganar menos la de perder");
  await inspect(page);
  await press(page, "Ver el capítulo");
  await sees(page, "Posición 1 de");
});

test("a rule of thumb comes with its worth, and its exercise names it at the end", async () => {
  const page = await visit(browser, `${server.address}#/generala/curso`, phone);
  await sees(page, "victorias más cada 100 partidas");
  await inspect(page);
  await page.click('a[href="#/generala/curso/stop-on-full/1"]');
  await page.getByRole("button", { name: /Full/ }).click();
  await sees(page, "El consejo: Con full, plántate");
  await inspect(page);
  await press(page, "Volver al curso");
  await sees(page, "Ya lo sabes: vuelve en 1 día");
});

// A class in browsers: a homework from its form to its table, and a competition from its form to the projector.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { desktop, inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { isSite, startHost } from "./support/host.js";

const server = await startHost();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

/** The teacher's browser, at the form that a button of the class's screen opens, with its title and names typed. */
async function atForm(button, names) {
  const page = await visit(browser, server.hostAddress ?? server.address, desktop);
  await press(page, "Tareas y competiciones");
  await press(page, button);
  await page.getByLabel("Título").fill("2.º B");
  await page.locator("textarea").fill(names.join("\n"));
  return page;
}

/** The link in the dialog that a button opens. */
async function linkBehind(page, button) {
  await press(page, button);
  const link = await page.locator("dialog input").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** The bytes of the file that a button downloads. */
async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

/** A pupil's phone, at a link, once they have typed their name. */
async function pupilAt(link, name) {
  const page = await visit(browser, link, phone);
  await page.getByLabel("Tu nombre y apellido").fill(name);
  await press(page, "Entrar");
  await sees(page, `Hola, ${name}`);
  return page;
}

/** Drops a disc with the keyboard. */
async function drop(page, column) {
  await page.locator(`[aria-label^="Columna ${column},"]:not([aria-disabled])`).press("Enter");
}

/** Gives up the exercise on show. */
async function giveUp(page) {
  await press(page, "Ver la solución");
  await page.locator("dialog .primary").click();
  await page.locator(".card .note").waitFor();
}

test("a homework goes out as one link, and comes back as one table", async () => {
  const teacher = await atForm("Nueva tarea", ["Ana", "Zoe"]);
  await teacher.locator('[name="lesson defence"]').check();
  await teacher.locator("[name=puzzles]").selectOption("1");
  await inspect(teacher);
  await press(teacher, "Crear");
  const link = await linkBehind(teacher, "Enlace para la clase");

  const [ana, other] = [await pupilAt(link, "Ana"), await pupilAt(link, "=1+1")];
  for (const page of [ana, other]) await press(page, "Hacer los ejercicios");
  await giveUp(other);
  const solution = Number((await other.locator(".remark p").textContent()).match(/\d/)[0]);
  await drop(ana, solution === 0 ? 4 : 0);
  await press(ana, "Probar otra vez");
  await ana.reload();
  await drop(ana, solution);
  await sees(ana, "¡Correcto!");
  await inspect(ana);
  for (const page of [ana, other]) await press(page, "Volver a la tarea");
  await sees(ana, "Terminados: 1 de 4. Resueltos: 1.");
  await inspect(ana);

  if (isSite) {
    const files = [await downloaded(ana, "Descargar un archivo"), Buffer.from("Se lo comió el perro")];
    const named = files.map((buffer, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer }));
    await teacher.locator("main input[type=file]").setInputFiles(named);
    await sees(teacher, "1.txt: no contiene ninguna entrega");
    await teacher.goto(await linkBehind(other, "Enviar un enlace"));
    await press(teacher, "Quién hizo qué");
  }
  await sees(teacher, "A la primera, 0 de 2. Resuelto por 1. Fallos: 1.");
  await inspect(teacher);
  assert.deepEqual(
    String(await downloaded(teacher, "Descargar CSV"))
      .split("\r\n")
      .slice(1),
    ["'=1+1;1;0;0;Vio la solución;;;", "Ana;1;1;0;Tras 1 fallo;;;", "Zoe;0;0;0;;;;", ""],
  );
});

test("a homework of Generala is answered on its sheet", async () => {
  const teacher = await atForm("Nueva tarea", []);
  await teacher.getByLabel("Generala").check();
  await teacher.locator("[name=puzzles]").selectOption("1");
  await press(teacher, "Crear");
  const ana = await pupilAt(await linkBehind(teacher, "Enlace para la clase"), "Ana");
  await press(ana, "Hacer los ejercicios");
  await ana.locator('[aria-label^="Anotar"]').first().click();
  await ana.locator(".card .note").waitFor();
  await inspect(ana);
});

test("a knock-out opens its tables, follows them, and ends on the projector", async () => {
  const teacher = await atForm("Nueva competición", ["Ana", "Luis"]);
  await teacher.getByLabel("Eliminatoria").check();
  await press(teacher, "Crear");
  await press(teacher, "Emparejar la ronda 1");
  const [first, second] = (await teacher.getByText(" contra ").textContent()).split(" contra ");
  await inspect(teacher);

  let players = [teacher, teacher];
  if (!isSite) {
    const link = await linkBehind(teacher, "Invitar a la clase");
    players = [await pupilAt(link, first), await pupilAt(link, second)];
    await inspect(players[0]);
  }
  for (const page of new Set(players)) await press(page, "Jugar");
  await drop(players[0], 3);
  await players[1].locator(".disc").waitFor();
  await press(players[1], "Rendirse");
  if (isSite) await players[1].locator("dialog").getByText(second).click();
  await players[1].locator("dialog .primary").getByText("Rendirse").click();
  await players[1].locator("h1.ending").waitFor();
  await press(players[1], "Volver a la competición");
  await sees(players[1], `Gana ${first}`);

  await press(teacher, "Proyectar");
  await teacher.locator(".projector .champions").getByText(`Gana ${first}`).waitFor();
  await inspect(teacher);
});

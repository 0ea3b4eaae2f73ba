// The host's export and import, names that are near, a finished sheet, and a table that is no longer there.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { Server } from "./support/server.js";

const browser = await launch();
after(() => browser.close());

/** Starts a server that ends with the test. */
async function serverFor(context) {
  const server = await new Server().start();
  context.after(() => server.close());
  return server;
}

test("the host moves a large zip from one server to another, and a guest cannot", async (context) => {
  const [from, to] = [await serverFor(context), await serverFor(context)];
  from.terminal(["conecta4"], "Ana\n6\n3\nrendirse\n0\n");
  mkdirSync(join(from.folder, ".sobremesa/backups"));
  writeFileSync(join(from.folder, ".sobremesa/backups/ruido.csv"), randomBytes(300_000));
  const page = await visit(browser, from.hostAddress, phone);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Exportar")]);
  const buffer = readFileSync(await download.path());

  const guest = await visit(browser, to.address, phone);
  const statusOf = (call, body, type) =>
    guest.evaluate(
      async ([name, length, as]) =>
        (await fetch(`/api/${name}`, { method: "POST", headers: { "Content-Type": as }, body: " ".repeat(length) }))
          .status,
      [call, body, type],
    );
  assert.equal(await statusOf("export", 2, "application/json"), 403);
  assert.equal(await statusOf("import", 2, "application/zip"), 403);
  assert.equal(await statusOf("import", 100_000, "application/zip"), 413);
  assert.equal(await guest.getByText("Exportar").count(), 0);

  await page.goto(to.hostAddress);
  await page.setInputFiles("[type=file]", { name: "partidas.zip", mimeType: "application/zip", buffer });
  await sees(page, "1 partida nueva. 1 resultado nuevo");
  await inspect(page);
  assert.equal(to.read("Ana_resultados.txt"), "p,1\n");
});

test("a near name is asked about, and the host joins two", async (context) => {
  const server = await serverFor(context);
  for (const nick of ["Sofía", "Sofi"]) server.terminal(["conecta4"], `${nick}\n6\n3\nrendirse\n0\n`);
  const page = await visit(browser, server.hostAddress, phone);
  await press(page, "Corregir un nombre");
  await page.selectOption("dialog select", "Sofi");
  await page.fill("dialog input", "Sofía");
  await inspect(page);
  await page.keyboard.press("Enter");
  await press(page, "Sí, unirlos");
  await sees(page, "una sola persona");
  await page.goto(`${server.origin}/#/conecta4`);
  await page.fill("[name=nick]", "sofia");
  await page.locator('datalist [value="Sofía"]').waitFor({ state: "attached" });
  await page.keyboard.press("Enter");
  await press(page, "Sí, es Sofía");
  await sees(page, "Partida 2");
  assert.equal(server.read("ranking.txt"), "Sofía,-1,1\n");
});

test("among more names than a list holds, one is offered by its start, and corrected", async (context) => {
  const server = await serverFor(context);
  for (const nick of [...Array.from({ length: 100 }, (_, pupil) => `Alumno ${pupil}`), "Zoe"])
    writeFileSync(join(server.folder, `${nick}_resultados.txt`), "g,4\n");
  const page = await visit(browser, server.hostAddress, phone);
  await press(page, "Corregir un nombre");
  await page.focus("[name=from]");
  await page.locator('datalist [value="Alumno 0"]').waitFor({ state: "attached" });
  await page.fill("[name=from]", "z");
  await page.locator('datalist [value="Zoe"]').waitFor({ state: "attached" });
  await page.fill("[name=from]", "Zoe");
  await page.fill("[name=to]", "Zoé");
  await page.keyboard.press("Enter");
  await sees(page, "Zoe se llama ahora Zoé");
});

test("a finished sheet is looked at, and then added once", async (context) => {
  const server = await serverFor(context);
  const page = await visit(browser, `${server.address}#/generala`, phone);
  const sheet = { name: "ayer.csv", mimeType: "text/csv", buffer: Buffer.from("jugada,Ana,Luis\nF,30,\nG,,80\n") };
  await page.setInputFiles("[type=file]", sheet);
  await sees(page, "Mirarla no guarda nada");
  await inspect(page);
  await press(page, "Cerrar");
  assert.deepEqual((await server.callFrom(page, "generala/history", {})).history, []);
  await page.setInputFiles("[type=file]", sheet);
  await press(page, "Sumar a las posiciones");
  await page.locator(".ending").waitFor();
  await page.goBack();
  await sees(page, "1. Luis");
  await page.setInputFiles("[type=file]", sheet);
  await sees(page, "ya está guardada");
});

test("a phone that slept while its game was deleted is told so, and any other refusal is shown as it is", async (context) => {
  const server = await serverFor(context);
  const page = await visit(browser, server.address, phone);
  const { table } = await server.callFrom(page, "generala/new", { seats: [{}, {}] });
  await page.route("**/api/events?*", (route) => route.abort());
  await page.goto(`${server.origin}/#/mesa/${table}`);
  await sees(page, "Sin conexión");
  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await sees(page, "código QR");
  await page.context().addCookies(cookies);
  server.terminal([], "borrar 1\ns\n");
  await page.evaluate("dispatchEvent(new Event('online'))");
  await sees(page, "se ha borrado");
  await page.waitForURL(/#\/generala$/);
});

// The page as a child meets it: straight into a game, with a name later, and sentences that speak to people.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { serverOnly, startHost } from "./support/host.js";
import { until } from "./support/server.js";

const [host, browser] = await Promise.all([startHost(), launch()]);
after(() => Promise.all([host.close(), browser.close()]));

const newcomer = (options) => visit(browser, host.address, { ...phone, isNewcomer: true, ...options });
const column = (page, number) => page.locator(".columns button:not([aria-disabled])").nth(number);
const goTo = (page, screen) => page.evaluate(`location.hash = "#/${screen}"`);

/** Drops a disc, and waits until it has been played. */
async function drop(page, number) {
  await column(page, number).waitFor();
  const before = await page.locator(".disc").count();
  await column(page, number).click();
  await until(async () => (await page.locator(".disc").count()) > before);
}

test("the first visit follows the browser's language", async () => {
  for (const [locale, greeting] of [
    ["en-GB", "What shall we play?"],
    ["es-AR", "¿A qué jugamos?"],
    ["fr", "¿A qué jugamos?"],
  ])
    await sees(await newcomer({ locale }), greeting);
});

test("either game's first move is the second tap, and a name that comes later takes those games", async () => {
  const page = await newcomer();
  for (const name of ["Clásico 7×6", "Grande 10×10", "Jugar ya", "Invitar"]) {
    const box = await page.getByRole("button", { name }).boundingBox();
    assert.ok(box.y + box.height < phone.viewport.height, `${name} is in sight`);
  }
  await inspect(page);
  await press(page, "Clásico 7×6");
  await drop(page, 3);
  assert.equal(await page.locator(".columns button").count(), 7);
  await sees(page, /^Tú$/);
  await page.goBack();
  await press(page, "Jugar ya");
  await page.click('[data-key="roll"]:not([aria-disabled])');
  await sees(page, /Tirada 1|Generala Real/);
  await page.goBack();
  await press(page, "Poner mi nombre");
  await page.fill("dialog [name=name]", "Nerea");
  await press(page, "Listo");
  await page.locator('.person[aria-pressed="true"]', { hasText: "Nerea" }).waitFor();
  assert.equal((await host.callFrom(page, "conecta4/history", { nick: "Nerea" })).history.length, 1);
  assert.match((await host.callFrom(page, "generala/history")).history[0].detail, /Nerea/);

  await press(page, "Soy otra persona");
  await page.fill("dialog [name=name]", "Bruno");
  await press(page, "Listo");
  await page.locator('.person[aria-pressed="true"]', { hasText: "Bruno" }).waitFor();
  await press(page, "Nerea");
  await goTo(page, "conecta4");
  await sees(page, "Hola, Nerea");
  await sees(page, "Cómo se juega");
  assert.ok(await page.locator("[name=columns]").isHidden());
  await inspect(page);
});

test("a pair is named at the table, in the cheer, in the history, in the review and in its link", async () => {
  const page = await newcomer();
  await page.addInitScript("window.buzzes = 0; navigator.vibrate = () => window.buzzes++");
  await page.reload();
  await goTo(page, "conecta4");
  await page.fill("[name=nick]", "Olga");
  await page.keyboard.press("Enter");
  await page.check("[name=rival][value=here]");
  await page.fill("[name=rival_name]", "Teo");
  await press(page, "Clásico 7×6");
  await drop(page, 6);
  await until(() => page.evaluate("buzzes === 1"));
  await press(page, "Quitar el sonido");
  for (const number of [0, 1, 0, 1, 0, 1, 0]) await drop(page, number);
  await page.locator('.cheer [data-text="¡Gana Teo!"]').waitFor();
  await sees(page, "¡Teo conecta cuatro y gana!");
  assert.equal(await page.evaluate("buzzes"), 1);
  await press(page, "Revisar");
  await sees(page, /La lección .* de Olga/);
  assert.doesNotMatch(await page.locator("main").innerText(), /\b[XO]\b/);
  await press(page, "Enlace a la partida");
  const link = await page.inputValue("dialog [readonly]");
  await goTo(page, new URL(link).hash.slice(2));
  await sees(page, "Olga · Teo");
  await goTo(page, "conecta4");
  await sees(page, "Partida 1: gana Teo");
  await sees(page, /^hoy, \d\d:\d\d$/);
});

test("four names read upright and whole on a phone, with the totals in sight", async () => {
  const page = await newcomer();
  for (const seats of [
    [{ name: "Ana" }, { level: 3 }],
    [{ name: "Ana" }, { name: "Guillermo" }, { level: 3 }],
    [{ name: "Ana" }, { name: "Guillermo" }, { name: "Mercedes" }, { level: 3 }],
  ]) {
    await goTo(page, `mesa/${(await host.callFrom(page, "generala/new", { seats })).table}`);
    await until(async () => (await page.locator("thead th[data-total]").count()) === seats.length);
    for (const name of await page.locator("thead th[data-total] span").all()) {
      const { width, height, y } = await name.boundingBox();
      assert.ok(height < 20 && width > height && y < phone.viewport.height - 40, await name.textContent());
    }
  }
});

test("house rules with no name are told in words, and can be removed", async () => {
  const page = await newcomer();
  await host.callFrom(page, "generala/new", { seats: [{}, {}], rules: "E=26,G=61" });
  await goTo(page, "generala");
  await page.click(".more summary");
  const option = page.locator("[name=rules] option", { hasText: "Escalera 26" });
  await page.selectOption("[name=rules]", await option.getAttribute("value"));
  await press(page, "Quitar estas reglas");
  await page.click("dialog .primary");
  await option.waitFor({ state: "detached" });
});

test("a slow tap looks so, and a lost connection shows however far down the page is", serverOnly, async () => {
  const page = await newcomer({ viewport: { width: 360, height: 500 } });
  await press(page, "Jugar ya");
  await page.route("**/api/table/move*", () => {});
  await page.click('[data-key="roll"]:not([aria-disabled])');
  await page.locator('[data-key="roll"][aria-busy]').waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await page.evaluate('dispatchEvent(new Event("online"))');
  const banner = page.getByText("Sin conexión con el servidor");
  await banner.waitFor();
  await page.evaluate("scrollTo(0, 600)");
  assert.ok((await page.evaluate("scrollY")) > 300 && (await banner.boundingBox()).y >= 0);
});

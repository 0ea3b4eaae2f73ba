// The ladder of rivals in the page: a tap plays one, and the game's end shows on the rating.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { inspect, launch, phone, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";

const server = await startHost();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

test("a rival of the ladder is played with a tap, and the rating follows the game", async () => {
  const page = await visit(browser, `${server.hostAddress ?? server.address}#/conecta4`, phone);
  await page.fill("[name=nick]", "Ana");
  await page.keyboard.press("Enter");
  await sees(page, "Te espera Rana Renata");
  await inspect(page);
  await page.locator(".rungs button", { hasText: "Ratón Ramón" }).click();
  await page.locator(".players").getByText("Ratón Ramón").waitFor();
  const table = page.url().split("#/mesa/")[1];
  const { version } = await server.callFrom(page, "table/show", { table });
  const { rating_news } = await server.callFrom(page, "table/move", { table, version, action: "resign" });
  await page.reload();
  assert.equal(await page.locator(".rating-news strong").textContent(), String(rating_news.after));
  await inspect(page);
  await page.evaluate(`location.hash = "#/conecta4"`);
  await sees(page, "Tu récord: 200");
  assert.equal(await page.locator(".own-rating strong").textContent(), String(rating_news.after));
});

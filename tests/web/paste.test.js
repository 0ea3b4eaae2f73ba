// The analysis board's paste box, in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { inspect, launch, press, sees, visit } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { until } from "./support/server.js";

const server = await startHost();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

test("a pasted board is shown, a wrong one gets its cause, and several get a link each", async () => {
  const page = await visit(browser, `${server.address}#/conecta4/analisis/4x4`, {
    viewport: { width: 320, height: 568 },
  });
  const shows = (ending, discs) =>
    until(async () => page.url().endsWith(ending) && (await page.locator(".disc").count()) === discs);
  const paste = async (text) => {
    await page.locator("textarea").fill(text);
    await press(page, "Ver en el tablero");
  };
  await paste("⚪⚪⚪⚪⚪\n⚪⚪🔴⚪⚪\n⚪⚪🟡🟡⚪");
  await shows("/5x3/223/O", 3);

  await paste(". . . .\n. X . .\n. . . .");
  await sees(page, "Hay una ficha flotando");
  assert.match(await page.locator("textarea").inputValue(), /X/);

  await paste("3\n\n3 3 4 2");
  await shows("/5x3/3/X", 1);
  await press(page, "Línea 3");
  await shows("/5x3/3342/X", 4);
  await inspect(page);
  await page.goBack();
  await shows("/5x3/3/X", 1);
});

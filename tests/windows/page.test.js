// A game in Chromium against the Windows server, which scripts/windows.sh runs under Wine.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";

import { launch, phone, press, sees, visit } from "../web/support/browser.js";
import { Server, until } from "../web/support/server.js";

const server = await new Server().start();
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

test("a nick with an accent plays the computer through a restart, and Linux reads the result", async () => {
  const page = await visit(browser, `${server.address}#/conecta4`, phone);
  await page.fill("[name=nick]", "Iñaki");
  await page.keyboard.press("Enter");
  await sees(page, "Hola, Iñaki");
  await press(page, "Jugar");
  const discs = () => page.locator(".disc").count();
  const isOver = async () => (await page.locator(".disc.winning").count()) > 0;
  const playable = page.locator(".columns button:not([aria-disabled])");
  for (let played = 0; !(await isOver()); played += 2) {
    // The same column twice in quick succession would be taken for a double tap.
    await playable.nth(((played / 2) * 3) % 7).press("Enter");
    await until(async () => (await discs()) === played + 2 || isOver());
    if (played > 0) continue;
    await server.kill();
    await sees(page, "Reconectando");
    await server.start();
    await page.getByText("Reconectando").waitFor({ state: "hidden" });
  }
  await until(() => server.files().includes("Iñaki_resultados.txt"));
  assert.match(server.read("Iñaki_resultados.txt"), /^[gp],\d+\n$/);
  assert.deepEqual(page.problems, []);

  const question = ["conecta4", "stats", "IÑAKI", "--json"];
  const linux = spawnSync(`${process.env.BUILD ?? "build"}/sobremesa`, [...question, "--data-dir", server.folder]);
  assert.equal(server.terminal(question).stdout, String(linux.stdout));
});

test("a second server cannot take the first one's port", () => {
  assert.throws(() => server.terminal(["web", "--no-open", "--port", String(server.port)]), /puerto/);
});

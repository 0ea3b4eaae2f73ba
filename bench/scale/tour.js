// Every call of the server, and every screen of its page and of the site, over a history of so many games.
//
//     node bench/scale/tour.js GAMES...
//
// Each line has milliseconds for each size: a call's longest, or until a screen has stopped changing.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { launch, phone, sees, visit } from "../../tests/web/support/browser.js";
import { makeEveryCall } from "../../tests/web/support/every_call.js";
import { fillConnect4, fillGenerala } from "../../tests/web/support/history.js";
import { Server } from "../../tests/web/support/server.js";
import { Site } from "../../tests/web/support/site.js";

const screens = [
  ...["", "analisis", "hoy", "nivel5", "repaso", "practicar", "revisar/Ana/1"].map((name) => `conecta4/${name}`),
  ...["", "hoy", "curso", "repaso", "practicar", "revisar/1"].map((name) => `generala/${name}`),
  ...["mesa/conecta4/1/Ana", "mesa/generala/1", "clase", ""],
];
const sizes = process.argv.slice(2).map(Number);
/** The times at each size, by what was timed. */
const times = new Map();

/** Keeps the longest time of something at the size with this `index`. */
function note(label, index, milliseconds) {
  if (!times.has(label)) times.set(label, Array(sizes.length).fill(0));
  times.get(label)[index] = Math.max(times.get(label)[index], milliseconds);
}

/** Goes to a screen, and gives the time until its last change before a second's rest. It runs in the page. */
function timeScreen(screen) {
  const { document, location, MutationObserver } = globalThis;
  const start = performance.now();
  let last = start;
  const observer = new MutationObserver(() => (last = performance.now()));
  observer.observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true });
  location.hash = `#/${screen}`;
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      const title = document.querySelector("h1")?.textContent;
      if (performance.now() - last < 1000 || !title || document.querySelector("main .waiting")) return;
      clearInterval(timer);
      observer.disconnect();
      if (title === "No se ha podido abrir") reject(new Error(`${screen}: ${title}`));
      resolve(last - start);
    }, 50);
  });
}

/** Times every screen, as Ana. */
async function tourScreens(page, host, index) {
  await page.evaluate(`location.hash = "#/conecta4"`);
  await page.fill("[name=nick]", "Ana");
  await page.keyboard.press("Enter");
  await page.locator("[name=nick]").waitFor({ state: "detached" });
  await page.evaluate(timeScreen, "");
  for (const screen of screens) note(`${host}, #/${screen}`, index, await page.evaluate(timeScreen, screen));
  await page.context().close();
}

const browser = await launch();
const site = await new Site().start();
for (const [index, games] of sizes.entries()) {
  const server = new Server();
  try {
    fillConnect4(server, games / 2);
    fillGenerala(server, games / 2);
    server.terminal(["generala", "solve"]);
    server.terminal(["export", join(server.folder, "games.zip")]);
    const buffer = readFileSync(join(server.folder, "games.zip"));
    const page = await visit(browser, site.address, phone);
    await page.setInputFiles("[type=file]", { name: "games.zip", mimeType: "application/zip", buffer });
    await sees(page, new RegExp(`nuevas: ${games}|${games} partidas nuevas`));
    await tourScreens(page, "the site", index);

    await server.start();
    await tourScreens(await visit(browser, server.hostAddress, phone), "the page", index);
    for (const { name, milliseconds } of await makeEveryCall(server)) note(`the call ${name}`, index, milliseconds);
  } finally {
    await server.close();
  }
}
await browser.close();
await site.close();
for (const [label, each] of times) console.log(`${label}: ${each.map((time) => time.toFixed(0)).join(" ")}`);

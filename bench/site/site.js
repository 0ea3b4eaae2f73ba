// Measures the built site in Chromium, on Linux: node bench/site/site.js [load] [stalls] [advice] [rules] [solver]
// The first three slow the line and the page's thread. Chromium cannot slow a worker. docs/benchmarks.md has the results.
// The last two may say what to solve, as in `rules:GD=100` or `solver:7x5`.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { launch, phone, press, sees, visit } from "../../tests/web/support/browser.js";
import { Site } from "../../tests/web/support/site.js";

const program = process.env.SOBREMESA_PROGRAM ?? "build/sobremesa";
/** DevTools' "Fast 4G". */
const line = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const playable = ".columns button:not([aria-disabled])";

const site = await new Site().start();
site.compress();

/** Prints a figure. */
function report(what, value, unit) {
  console.log(`${what.padEnd(64)} ${value.toFixed(unit === "ms" ? 0 : 2).padStart(8)} ${unit}`);
}

/** A blank page on a slow phone. */
async function slowPhone(browser) {
  const page = await visit(browser, "about:blank", phone);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", line);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** The processor seconds and the peak megabytes of the busiest tab's process, which holds its workers. */
async function costOfTab(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const [{ id, cpuTime }] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${id}/status`, "utf8");
  const megabytesOf = (field) => Number(status.match(new RegExp(`${field}:\\s*(\\d+)`))[1]) / 1024;
  // The pages of Chromium's own program are shared, and are not the site's doing.
  return { seconds: cpuTime, megabytes: megabytesOf("VmHWM") - megabytesOf("RssFile") };
}

/** Logs in, and begins the game of Conecta 4 that the page proposes. */
async function beginConnect4(page) {
  await page.click('.box[href="#/conecta4"]');
  await page.fill("[name=nick]", "Ana");
  await page.keyboard.press("Enter");
  await press(page, "Jugar");
  await page.locator(playable).first().waitFor();
}

/** Begins a game of Generala, has `turns` played, and gives the milliseconds that the advice on the next roll takes. */
async function firstAdvice(page, turns = 0) {
  let state = await site.callFrom(page, "generala/new", { seats: [{}, {}] });
  const move = (fields) => site.callFrom(page, "table/move", { table: state.table, version: state.version, ...fields });
  for (let turn = 0; turn < turns; turn++) {
    state = await move({ action: "roll" });
    state = await move({ action: "score", row: "EFPG"[Math.floor(turn / 2)] });
  }
  await page.evaluate(`location.hash = "#/mesa/${state.table}"`);
  await page.click('[data-key="roll"]:not([aria-disabled])');
  await sees(page, "Tirada 1");
  await page.evaluate(`void (window.advised = new Promise((resolve) => addEventListener("click", ({ timeStamp }) =>
    new MutationObserver(() => document.querySelector(".options") && resolve(performance.now() - timeStamp))
      .observe(document.body, { childList: true, subtree: true }), { capture: true, once: true })))`);
  await press(page, "Consejo");
  return page.evaluate("advised");
}

const measures = {
  async load(browser) {
    const page = await slowPhone(browser);
    await page.goto(site.address, { waitUntil: "commit" });
    const drawn = await page.waitForFunction("document.querySelector('.boxes') && performance.now()");
    report("the first screen", await drawn.jsonValue(), "ms");
    await beginConnect4(page);
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    report("downloaded before the first move, the offline copy included", site.bytesSent / 1e6, "MB");
  },

  async stalls(browser) {
    const page = await slowPhone(browser);
    await page.goto(site.address);
    await beginConnect4(page);
    const figures = await page.evaluate(`(async () => {
      const { call } = await import("./sobremesa.js");
      await call("conecta4/analyze", { size: "4x4", moves: "" });
      let state = await call("conecta4/new", { nick: "Ana", level: 0 });
      const leaving = new AbortController();
      call("conecta4/solve", { size: "10x10", moves: "", time: 60000 }, { signal: leaving.signal }).catch(() => {});
      let [last, gap] = [performance.now(), 0];
      setInterval(() => ([gap, last] = [Math.max(gap, performance.now() - last), performance.now()]), 1);
      const moves = [];
      for (const column of "012345678901234567899") {
        const start = performance.now();
        state = await call("table/move", { table: state.table, version: state.version, action: "drop", column: +column });
        moves.push(performance.now() - start);
      }
      leaving.abort();
      return { gap, median: moves.sort((a, b) => a - b)[10] };
    })()`);
    report("during a search: a move, until it is stored (median of 21)", figures.median, "ms");
    report("during a search: the longest pause of the page's thread", figures.gap, "ms");
  },

  async advice(browser) {
    const page = await slowPhone(browser);
    await page.goto(site.address);
    // The first four turns have a small table of their own. These players do not pause for the other to arrive.
    report("Generala's advice: the very first", await firstAdvice(page), "ms");
    report("Generala's advice: turn 5 at once, with the rest of the download", await firstAdvice(page, 4), "ms");
    const tables = [...site.compressed].filter(([name]) => name.includes("generala"));
    for (const [name, { length }] of tables) report(`Generala's advice: ${name}`, length / 1e6, "MB");
    await page.reload();
    report("Generala's advice: the first of a later visit", await firstAdvice(page), "ms");
    report("Generala's advice: turn 5 of that visit", await firstAdvice(page, 4), "ms");
    report("Generala's advice: any other", await firstAdvice(page), "ms");
    report("Generala's advice: the tab's peak", (await costOfTab(browser)).megabytes, "MB");
  },

  async rules(browser, rules = "straight=ace") {
    const page = await visit(browser, site.address, phone);
    const move = ({ table, version }, fields) => site.callFrom(page, "table/move", { table, version, ...fields });
    const roll = async () =>
      move(await site.callFrom(page, "generala/new", { seats: [{}, {}], rules }), { action: "roll" });
    const { number } = await move(await move(await roll(), { action: "score", row: "E" }), { action: "resign" });
    const before = await costOfTab(browser);
    await site.callFrom(page, "generala/review", { game: number });
    const { table, version } = await roll();
    const advice = await site.callFrom(page, "table/advice", { table, version });
    const { seconds, megabytes } = await costOfTab(browser);
    if (!advice.options || /estimada/.test(advice.text)) throw new Error(`Not exact: ${JSON.stringify(advice)}`);
    report(`${rules}: solving the table, and exact advice`, seconds - before.seconds, "s");
    report(`${rules}: the tab's peak before`, before.megabytes, "MB");
    report(`${rules}: the tab's peak after`, megabytes, "MB");
  },

  async solver(browser, size = "7x6") {
    const command = `TIMEFORMAT=%U; time ${program} conecta4 solve --json --no-book --threads 1 --size ${size} <<< -`;
    const { stdout, stderr } = spawnSync("bash", ["-c", command], { encoding: "utf8" });
    const [native, nativeSeconds] = [JSON.parse(stdout), Number(stderr.trim().split("\n").at(-1))];
    const page = await visit(browser, site.address, phone);
    await site.callFrom(page, "conecta4/solve", { size: "4x4", moves: "" });
    const before = await costOfTab(browser);
    const solved = await site.callFrom(page, "conecta4/solve", { size, moves: "", no_book: true, time: 600_000 });
    const { seconds, megabytes } = await costOfTab(browser);
    if (solved.nodes !== native.nodes) throw new Error(`${JSON.stringify(solved)}, and natively ${stdout}`);
    report(`the empty ${size} board, ${solved.nodes} nodes: native`, nativeSeconds, "s");
    report(`the empty ${size} board: here`, seconds - before.seconds, "s");
    report(`the empty ${size} board: ratio`, (seconds - before.seconds) / nativeSeconds, "");
    report(`the empty ${size} board: the tab's peak`, megabytes, "MB");
  },
};

for (const word of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) {
  const [name, subject] = word.split(":");
  const browser = await launch();
  site.bytesSent = 0;
  await measures[name](browser, subject).finally(() => browser.close());
}
await site.close();

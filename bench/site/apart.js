// Measures live play between two phones in Chromium, through a relay on the loopback address: node bench/site/apart.js
// The pages' threads are slowed four times. docs/benchmarks.md has the results.
import { Relay } from "../../tests/site/support/relay.js";
import { launch, phone, press, visit } from "../../tests/web/support/browser.js";
import { Site } from "../../tests/web/support/site.js";

const relay = await new Relay().prepare();
await relay.start();
const site = Object.assign(await new Site().start(), { folder: relay.site });
const browser = await launch();

/** Notes, by the clock that both phones share, each tap and when each disc was first drawn. Runs in the page. */
function observe() {
  const now = () => performance.timeOrigin + performance.now();
  const { document, MutationObserver } = globalThis;
  const [taps, drawn] = [(globalThis.taps = []), (globalThis.drawn = [])];
  document.addEventListener("click", () => taps.push(now()), { capture: true });
  const note = () => (drawn[document.querySelectorAll(".board .disc").length] ??= now());
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}

/** A slow phone at an address. */
async function slowPhone(address) {
  const page = await visit(browser, address, phone);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(observe);
  return page;
}

const ana = await slowPhone(site.address);
await press(ana, "Invitar");
await ana.fill("dialog [name=name]", "Ana");
await press(ana, "Siguiente");
await ana.click("dialog .many .primary");
const luis = await slowPhone(await ana.inputValue("dialog [readonly]"));
await press(ana, "Cerrar");
await luis.fill("[name=name]", "Luis");
await press(luis, "Jugar en directo");

const delays = [];
let taps = 0;
for (const [index, column] of [..."010110232332454554660"].entries()) {
  const [mover, other] = index % 2 === 0 ? [luis, ana] : [ana, luis];
  // People take a moment to choose, and a quicker second tap in one column is taken for a double one.
  await mover.waitForTimeout(700);
  await mover.locator(".columns button:not([aria-disabled])").nth(Number(column)).click();
  const drawn = await (await other.waitForFunction(`drawn[${index + 1}]`)).jsonValue();
  delays.push(drawn - (await mover.evaluate("taps.at(-1)")));
  taps ||= 1 + (await luis.evaluate("taps.length"));
}
delays.sort((a, b) => a - b);
console.log(`taps to a guest's first move, the link's included ${taps}`);
console.log(`from a tap to the other phone (median of 21) ${delays[10].toFixed(0)} ms`);
console.log(`from a tap to the other phone (worst) ${delays[20].toFixed(0)} ms`);
await Promise.all([browser.close(), site.close(), relay.close()]);

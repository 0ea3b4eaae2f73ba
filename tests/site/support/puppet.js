// Runs inside the page of any browser, and does what a player would: `window.puppet`. With "?puppet=NAME" in the
// address it takes its orders from the test's file server, since Playwright cannot drive Firefox or WebKit.
/* global document, location, window */

const problems = [];
window.addEventListener("error", ({ message }) => problems.push(message));
window.addEventListener("securitypolicyviolation", ({ blockedURI }) => problems.push(`Asked for ${blockedURI}`));
const pause = () => new Promise((resolve) => setTimeout(resolve, 40));

/** Waits until `look` finds something. */
async function wait(look, what) {
  for (const deadline = Date.now() + 90_000; !look(); await pause())
    if (Date.now() > deadline) throw new Error(`No ${what} in: ${document.body.innerText}`);
  return look();
}

const find = (selector) => wait(() => document.querySelector(selector), selector);

/** Taps an element until it has gone or been disabled: a tap may be taken for half of a double one. */
async function tap(selector) {
  await find(selector);
  const before = location.hash;
  await wait(() => location.hash !== before || document.querySelector(selector)?.click(), `move by ${selector}`);
}

window.puppet = {
  problems: () => problems,
  text: async (selector) => (await find(selector)).textContent,
  title: () => document.title,
  link: () => location.hash,
  open: (hash) => void (location.hash = hash),
  fill: async (selector, value) => void ((await find(selector)).value = value),
  click: async (selector) => (await find(selector)).click(),
  async press(text) {
    const controls = () => [...document.querySelectorAll("a, button:not([aria-disabled])")];
    (await wait(() => controls().findLast((each) => each.textContent === text), text)).click();
  },
  drop: (column) => tap(`.columns button:nth-child(${column + 1}):not([aria-disabled])`),
  async playTurn() {
    await wait(() => document.title.startsWith("Te toca"), "turn");
    await tap('[data-key="roll"]:not([aria-disabled])');
    await tap(".offer:not([aria-disabled])");
  },
};

await find("#bar");
if (document.documentElement.lang !== "es") (await find('[data-key="language"]')).click();
const name = new URLSearchParams(location.search).get("puppet");
for (let done = 0; name; await pause()) {
  const response = await fetch(`order/${name}/${done}`);
  if (!response.ok) continue;
  const [action, ...details] = await response.json();
  const outcome = await (async () => ({ value: await window.puppet[action](...details) }))().catch((error) => ({
    error: String(error),
  }));
  await fetch(`done/${name}/${done++}/${encodeURIComponent(JSON.stringify(outcome))}`);
}

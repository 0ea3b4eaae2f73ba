// Runs inside the page, in a browser that Playwright cannot drive: plays a game of each kind, and reports by a request.
/* global document, location, window */

/** Waits for an element. */
async function find(selector) {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
  return document.querySelector(selector);
}

/** Waits for the button or the link with this text, and presses it. */
async function press(text) {
  for (;;) {
    const found = [...document.querySelectorAll("a, button:not([aria-disabled])")].find(
      (each) => each.textContent === text,
    );
    if (found) return found.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Presses the first of the `moves` that is on offer until the game ends, and gives how it did. */
async function playOut(moves) {
  while (!document.querySelector(".ending")) {
    document.querySelector(moves)?.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return document.querySelector(".ending").textContent;
}

/** Conecta 4 against level 5, on 7x6. */
async function playConnect4() {
  location.hash = "#/conecta4";
  (await find("[name=nick]")).value = "Ana";
  (await find("main form button.primary")).click();
  (await find("[name=columns]")).value = "7";
  (await find("[name=rows]")).value = "6";
  (await find('[name=level][value="5"]')).checked = true;
  await press("Jugar");
  return playOut(".columns button:not([aria-disabled])");
}

/** Generala, with advice on the first roll. */
async function playGenerala() {
  location.hash = "#/generala";
  await find("[name=who]");
  await press("Jugar");
  (await find('[data-key="roll"]:not([aria-disabled])')).click();
  await press("Consejo");
  (await find("dialog .primary")).click();
  await find(".options");
  return playOut('.offer:not([aria-disabled]), body:not(:has(.offer:not([aria-disabled]))) [data-key="roll"]');
}

const report = (outcome) => fetch(`report/${encodeURIComponent(JSON.stringify(outcome))}`);
window.addEventListener("error", ({ message }) => report({ problem: message }));
window.addEventListener(
  "unhandledrejection",
  ({ reason }) => reason.name === "AbortError" || report({ problem: String(reason) }),
);
console.error = (error) => report({ problem: String(error) });
let shown = "";
setInterval(() => {
  if (shown === document.body.innerText) report({ problem: `Stuck at: ${shown}` });
  shown = document.body.innerText;
}, 30_000);
await find(".boxes");
if (document.documentElement.lang !== "es") (await find('[data-key="language"]')).click();
const endings = [await playConnect4(), await playGenerala()];
// Another copy of the service sees only what the browser has stored.
const { call } = await import("./sobremesa.js");
await report({ endings, top: (await call("conecta4/top")).top.map(({ nick }) => nick) });

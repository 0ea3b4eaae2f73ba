// Chromium, and what every browser test checks along the way.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const desktop = { viewport: { width: 1200, height: 800 } };

/** How long a step may take, in milliseconds. $PATIENCE, in seconds, makes a failure show sooner. */
const patience = 1000 * (process.env.PATIENCE ?? 90);

/** Starts the browser in $CHROMIUM, or else the one on the PATH, with any further `flags`. */
export function launch(flags = []) {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath,
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}

/** Opens the page on a device of its own. Its `problems` gathers script errors and breaches of the content policy. */
export async function visit(browser, address, options) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "es", ...options });
  // Most scenarios set their games up with what is behind "Más".
  if (!options.isNewcomer)
    await context.addInitScript(() => {
      try {
        globalThis.localStorage.setItem("sobremesa.more", "open");
      } catch {
        // Some refuse the page its storage.
      }
    });
  context.setDefaultTimeout(patience);
  const page = await context.newPage();
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && page.problems.push(message.text()));
  await page.goto(address);
  return page;
}

/** Clicks the button or the link with this text, or this label. */
export function press(page, name) {
  return page.locator(`:is(button, a):is(:text-is("${name}"), [aria-label="${name}"]):visible`).last().click();
}

/** Waits until the text is on show. */
export function sees(page, text) {
  return page.locator("main, dialog, #toast").getByText(text).first().waitFor();
}

/** Waits until a screen reader has been told something that matches. */
export function hears(page, pattern) {
  return page.locator("#spoken p").filter({ hasText: pattern }).first().waitFor({ state: "attached" });
}

/** Asserts that axe-core finds nothing on the screen, that it fits its width, and that no script has failed. */
export async function inspect(page) {
  await page.locator("h1").first().waitFor({ state: "attached" });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const findings = await page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html + node.failureSummary)))`);
  assert.deepEqual(findings, []);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize().width);
  assert.deepEqual(page.problems, []);
}

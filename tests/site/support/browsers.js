// Firefox and WebKit, which Playwright cannot drive, and other programs that end with a test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { until } from "../../web/support/server.js";

/** A port of the loopback address that nobody is using. */
export async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a program in a group of its own, with a home of its own, and gives it. Both end with the test. */
export function start(context, command, wordsIn, env = {}) {
  // Ubuntu's Firefox is a snap, which has a /tmp of its own.
  const home = mkdtempSync(resolve("build/browser-"));
  const options = {
    env: { PATH: process.env.PATH, HOME: home, ...env },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  };
  const child = spawn(command, wordsIn(home), options);
  const ended = once(child, "exit");
  context.after(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  return child;
}

/** Opens an address in Firefox, which may look up no host's name. */
export function openInFirefox(context, address) {
  const hasEsr = process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, "firefox-esr")));
  start(context, hasEsr ? "firefox-esr" : "firefox", (home) => {
    writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);\n');
    return ["--headless", "--no-remote", "--profile", home, address];
  });
}

/** Opens an address in WebKit, through its WebDriver, on a display that nobody sees. */
export async function openInWebKit(context, address) {
  const display = start(context, "Xvfb", () => ["-displayfd", "1", "-nolisten", "tcp"]);
  const [number] = await once(createInterface(display.stdout), "line");
  const port = await freePort();
  const env = { DISPLAY: `:${number}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  start(context, "WebKitWebDriver", () => [`--port=${port}`], env);
  const driver = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${driver}/status`).catch(() => false));
  const post = async (path, fields) => {
    const { value } = await (await fetch(driver + path, { method: "POST", body: JSON.stringify(fields) })).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  };
  const { sessionId } = await post("/session", { capabilities: {} });
  await post(`/session/${sessionId}/url`, { url: address });
}

// A real ntfy on the loopback address, with its default limits, and the site built for it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { until } from "../../web/support/server.js";
import { freePort } from "./browsers.js";

/** The relay, which keeps its messages in memory. */
export class Relay {
  folder = mkdtempSync(join(tmpdir(), "sobremesa-relay-"));
  /** Where the site that uses it lies. */
  site = join(this.folder, "site");

  /** Chooses its port, and packs the site for it. */
  async prepare() {
    this.port = await freePort();
    this.origin = `http://127.0.0.1:${this.port}`;
    await promisify(execFile)("node", ["packaging/site/pack.js", "build/wasm", this.folder, "", this.origin]);
    return this;
  }

  /** Starts it, empty. */
  async start(...flags) {
    const words = ["serve", "--listen-http", `127.0.0.1:${this.port}`, "--web-root", "disable", ...flags];
    this.process = spawn("build/ntfy", words, { stdio: "ignore" });
    await until(() => fetch(`${this.origin}/v1/health`).catch(() => false), { every: 50 });
  }

  /** Kills it with no warning. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Kills it, and deletes the site. */
  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

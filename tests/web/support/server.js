// The real program, serving a scratch folder on the loopback address, and devices that talk to it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const program = process.env.SOBREMESA_PROGRAM ?? "build/sobremesa";
const env = { ...process.env, SOBREMESA_LANG: "es" };

/** Waits until `condition` gives something true, and returns that. */
export async function until(condition, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(10)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${condition}`);
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "sobremesa-web-"));
  port = 0;
  /** The words of a command that runs the program, if one is wanted. */
  wrapper = [];

  /** Starts it, on the port that it had before if it had one. */
  async start(flags = ["--pace", "0", "--seed", "7"]) {
    const [command, ...words] = [
      ...this.wrapper,
      program,
      "web",
      "--no-open",
      "--port",
      this.port,
      "--data-dir",
      this.folder,
      ...flags,
    ];
    this.process = spawn(command, words, { env, stdio: ["ignore", "pipe", "ignore"] });
    const failed = once(this.process, "exit").then(() => Promise.reject(new Error("The server did not start")));
    [this.address] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
    this.port = Number(new URL(this.address).port);
    return this;
  }

  /** Kills it with no warning. */
  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Kills it, and deletes its folder. */
  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** The text of a file in its folder. */
  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Runs the program in a terminal's way over the same folder, and gives its output. */
  terminal(words, input = "") {
    return execFileSync(program, [...words, "--data-dir", this.folder], {
      env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  }
}

/** A client of the API with its own cookie, as a browser would be. */
export class Device {
  cookie = "";
  agent = new http.Agent({ keepAlive: true, timeout: 5000 });

  constructor(server) {
    this.server = server;
  }

  /** Sends a request, and gives the response once its headers have come. */
  async open(method, path, headers = {}, body = undefined) {
    const options = { host: "127.0.0.1", port: this.server.port, method, path, agent: this.agent };
    const request = http.request({ ...options, headers: { cookie: this.cookie, ...headers } });
    const [response] = await once(request.on("error", () => {}).end(body), "response");
    this.cookie ||= response.headers["set-cookie"]?.[0].split(";")[0] ?? "";
    return response;
  }

  /** The same, with the whole body. */
  async request(...details) {
    const response = await this.open(...details);
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    return { status: response.statusCode, headers: response.headers, text };
  }

  /** Makes a call, and gives its JSON with the status added. */
  async call(name, fields = {}) {
    const { status, text } = await this.request(
      "POST",
      `/api/${name}`,
      { "content-type": "application/json" },
      JSON.stringify(fields),
    );
    return { status, ...JSON.parse(text) };
  }

  /** Makes a move in a state. */
  move({ table, version }, fields) {
    return this.call("table/move", { table, version, ...fields });
  }

  /** Opens a table's stream. The result's `state` is always the latest. */
  async watch(table, onState = () => {}) {
    const response = await this.open("GET", `/api/events?table=${encodeURIComponent(table)}`);
    if (response.statusCode !== 200) throw new Error(`The stream was refused with ${response.statusCode}`);
    const watcher = { state: null, close: () => response.destroy() };
    createInterface(response)
      .on("error", () => {})
      .on("line", (line) => {
        if (line.startsWith("data: ")) onState((watcher.state = JSON.parse(line.slice(6))));
      });
    await until(() => watcher.state);
    return watcher;
  }
}

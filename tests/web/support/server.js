// The real program, serving a scratch folder on the loopback address, and devices that talk to it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** A sanitizer's report must be seen. Otherwise the server's warnings are only noise. */
const errors = process.env.TSAN_OPTIONS ? "inherit" : "ignore";

/** Waits until `condition` gives something true, and returns that. It is asked `every` so many milliseconds. */
export async function until(condition, { seconds = 60, every = 10 } = {}) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(every)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${condition}`);
}

/** The program, serving a scratch folder. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "sobremesa-web-"));
  program = process.env.SOBREMESA_PROGRAM ?? "build/sobremesa";
  port = 0;
  env = { ...process.env, SOBREMESA_LANG: "es" };
  /** The words of a command that runs the program, if one is wanted. */
  wrapper = [];
  opensBrowser = false;

  /** Gives it an empty cache, so that it has yet to solve Generala. */
  withEmptyCache() {
    this.env.XDG_CACHE_HOME = join(this.folder, "cache");
    return this;
  }

  /** Starts it, on the port that it had before if it had one. `address` is then a guest's, and `hostAddress` the host's. */
  async start(flags = ["--pace", "0", "--seed", "7"]) {
    const [command, ...words] = [
      ...this.wrapper,
      this.program,
      "web",
      ...(this.opensBrowser ? [] : ["--no-open"]),
      "--port",
      this.port,
      "--data-dir",
      this.folder,
      ...flags,
    ];
    this.process = spawn(command, words, { env: this.env, stdio: ["ignore", "pipe", errors] });
    const failed = once(this.process, "exit").then(() => Promise.reject(new Error("The server did not start")));
    [this.hostAddress] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
    const { port, origin } = new URL(this.hostAddress);
    Object.assign(this, { port: Number(port), origin });
    // The page leaves this key in its address, so going to another screen by it does not load the page again.
    this.address = `${origin}/?key=${this.read(".sobremesa/web-key").trim()}`;
    return this;
  }

  /** Kills it with no warning. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Kills it, and deletes its folder. */
  async close() {
    const status = this.process?.exitCode;
    await this.kill();
    rmSync(this.folder, { recursive: true });
    if (status) throw new Error(`The server had ended by itself, with status ${status}`);
  }

  /** The text of a file in its folder. */
  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** The same, for a scenario that also runs against the site, where each `page` has a folder of its own. */
  async readFrom(page, name) {
    return this.read(name);
  }

  /** Makes a call of the API as the device of `page`, and gives its answer or its error. */
  async callFrom(page, name, fields = {}) {
    return (await page.request.post(`${this.origin}/api/${name}`, { data: fields })).json();
  }

  /** The path of every file under a part of its folder. */
  files(part = "") {
    if (!existsSync(join(this.folder, part))) return [];
    return readdirSync(join(this.folder, part), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? this.files(join(part, entry.name)) : join(part, entry.name),
    );
  }

  /** Runs the program in a terminal's way over the same folder, and gives its `stdout` and `stderr`. */
  terminal(words, input = "") {
    const options = { env: this.env, input, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(this.program, [...words, "--data-dir", this.folder], options);
    if (status !== 0) throw new Error(stderr);
    return { stdout, stderr };
  }
}

/** A client of the API with its own cookie, as a browser would be. */
export class Device {
  agent = new http.Agent({ keepAlive: true, timeout: 5000 });

  /** A device that has yet to visit the server, and has the key in a link: a guest's, unless another is given. */
  constructor(server, link = server.address) {
    this.server = server;
    this.cookie = `sobremesa_key=${new URL(link).searchParams.get("key")}`;
  }

  /** Sends a request, again if it outran the server's limit, and gives the response once its headers have come. */
  open(method, path, headers = {}, body = undefined) {
    const options = { host: "127.0.0.1", port: this.server.port, method, path, agent: this.agent };
    return until(async () => {
      const request = http.request({ ...options, headers: { cookie: this.cookie, ...headers } });
      const [response] = await once(request.on("error", () => {}).end(body), "response");
      for (const cookie of response.headers["set-cookie"] ?? []) this.cookie += `; ${cookie.split(";")[0]}`;
      if (response.statusCode !== 429) return response;
      response.resume();
    });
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

  /** Opens a table, makes these moves at it, and gives its last state. */
  async play(game, settings, moves) {
    let state = await this.call(`${game}/new`, settings);
    for (const move of moves) state = await this.move(state, move);
    if (state.status !== 200) throw new Error(state.message);
    return state;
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

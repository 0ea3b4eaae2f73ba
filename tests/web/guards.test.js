// What the server refuses, and that it goes on serving afterwards.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { after, test } from "node:test";

import { Device, Server, until } from "./support/server.js";

const server = await new Server().start();
const device = new Device(server);
const json = { "content-type": "application/json" };
const host = `Host: 127.0.0.1:${server.port}\r\n`;
after(() => server.close());

/** Sends bytes as they are, and gives all that comes back before the server closes. */
async function raw(bytes) {
  const socket = net.connect(server.port, "127.0.0.1");
  let answer = "";
  socket.on("data", (chunk) => (answer += chunk)).write(bytes);
  await once(socket, "close");
  return answer;
}

// These two wait for the idle time, while the other tests run.
const halfRequest = raw(`GET / HTTP/1.1\r\n${host}`);
const silence = raw("");

test("the page comes with a strict policy, and only embedded files are served", async () => {
  const { status, headers } = await device.request("GET", "/");
  assert.equal(status, 200);
  assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  for (const path of ["/../CMakeLists.txt", "/.sobremesa/web-key", "/jugadas.csv", "/types.d.ts", "/api/nothing"]) {
    assert.equal((await device.request("GET", path)).status, 404, path);
  }
  assert.equal((await device.request("GET", "/api/tables")).status, 405);
});

test("another host or origin is refused before routing", async () => {
  for (const headers of [
    { host: "example.test" },
    { origin: "http://example.test" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ]) {
    assert.equal((await device.request("POST", "/api/nothing", { ...json, ...headers }, "{}")).status, 403);
  }
  assert.equal((await device.request("POST", "/api/tables", { "content-type": "text/plain" }, "{}")).status, 415);
});

test("a large body or header is refused, chunked or not", async () => {
  const post = `POST /api/tables HTTP/1.1\r\n${host}`;
  const chunk = `1000\r\n${"x".repeat(0x1000)}\r\n`;
  assert.match(await raw(`${post}Content-Length: 65537\r\n\r\n`), /^HTTP\/1.1 413/);
  assert.match(await raw(`${post}Content-Length: 500000\r\n\r\n${"x".repeat(500000)}`), /^HTTP\/1.1 413/);
  assert.match(await raw(`${post}Transfer-Encoding: chunked\r\n\r\n${chunk.repeat(17)}`), /^HTTP\/1.1 413/);
  assert.match(await raw(`${post}Padding: ${"x".repeat(20000)}\r\n\r\n`), /^HTTP\/1.1 431/);
  assert.match(await raw("hola\r\n\r\n"), /^HTTP\/1.1 400/);
});

test("requests sent together are answered in order", async () => {
  const headers = `${host}Cookie: ${device.cookie}\r\n`;
  const answer = await raw(
    `GET /none HTTP/1.1\r\n${headers}\r\nGET /icon.svg HTTP/1.1\r\n${headers}Connection: close\r\n\r\n`,
  );
  assert.deepEqual(answer.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 404", "HTTP/1.1 200"]);
});

test("deep or senseless JSON is refused with its cause", async () => {
  const deep = `{"a":${"[".repeat(30)}${"]".repeat(30)}}`;
  for (const body of [deep, "[]", "{", ""])
    assert.equal((await device.request("POST", "/api/tables", json, body)).status, 400);
  for (const level of [6, -1, 1.5, "3", 1e30, null]) {
    assert.match((await device.call("conecta4/new", { nick: "Ana", level })).message, /«level»/);
  }
  assert.equal((await device.call("conecta4/player", { nick: "../Ana" })).error, "name.forbidden");
  assert.equal((await device.call("conecta4/position", { size: "4x1", moves: "00" })).error, "web.bad_position");
  assert.match((await device.call("table/show?lang=en", { table: "generala/99" })).message, /^There is no/);
});

test("a device that floods is slowed, and the others are not", async () => {
  const flooder = new Device(server);
  await flooder.request("GET", "/");
  const request = `GET /none HTTP/1.1\r\n${host}Cookie: ${flooder.cookie}\r\n`;
  const flood = `${`${request}\r\n`.repeat(200)}${request}Connection: close\r\n\r\n`;
  const answers = await Promise.all(Array.from({ length: 10 }, () => raw(flood)));
  assert.match(answers.join(), /HTTP\/1.1 429/);
  assert.equal((await device.call("tables")).status, 200);
});

test("connections beyond the limit are refused while a game goes on", async (context) => {
  const small = Object.assign(new Server(), { wrapper: ["sh", "-c", 'ulimit -n 160 && exec "$@"', "sh"] });
  context.after(() => small.close());
  const player = new Device(await small.start());
  const state = await player.call("conecta4/new", { nick: "Ana", level: 0 });
  const visitor = new Device(small);
  const streams = await Promise.all(
    Array.from({ length: 40 }, () => visitor.open("GET", `/api/events?table=${state.table}`)),
  );
  assert.equal(streams.filter((stream) => stream.statusCode === 503).length, 9);
  assert.equal((await player.move(state, { action: "drop", column: 0 })).status, 200);
  for (const stream of streams) stream.destroy();
  await until(async () => (await visitor.call("tables")).status === 200);
});

test("tables beyond the limit are refused until one is deserted", async () => {
  const open = (player) => player.call("conecta4/new", { nick: "Ana", level: 0 });
  const hosts = Array.from({ length: 24 }, () => new Device(server));
  const watchers = [];
  await Promise.all(
    hosts.map(async (each) => {
      for (let count = 0; count < 64; count++) watchers.push(await each.watch((await open(each)).table));
    }),
  );
  assert.equal((await open(device)).error, "web.too_many_tables");
  watchers[0].close();
  await until(async () => (await open(device)).status === 200);
});

test("an idle connection is dropped", async () => {
  assert.match(await halfRequest, /^HTTP\/1.1 408/);
  assert.equal(await silence, "");
});

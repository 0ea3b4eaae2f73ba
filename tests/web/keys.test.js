// Who gets in, and with which rights: the browser that the program opens, guests, strangers, and all of them by proxy.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import http from "node:http";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { inspect, launch, phone, press, sees, visit } from "./support/browser.js";
import { Device, Server, until } from "./support/server.js";

const browser = await launch(["--host-resolver-rules=MAP *.test 127.0.0.1"]);
after(() => browser.close());

const keyIn = (link) => new URL(link).searchParams.get("key");
const callOn = (page, name, fields) =>
  page.evaluate(
    ([path, body]) =>
      fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body }).then((r) => r.json()),
    [`/api/${name}`, JSON.stringify(fields)],
  );

/** Whether the page has the host's rights, which show at a game that is nobody's. */
async function isHost(server, page) {
  await page.locator("h1").first().waitFor({ state: "attached" });
  server.terminal(["conecta4"], "Ana\npareja\n0\n");
  return (await callOn(page, "table/show", { table: "conecta4/1/Ana" })).may_delete;
}

test("the browser that is opened is the host's, and its key is in no argument or address", async (context) => {
  const server = new Server();
  context.after(() => server.close());
  const asked = join(server.folder, "asked");
  writeFileSync(join(server.folder, "xdg-open"), `#!/bin/sh\necho "$@" >"${asked}"\n`, { mode: 0o755 });
  server.env.PATH = server.folder + delimiter + server.env.PATH;
  await Object.assign(server, { opensBrowser: true }).start();
  const file = await until(() => existsSync(asked) && readFileSync(asked, "utf8").trim());
  assert.equal(statSync(file).mode & 0o077, 0);

  const page = await visit(browser, pathToFileURL(file).href, phone);
  await sees(page, "¿A qué jugamos?");
  assert.equal(page.url(), server.address);
  assert.notEqual(keyIn(server.address), keyIn(server.hostAddress));
  await page.reload();
  assert.equal(await isHost(server, page), true);
  assert.equal(await isHost(server, await visit(browser, page.url(), phone)), false);
});

test("a visitor from this machine with no key is told what to do, and gets nothing else", async (context) => {
  const server = await new Server().start();
  context.after(() => server.close());
  const page = await visit(browser, server.origin, phone);
  await sees(page, "escanea el código QR");
  await inspect(page);
  const stranger = new Device(server, `${server.origin}/?key=`);
  assert.equal((await stranger.call("tables")).error, "web.no_key");
  assert.equal((await stranger.request("GET", "/api/events?table=generala/1")).status, 403);
  assert.equal((await stranger.call(`tables?key=${keyIn(server.address)}`)).status, 200);
});

test("two servers on one machine do not put each other's host out", async (context) => {
  const servers = await Promise.all([new Server().start(), new Server().start()]);
  context.after(() => Promise.all(servers.map((server) => server.close())));
  const page = await visit(browser, servers[0].hostAddress, phone);
  await sees(page, "¿A qué jugamos?");
  await page.goto(servers[1].hostAddress);
  assert.equal(await isHost(servers[1], page), true);
  await page.goto(servers[0].origin);
  assert.equal(await isHost(servers[0], page), true);
});

for (const rewritten of [["origin"], ["origin", "host"]]) {
  test(`behind a proxy that rewrites ${rewritten.join(" and ")}, each has the rights of their key`, async (context) => {
    const server = new Server();
    const proxy = http.createServer((request, response) => {
      const { method, url: path, headers } = request;
      const own = { host: `localhost:${server.port}`, origin: `http://localhost:${server.port}` };
      for (const name of rewritten) if (headers[name]) headers[name] = own[name];
      const onward = http.request({ host: "127.0.0.1", port: server.port, method, path, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(onward.on("error", () => response.destroy()));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    context.after(() => Promise.all([proxy.close().closeAllConnections(), server.close()]));
    const origin = `http://tunnel.test:${proxy.address().port}`;
    // A tunnel that hides its name from the server needs no option.
    await server.start(rewritten.includes("host") ? [] : ["--address", origin]);

    await sees(await visit(browser, origin, phone), "hace falta un enlace con clave");
    const host = await visit(browser, `${origin}/?key=${keyIn(server.hostAddress)}`, phone);
    assert.equal(await isHost(server, host), true);
    const { table } = await callOn(host, "conecta4/new", { nick: "Eva", level: 0, remote: true });
    await host.goto(`${origin}/#/mesa/${table}`);
    await press(host, "Invitar a la mesa");
    const link = await host.getByLabel("Enlace", { exact: true }).inputValue();
    assert.equal(link, `${origin}/?key=${keyIn(server.address)}#/mesa/${table}`);
    const guest = await visit(browser, link, phone);
    await press(guest, "Sentarme");
    await sees(host, "En otro dispositivo");
    assert.equal(await isHost(server, guest), false);
  });
}

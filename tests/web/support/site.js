// The built site, behind a plain file server on the loopback address that sends no header but a file's type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const prefix = "/some/folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A file server, with the site some way down its paths. */
export class Site {
  folder = process.env.SOBREMESA_SITE ?? "build/site";
  /** The name of each file that has been asked for. */
  requests = [];
  /** Gives the bytes to send for a name, from those of its file or else null. It may set the response's headers. */
  encode = (name, bytes) => bytes;
  /** The bytes that it has sent since `compress`. */
  bytesSent = 0;
  /** Those of each file, by its name. */
  compressed = new Map();

  /** Makes it serve as GitHub Pages does, with gzip and ten minutes of cache, and count what it sends. */
  compress() {
    const { compressed } = this;
    this.encode = (name, bytes, response) => {
      if (!bytes) return null;
      response.setHeader("cache-control", "max-age=600");
      if (!name.endsWith(".bin")) response.setHeader("content-encoding", "gzip");
      if (!compressed.has(name)) compressed.set(name, name.endsWith(".bin") ? bytes : gzipSync(bytes));
      this.bytesSent += compressed.get(name).length;
      return compressed.get(name);
    };
  }

  /** Starts it. `query` sets what the server's flags would. */
  async start(query = "?pace=0&seed=7") {
    this.server = http.createServer(async (request, response) => {
      const path = new URL(request.url, this.root).pathname;
      const name = path.slice(prefix.length) || "index.html";
      this.requests.push(decodeURIComponent(name));
      const stored = await readFile(join(this.folder, name)).catch(() => null);
      const bytes = path.startsWith(prefix) && this.encode(name, stored, response);
      if (!bytes) return response.writeHead(404).end();
      response.setHeader("content-type", types[extname(name)] ?? "application/octet-stream");
      response.end(bytes);
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.root = `http://127.0.0.1:${this.server.address().port}${prefix}`;
    this.address = this.root + query;
    return this;
  }

  /** Stops it, as if the network had gone. */
  async close() {
    if (!this.server.listening) return;
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
  }

  /** Makes a call of the API as the device of `page`, and gives its answer or its error. */
  callFrom(page, name, fields = {}) {
    const call = async ([module, ...rest]) => (await import(module)).call(...rest).catch((error) => error);
    return page.evaluate(call, [`${this.root}sobremesa.js`, name, fields]);
  }

  /** The text of a file in the data directory of `page`, as its browser has stored it. */
  readFrom(page, name) {
    return page.evaluate(async (path) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(globalThis.indexedDB.open("sobremesa"));
      const file = await resultOf(database.transaction("files").objectStore("files").get(path));
      database.close();
      return new TextDecoder().decode(file.bytes);
    }, name);
  }
}

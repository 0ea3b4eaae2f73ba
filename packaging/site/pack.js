// Packs the page and the compiled service as OUT/site and as OUT/sobremesa.html: node pack.js COMPILED OUT [ADDRESS [RELAY]]
// Whatever a page loads has a checksum in its name, so that files of two versions cannot be mixed.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

import { toDifferences } from "../../src/site/differences.js";

const [compiled, out] = process.argv.slice(2, 4).map((folder) => resolve(folder));
/** Where the site is published, if that is known. */
const published = publicAddress(process.argv[4], "site");
/** The ntfy server that carries live games, if one does. */
const relayAddress = publicAddress(process.argv[5], "relay")?.replace(/\/$/, "") ?? "";
const source = fileURLToPath(new URL("../../src", import.meta.url));
const stage = mkdtempSync(join(tmpdir(), "sobremesa-pack-"));
const site = join(out, "site");
const paper = "#fff8ea";
/**
 * Nothing inline, and nothing from elsewhere but the relay. Safari 15 compiles WebAssembly only with 'unsafe-eval', and before 15.5 it
 * reads `child-src` in place of `worker-src`.
 */
const policy =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; worker-src 'self' blob:; child-src 'self' blob:; base-uri 'none'" +
  (relayAddress && `; connect-src 'self' ${new URL(relayAddress).origin}`);

/** The address of a folder on the web, with no query; null if none is given. Anything else ends the build. */
function publicAddress(text, whose) {
  if (!text) return null;
  if (!/^https?:\/\/[^\s"<>&?#]+$/.test(text)) {
    console.error(`The ${whose}'s address must be like https://example.org/sobremesa/, and it is: ${text}`);
    process.exit(1);
  }
  return /(\/|\.html)$/.test(text) ? text : `${text}/`;
}

/** The SHA-256 of some bytes. */
function digest(bytes, encoding) {
  return createHash("sha256").update(bytes).digest(encoding);
}

/** Writes a file of the site, and gives its name. */
function put(name, bytes) {
  writeFileSync(join(site, name), bytes);
  return name;
}

/** The same, with a checksum in the name. */
function putVersioned(file, bytes) {
  const { name, ext } = parse(file);
  return put(`${name}-${digest(bytes, "hex").slice(0, 12)}${ext}`, bytes);
}

/** What esbuild makes of a staged file and all that it imports: a `script`, and a `style` if any of them is one. */
function bundle(file, ...flags) {
  const options = ["--bundle", "--minify", "--charset=utf8", "--target=chrome100,safari15", "--log-level=error"];
  const env = { ...process.env, NODE_PATH: resolve("build/sources/node_modules") };
  const made = mkdtempSync(join(stage, "made-"));
  execFileSync("esbuild", [join(stage, file), `--outfile=${made}/all.js`, ...options, ...flags], { env });
  const [script, style] = readdirSync(made)
    .sort()
    .reverse()
    .map((name) => readFileSync(join(made, name), "utf8"));
  return { script, style };
}

/** The same as a module, given what built.d.ts declares. */
function moduleOf(entry, shipped) {
  const lines = Object.entries({ shipped, knownAnswer, relayAddress }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(stage, "site/built.js"), lines.join(""));
  return bundle(entry, "--format=esm");
}

/** The page's text, with `head` in place of its links and its script, and `tail` at the end of its body. */
function pageWith(head, tail = []) {
  return index
    .replace(/^ *<(link|script) .*\n/gm, "")
    .replace("</head>", () => `  ${head.join("\n    ")}\n  </head>`)
    .replace("</body>", () => `${tail.join("\n")}</body>`);
}

/** The files that the script fetches: [name in the code, file name, bytes]. The large ones are packed for any server. */
function largeFiles() {
  const packed = (name, bytes) => [name, `${name.replace("/", "-").replace(".table", "")}.bin`, deflateRawSync(bytes)];
  const zstd = (file) => execFileSync("zstd", ["-19", "--stdout", file], { maxBuffer: Infinity });
  const solved = join(compiled, "solved");
  const tables = readdirSync(solved, { recursive: true }).filter((name) => name.endsWith(".table"));
  return [
    ...engines.map((name) => [name, `${name}.bin`, zstd(join(compiled, `${name}.wasm`))]),
    ["unpacker", "unpacker.wasm", readFileSync(join(compiled, "unpacker.wasm"))],
    ["worker", "worker.js", Buffer.from(workerSource)],
    packed("book", readFileSync(join(source, "connect4/solver/book-7x6.bin"))),
    ...tables.map((name) => packed(name, toDifferences(readFileSync(join(solved, name))))),
  ];
}

/** Writes what lets the site be added to a home screen, and gives the names of the manifest and the icons. */
function putManifest() {
  const icons = [192, 512].map((side) => {
    const inner = String(side * 0.75);
    const margin = String(side / 8);
    const page = ["--page-width", side, "--page-height", side, "--left", margin, "--top", margin].map(String);
    const png = execFileSync("rsvg-convert", [...page, "-w", inner, "-h", inner, "-b", paper], { input: icon });
    return { src: put(`icon-${side}.png`, png), sizes: `${side}x${side}`, type: "image/png" };
  });
  const manifest = {
    name: "Sobremesa",
    lang: "es",
    start_url: ".",
    display: "standalone",
    background_color: paper,
    icons,
  };
  return [put("manifest.json", JSON.stringify(manifest)), ...icons.map(({ src }) => src)];
}

/** Writes the folder. */
function packSite() {
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site);
  const shipped = Object.fromEntries(
    large.map(([name, file, bytes]) => [name, { address: putVersioned(file, bytes), size: bytes.length }]),
  );
  const code = moduleOf("web/main.tsx", shipped);
  const script = putVersioned("page.js", code.script);
  const library = put("sobremesa.js", moduleOf("site/library.js", shipped).script);
  const [sheet, picture] = [putVersioned("page.css", code.style), putVersioned("icon.svg", icon)];
  const [manifest, ...icons] = putManifest();
  const page = pageWith([
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<meta property="og:image" content="${published ? new URL(icons[1], published) : icons[1]}" />`,
    `<link rel="icon" href="${picture}" />`,
    `<link rel="apple-touch-icon" href="${icons[0]}" />`,
    `<link rel="manifest" href="${manifest}" />`,
    `<link rel="stylesheet" href="${sheet}" />`,
    `<script type="module" src="${script}"></script>`,
  ]);
  put("index.html", page);
  const checked = (...names) =>
    Object.fromEntries(names.map((name) => [name, `sha256-${digest(readFileSync(join(site, name)), "base64")}`]));
  const release = {
    page,
    files: checked(
      script,
      library,
      sheet,
      picture,
      manifest,
      icons[0],
      shipped.unpacker.address,
      shipped.worker.address,
    ),
    engines: Object.fromEntries(engines.map((name) => [name, checked(shipped[name].address)])),
  };
  release.version = digest(JSON.stringify(release), "hex").slice(0, 12);
  put("offline.js", bundle("site/offline.js", `--define:RELEASE=${JSON.stringify(release)}`).script);
}

/** Writes the one file, with the large files inside it in base 64. */
function packOneFile() {
  const shipped = Object.fromEntries(
    large.map(([name, file, bytes]) => [name, { address: `#${file}`, size: bytes.length }]),
  );
  const { script, style } = moduleOf("web/main.tsx", shipped);
  const head = [
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}" />`,
    ...(published ? [`<link rel="canonical" href="${published}" />`] : []),
    `<style>${style}</style>`,
    `<script type="module">${script}</script>`,
  ];
  const tail = large.map(
    ([, file, bytes]) => `<script type="text/plain" id="${file}">${bytes.toString("base64")}</script>`,
  );
  const wayOut = published ? `<p><a href="${published}">${published}</a></p>` : "";
  writeFileSync(
    join(out, "sobremesa.html"),
    pageWith(head, tail).replace(/<\/div>\s*<\/noscript>/, (end) => wayOut + end),
  );
}

process.on("exit", () => rmSync(stage, { recursive: true }));
cpSync(join(source, "../tsconfig.json"), join(stage, "tsconfig.json"));
for (const folder of ["web", "site", "views/words"])
  cpSync(join(source, folder), join(stage, folder), { recursive: true });
writeFileSync(join(stage, "web/state/transport.ts"), 'export * from "../../site/transport.js";\n');
cpSync(join(compiled, "service-simd.js"), join(stage, "service.cjs"));

const index = readFileSync(join(source, "web/index.html"), "utf8");
const icon = readFileSync(join(source, "web/icon.svg"));
const workerSource = bundle("site/worker.js", `--alias:compiled-service=${join(stage, "service.cjs")}`).script;
const knownAnswer = Number(readFileSync(join(compiled, "known-answer"), "utf8"));
const engines = ["service-simd", "service-plain"];
const large = largeFiles();

packSite();
packOneFile();

// The page's types, against what the service really sends: every call is made, and TypeScript is given the fields and
// the answer as literals, in which a field too many is an error as much as one that is missing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import ts from "typescript";

import { makeEveryCall } from "./support/every_call.js";
import { Server } from "./support/server.js";

const server = await new Server().start();
after(() => server.close());

/** What TypeScript finds wrong in a source that stands beside the page's types. */
function errorsIn(source) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync(`${root}tsconfig.json`, "utf8")),
    ts.sys,
    root,
  );
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === "sent.ts" ? source : readFile(name));
  const program = ts.createProgram(
    ["sent.ts", ...fileNames.filter((name) => name.endsWith("types.d.ts"))],
    options,
    host,
  );
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile("sent.ts"));
  return [...new Set(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n").slice(-400)))];
}

/** The statement that a call is as its type says. */
function claim({ name, fields, answer }) {
  return `(${JSON.stringify({ fields, answer })}) satisfies Calls["${name}"];`;
}

let made;
before(async () => (made = await makeEveryCall(server)));

test("every call's fields and answer are as its type says, and every type has been tried", () => {
  const tried = JSON.stringify(Object.fromEntries(made.map(({ name }) => [name, true])));
  assert.deepEqual(errorsIn([...made.map(claim), `(${tried}) satisfies Record<keyof Calls, true>;`].join("\n")), []);
});

test("a field that comes, goes or changes its type is noticed", () => {
  const sound = made.find(({ name }) => name === "table/move");
  const seats = sound.answer.seats.map((seat) => ({ ...seat, colour: "red" }));
  for (const change of [{ seats }, { serial: undefined }, { version: 1 }])
    assert.notDeepEqual(errorsIn(claim({ ...sound, answer: { ...sound.answer, ...change } })), []);
});

// A long history on a server: the processor time of a new server's first answers, in this build and in the release.
//
//     node bench/scale/history.js --other PROGRAM [--games 10000] [--flawless 30] [--runs 3] [MEASURE...]
//
// Each line has the milliseconds of the other program and of this one, as medians. The two take turns.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { fillConnect4, fillGenerala, writeNumbered } from "../../tests/web/support/history.js";
import { Device, Server, until } from "../../tests/web/support/server.js";

const defaults = { other: "", games: "10000", flawless: "30", runs: "3" };
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
);
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [games, flawless, runs] = [values.games, values.flawless, values.runs].map(Number);
const programs = [values.other, process.env.SOBREMESA_PROGRAM ?? "build/sobremesa"];
const token = "a".repeat(32);

/** The milliseconds that a server's threads have run. Those of a search that has ended are counted in clock ticks. */
function timeOf({ process: { pid } }) {
  const threads = readdirSync(`/proc/${pid}/task`).map((id) =>
    readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"),
  );
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  return Math.max(
    threads.reduce((sum, line) => sum + parseInt(line) / 1e6, 0),
    10 * (user + system),
  );
}

/** Starts the server, and gives a function that makes the host's calls, each of which must succeed. */
async function hostOf(server) {
  const device = new Device(await server.start(), server.hostAddress);
  device.cookie += `; sobremesa_device=${token}`;
  await device.call("progress");
  return async (name, fields) => {
    const answer = await device.call(name, fields);
    assert.equal(answer.status, 200, answer.message);
    return answer;
  };
}

/** Prints the times that `work` takes. It gets the host's calls, whether the program is ours, and a count from 1. */
async function compare(label, server, work, rounds = runs) {
  const times = programs.map(() => []);
  for (let run = 0; run < 2 * rounds; run++) {
    server.program = programs[run % 2];
    const call = await hostOf(server);
    const start = timeOf(server);
    await work(call, run % 2 === 1, run + 1);
    times[run % 2].push(timeOf(server) - start);
    await server.kill();
  }
  console.log(`${label}: ${times.map((each) => each.sort((a, b) => a - b)[rounds >> 1].toFixed(1)).join(" ")}`);
}

/** Seats the host at every game of a shelf. */
function seatHost(shelf) {
  writeNumbered(join(shelf, "seats"), games, () => ({ version: 1, holders: [token, token], nicks: ["", ""] }));
}

/** The calls of the first screen. The release's makes one. */
async function firstScreen(call, isOurs) {
  const own = isOurs ? (await call("tables", { most: 11 })).tables : [];
  const { tables, finished } = await call("tables", { finished: true, ...(isOurs && { most: 0 }) });
  assert.ok(own.length + tables.length + finished.length >= 10);
  for (const game of isOurs ? ["conecta4", "generala"] : []) await call(`${game}/today`, { nick: "Ana" });
}

/** A saved game on 10x10 in which Ana took every hint, against level 2. */
async function flawlessGame(server) {
  const call = await hostOf(server);
  let state = await call("conecta4/new", { nick: "Ana", level: 2 });
  while (!state.ending) {
    const { table } = state;
    const { column } = await call("table/advice", { table, version: state.version });
    const { version } = await call("table/show", { table }); // The first hint makes it a practice game.
    await call("table/move", { table, version, action: "drop", column });
    await until(async () => (state = await call("table/show", { table })).may_move || state.ending, { every: 50 });
  }
  await server.kill();
  return JSON.parse(server.read(server.files().find((file) => file.endsWith("done/1.json"))));
}

const measures = {
  async exercise(server) {
    const game = await flawlessGame(server);
    const shelf = fillConnect4(server, flawless, (number) => ({ ...game, version: 1, id: undefined, seed: number }));
    const afresh = (work) => (call) => (rmSync(join(shelf, "notebook.json"), { force: true }), work(call));
    await compare(
      "one review",
      server,
      afresh((call) => call("conecta4/review", { nick: "Ana", game: 1 })),
      1,
    );
    const practise = async (call) =>
      assert.match((await call("conecta4/exercise", { nick: "Ana" })).exercise, /^puzzle/);
    await compare("the first exercise", server, afresh(practise), 1);
  },

  async finished(server) {
    seatHost(fillGenerala(server, games));
    await compare("standings", server, async (call) => {
      const { standings } = await call("generala/standings");
      assert.equal(
        standings.reduce((sum, line) => sum + line.games, 0),
        2 * games,
      );
    });
    await compare("the first screen, finished games", server, firstScreen);
  },

  async unfinished(server) {
    seatHost(fillGenerala(server, games, { turns: 10 }));
    await compare("the first screen, unfinished games", server, firstScreen);
  },

  async deleting(server) {
    fillConnect4(server, games);
    server.terminal(["conecta4"], `Ana\nborrar ${games}\ns\n0\n`); // It writes the totals.
    await compare("deleting a game", server, (call, _, run) => call("table/delete", { table: `conecta4/${run}/Ana` }));
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(measures)) {
  const server = new Server();
  // The release has no keys, and takes any caller on this machine for its host.
  mkdirSync(join(server.folder, ".sobremesa"));
  writeFileSync(join(server.folder, ".sobremesa/web-key"), `${"b".repeat(32)}\n`);
  await measures[name](server).finally(() => server.close());
}

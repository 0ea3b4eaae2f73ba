// A school's worth of players: how long the real program takes over a folder of 10,000, one of whom has 100,000 games.
//
//     node bench/scale/scale.js [--players 10000] [--games 100000] [--runs 21]
//
// Each time in the terminal is that of a whole run of the program, from its start to its end. The baseline is `cat`
// of the players' files, without the saved games. All take turns, with the files in the system's cache.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";

import { Device, Server } from "../../tests/web/support/server.js";

const defaults = { players: "10000", games: "100000", runs: "21" };
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
);
const { values } = parseArgs({ options });
const [players, games, runs] = [values.players, values.games, values.runs].map(Number);
const server = new Server();
const veteran = "Veterana";

/** Logs in, plays a ranked game by resigning it, and leaves. */
const playOneGame = (nick) => server.terminal(["conecta4"], `${nick}\n6\nrendirse\ns\n0\n`);
/** Reads these files, and throws their bytes away. */
const cat = (names) => assert.equal(spawnSync("cat", names, { cwd: server.folder, stdio: "ignore" }).status, 0);
/** A player's statistics. */
const statisticsOf = (nick) => JSON.parse(server.terminal(["conecta4", "stats", nick, "--json"]).stdout);

/** The lines of some results, which differ with `salt`. */
function resultLines(count, salt) {
  return Array.from(
    { length: count },
    (_, game) => `${"gpgep"[(game * game + salt * game) % 5]},${4 + ((game + salt) % 30)}\n`,
  ).join("");
}

/** Fills the folder with copies of what the program writes for one game. Half the nicks have an accent. */
function fillFolder() {
  playOneGame(veteran);
  const lastGame = readFileSync(join(server.folder, `${veteran}_ultimapartida.dat`));
  for (let player = 1; player < players; player++) {
    const start = join(server.folder, `${["Lucía", "Mateo", "Iñaki", "Carmen"][player % 4]} ${player}`);
    writeFileSync(`${start}_resultados.txt`, resultLines(1 + (player % 40), player));
    writeFileSync(`${start}_configuracion.txt`, "7\n6\n");
    writeFileSync(`${start}_ultimapartida.dat`, lastGame);
  }
  appendFileSync(join(server.folder, `${veteran}_resultados.txt`), resultLines(games - 1, 0));
  const saved = server.files().find((file) => file.endsWith("done/1.json"));
  const text = server.read(saved);
  for (let game = 2; game <= games; game++) writeFileSync(join(server.folder, dirname(saved), `${game}.json`), text);
  spawnSync("sync");
}

/** The median milliseconds of each job, by its name. */
async function medianTimes(jobs) {
  const times = Object.keys(jobs).map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, job] of Object.values(jobs).entries()) {
      const start = performance.now();
      await job();
      times[index].push(performance.now() - start);
    }
  }
  return Object.keys(jobs).map((name, index) => [name, times[index].sort((a, b) => a - b)[runs >> 1]]);
}

/** Checks that every game was counted, and that an edit by hand is noticed at once. */
function checkResults() {
  assert.equal(statisticsOf(veteran).games, games + runs);
  writeFileSync(join(server.folder, "Mateo 1_resultados.txt"), "g,1\n");
  server.terminal(["conecta4"], `${veteran}\n5\n0\n`);
  assert.match(server.read("ranking.txt"), /^Mateo 1,/);
}

try {
  fillFolder();
  const names = readdirSync(server.folder).filter((name) => !name.startsWith("."));
  const results = names.filter((name) => name.endsWith("_resultados.txt"));
  const device = new Device(await server.start());
  const medians = await medianTimes({
    "cat of the folder": () => cat(names),
    "cat of the results alone": () => cat(results),
    "logging in": () => server.terminal(["conecta4"], `${veteran}\n0\n`),
    "logging in on the page": async () =>
      assert.equal((await device.call("conecta4/player", { nick: veteran })).status, 200),
    "logging in, and statistics": () => server.terminal(["conecta4"], `${veteran}\n3\n0\n`),
    "logging in, and the top 10": () => server.terminal(["conecta4"], `${veteran}\n5\n0\n`),
    "logging in, and saving a result": () => playOneGame(veteran),
  });
  checkResults();
  console.log(`${players} players in ${names.length} files, and ${games} games for one; medians of ${runs} runs`);
  for (const [name, time] of medians) {
    console.log(
      `${name.padEnd(32)}${time.toFixed(0).padStart(5)} ms${(time / medians[0][1]).toFixed(2).padStart(7)} × cat`,
    );
  }
} finally {
  await server.close();
}

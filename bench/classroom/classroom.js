// A classroom: many games against the computer at once, each with one player and four watchers.
//
//     node bench/classroom/classroom.js [--games 40] [--seconds 30]
//
// Half the tables play Conecta 4 and half Generala, at levels 1 to 5 in turn. A player moves about a second after the
// turn comes. At the end the server is killed and started again, to see that every acknowledged move was saved.
import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, renameSync, writeSync } from "node:fs";
import { connect } from "node:net";
import { getPriority } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { Device, Server, until } from "../../tests/web/support/server.js";

const streamsPerGame = 5;
const options = { games: { type: "string", default: "40" }, seconds: { type: "string", default: "30" } };
const { games, seconds } = parseArgs({ options }).values;
const server = await new Server().start([]);
/** Where the bytes of every stream arrive. */
const arrivals = Buffer.alloc(65536);
const waits = [];
let refused = 0;

/** One of the items. */
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** The median, the 99th percentile and the longest of some times. */
function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, longest ${at(1)} ms`;
}

/** A number that grows with each move of a game. */
function progressOf({ board, round, player, roll }) {
  return board ? board.discs.length : (round * 2 + player) * 4 + roll;
}

/** A legal move. */
function anyMove({ board, phase, dice, sheet }) {
  if (board) return { action: "drop", column: pick(board.open) };
  if (phase !== "row") return { action: "roll", keep: dice.slice(0, 2).join("") };
  return { action: "score", row: pick(sheet.rows.filter((row) => row.offer !== null)).label };
}

/** What must outlive a state that the server has acknowledged. */
const receiptFor = (state) => ({ serial: state.serial, progress: progressOf(state) });

/**
 * Opens a table's stream, whose latest `state()` is parsed only when it is asked for. One thread stands in for 2,000
 * browsers, and its delays count as the server's, so it reads bare sockets and keeps no parsed state.
 */
async function watch(device, table) {
  let status;
  let latest;
  let unread = Buffer.alloc(0);
  const callback = (count) => {
    unread = Buffer.concat([unread, arrivals.subarray(0, count)]);
    status ??= /^HTTP\S+ (\d{3})/.exec(unread)?.[1];
    for (let end; (end = unread.indexOf("\n\n")) >= 0; unread = unread.subarray(end + 2)) {
      const start = unread.subarray(0, end).indexOf("data: ");
      if (start >= 0) latest = unread.subarray(start + "data: ".length, end);
    }
  };
  const socket = connect({ host: "127.0.0.1", port: server.port, onread: { buffer: arrivals, callback } });
  const path = `/api/events?table=${encodeURIComponent(table)}`;
  socket.on("error", () => {});
  socket.write(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\nCookie: ${device.cookie}\r\n\r\n`);
  if ((await until(() => status)) !== "200") throw new Error(`The stream was refused with ${status}`);
  await until(() => latest);
  return { state: () => JSON.parse(latest.toString()), close: () => socket.destroy() };
}

/** Opens the table of pupil `index`, with its streams. */
async function openTable(index, player) {
  const level = 1 + (index % 5);
  const state = await (index % 2 === 0
    ? player.call("conecta4/new", { nick: `Alumno ${index}`, level })
    : player.call("generala/new", { seats: [{}, { level }] }));
  if (state.status !== 200) throw new Error(state.message);
  const watchers = await Promise.all(Array.from({ length: streamsPerGame }, () => watch(player, state.table)));
  return { name: state.table, watchers, acknowledged: receiptFor(state) };
}

/** Plays until `deadline`, game after game. */
async function play(pupil, deadline) {
  for (await sleep(1000 * Math.random()); Date.now() < deadline; await sleep(500 + 1000 * Math.random())) {
    const table = pupil.tables.at(-1);
    const state = table.watchers[0].state();
    if (state.ending) {
      for (const watcher of table.watchers) watcher.close();
      pupil.tables.push(await openTable(pupil.index, pupil.device));
    } else if (state.may_move && state.serial >= table.acknowledged.serial) {
      const start = performance.now();
      const answer = await pupil.device.move(state, anyMove(state));
      waits.push(performance.now() - start);
      if (answer.status === 200) table.acknowledged = receiptFor(answer);
      else refused++;
    }
  }
}

/** The baseline: how long the same disk takes to replace a small file durably, as each move must. */
function bareSaves() {
  return Array.from({ length: 200 }, () => {
    const start = performance.now();
    const [file, folder] = [openSync(join(server.folder, "draft"), "w"), openSync(server.folder)];
    writeSync(file, "x".repeat(300));
    fsyncSync(file);
    renameSync(join(server.folder, "draft"), join(server.folder, "baseline"));
    fsyncSync(folder);
    [file, folder].forEach((descriptor) => closeSync(descriptor));
    return performance.now() - start;
  });
}

/** The ticks of all the cores so far, and how many of them a virtual machine's host gave to others. See proc(5). */
function coreTicks() {
  const ticks = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).slice(1).map(Number);
  return { all: ticks.reduce((sum, each) => sum + each), stolen: ticks.at(-1) };
}

/** The milliseconds that the server's threads have run: those that answer, and those of low priority, which search. */
function serverTimes() {
  const times = { answering: 0, searching: 0 };
  for (const id of readdirSync(`/proc/${server.process.pid}/task`)) {
    const read = (name) => readFileSync(`/proc/${server.process.pid}/task/${id}/${name}`, "utf8").split(" ");
    times[Number(read("stat")[18]) > getPriority() ? "searching" : "answering"] += Number(read("schedstat")[0]) / 1e6;
  }
  return times;
}

/** How many of the tables have lost an acknowledged move, after a crash. */
async function lostAfterCrash(tables) {
  await server.kill();
  await server.start([]);
  let lost = 0;
  for (const { name, acknowledged } of tables) {
    const device = new Device(server);
    let saved;
    await until(async () => (saved = await device.call("table/show", { table: name })).status < 429);
    if (!(progressOf(saved) >= acknowledged.progress)) lost++;
    device.agent.destroy();
  }
  return lost;
}

try {
  server.terminal(["generala", "solve"]);
  console.log(`a bare save: ${summary(bareSaves())}`);
  const pupils = [];
  for (let index = 0; index < Number(games); index++) {
    const device = new Device(server);
    await until(async () => (await device.call("tables")).status === 200);
    pupils.push({ index, device, tables: [await openTable(index, device)] });
  }
  const deadline = Date.now() + 1000 * Number(seconds);
  const before = performance.eventLoopUtilization();
  const ticksBefore = coreTicks();
  const timesBefore = serverTimes();
  await Promise.all(pupils.map((pupil) => play(pupil, deadline)));
  const busy = 100 * performance.eventLoopUtilization(before).utilization;
  const ticks = coreTicks();
  const perMove = Object.entries(serverTimes()).map(
    ([work, time]) => `${work} ${((time - timesBefore[work]) / waits.length).toFixed(2)} ms`,
  );
  const stolen = (100 * (ticks.stolen - ticksBefore.stolen)) / (ticks.all - ticksBefore.all);
  await sleep(500);
  const behind = pupils
    .map((pupil) => pupil.tables.at(-1))
    .flatMap(({ watchers, acknowledged }) =>
      watchers.filter(({ state }) => state().serial < acknowledged.serial),
    ).length;
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1]);
  const lost = await lostAfterCrash(pupils.flatMap((pupil) => pupil.tables));
  const quick = (100 * waits.filter((wait) => wait <= 20).length) / waits.length;
  console.log(`${games} games, ${games * streamsPerGame} streams, ${waits.length} moves: ${summary(waits)}`);
  console.log(`within 20 ms: ${quick.toFixed(1)}%; peak memory: ${Math.round(peak / 1024)} MB`);
  console.log(`the server's processor time for each move: ${perMove.join(", ")}`);
  console.log(`the clients' thread was busy ${busy.toFixed(0)}% of the time, and the host took ${stolen.toFixed(1)}%`);
  console.log(`moves refused: ${refused}; streams behind: ${behind}; games that lost a move: ${lost}`);
  process.exitCode = refused + behind + lost === 0 ? 0 : 1;
} finally {
  await server.close();
}

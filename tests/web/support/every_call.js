// A tour that makes every call of the API, as a host and a guest would.
import assert from "node:assert/strict";

import { Device, until } from "./server.js";

/** The server of the present tour, its host's device, a guest's, and the calls so far. */
let server, ana, luis, made;

/** Makes a call that must succeed, and notes it. */
async function call(device, name, fields = {}) {
  const start = performance.now();
  const { status, ...answer } = await device.call(name, fields);
  assert.equal(status, 200, `${name}: ${answer.message}`);
  made.push({ name, fields, answer, milliseconds: performance.now() - start });
  return answer;
}

/** Makes a call about a table as it stands. */
async function at(device, table, name, fields = {}) {
  const { version } = await until(async () => {
    const state = await call(device, "table/show", { table });
    return (state.ending || state.seats[state.player].held !== "computer") && state;
  });
  return call(device, `table/${name}`, { table, version, ...fields });
}

/** A game with the tutor, and all that can be asked of it afterwards. */
async function playConnect4() {
  const nick = "Ana";
  const position = { size: "5x4", moves: "001122" };
  await call(ana, "conecta4/player", { nick, size: "5x4", level: 3 });
  const { table, number } = await call(ana, "conecta4/new", { nick, level: 3, tutor: true, ...position });
  for (const fields of [{}, { action: "drop", column: 3 }, { action: "drop", column: 4 }])
    await at(ana, table, "advice", fields);
  await at(ana, table, "move", { action: "drop", column: 4 });
  await at(ana, table, "explain");
  if (!(await at(ana, table, "show")).ending) await at(ana, table, "move", { action: "resign" });
  const { link } = await at(ana, table, "link");
  await at(ana, (await call(ana, "conecta4/new", { nick, level: 3 })).table, "move", { action: "resign" });
  for (const rival of [{ rating: 400 }, { adaptive: true, tutor: true }]) {
    const rated = await call(ana, "conecta4/new", { nick: "Eva", ...rival });
    await at(ana, rated.table, "move", { action: "resign" });
  }
  await call(ana, "conecta4/ladder", { nick: "Eva" });
  await call(ana, "conecta4/game", { link });
  for (const first_look of [true, false]) await call(ana, "conecta4/review", { nick, game: number, first_look });
  for (const name of ["position", "analyze", "solve"]) await call(ana, `conecta4/${name}`, position);
  for (const name of ["player", "history", "course"]) await call(ana, `conecta4/${name}`, { nick });
  await call(ana, "conecta4/top");
  await call(ana, "conecta4/course", { nick, theme: "defence" });
  for (const text of ["3342", "....\n....\nR...\nYRY."]) await call(ana, "conecta4/read", { text, size: "7x6" });
  await call(ana, "conecta4/path", { nick });
  await call(ana, "conecta4/card", { chapter: 4, card: 1 });
  for (const fields of [position, { size: "7x6", moves: "333330" }])
    await call(ana, "conecta4/opening", { nick, ...fields });
  const daily = (await call(ana, "conecta4/today")).exercise;
  const named = ["course/defence/1", daily, "drill/1", "rehearsal"].map((exercise) => ({ exercise }));
  for (const which of [{}, { theme: "any" }, ...named]) {
    const { exercise, board } = await call(ana, "conecta4/exercise", { nick, ...which });
    for (const move of [{ column: board.open[0] }, {}]) await call(ana, "conecta4/answer", { nick, exercise, ...move });
  }
  await call(ana, "conecta4/today", { nick });
}

/** Whole games for two and for three, their reviews, and practice. */
async function playGenerala() {
  for (const seats of [
    [
      { name: "Ana", level: 0 },
      { name: "", level: 1 },
    ],
    ["Ana", "Luis", "Eva"].map((name) => ({ name, level: 0 })),
  ]) {
    let state = await call(ana, "generala/new", { seats, tutor: seats.length === 2 });
    while (!state.ending) {
      state = await at(ana, state.table, "move", { action: "roll", keep: "" });
      const move = { action: "score", row: state.sheet.rows.find(({ offer }) => offer !== null)?.label };
      if (state.round === 2) for (const fields of [{}, move]) await at(ana, state.table, "advice", fields);
      if (state.round === 2) await at(ana, state.table, "explain");
      if (!state.ending) await at(ana, state.table, "move", move);
      state = await at(ana, state.table, "show");
    }
    await call(ana, "generala/review", { game: state.number });
  }
  for (const name of ["history", "standings", "rules"]) await call(ana, `generala/${name}`);
  const { sheet } = await call(ana, "generala/exercise", { restart: true, name: "Ana" });
  await call(ana, "generala/exercise", { again: true });
  await call(ana, "generala/answer", { row: sheet.rows.findLast(({ offer }) => offer !== null).label });
  await call(ana, "generala/exercise", { name: "Ana" });
  await call(ana, "generala/answer");
  const { parts } = await call(ana, "generala/course", { nick: "Ana" });
  for (const { exercise } of [parts[0].rules[0], await call(ana, "generala/today")])
    for (const answer of [{}, { give_up: true }])
      await call(ana, "generala/task", { nick: "Ana", exercise, ...answer });
  await call(ana, "generala/today", { nick: "Ana", pupil: "Ana" });
}

/** Sheets that are doubtful, finished or to be corrected. */
async function loadSheets() {
  const seats = ["Ana", "Luis"].map((name) => ({ name, level: 0 }));
  const sheetOf = (cells) => `jugada,j1,j2\n${[..."EFPG123456"].map((row) => `${row},${cells(row)}\n`).join("")}`;
  const [begun, over] = [
    sheetOf((row) => (row === "E" ? "20,25" : "0,0")),
    sheetOf((row) => (row === "E" ? "20,0" : "0,0")),
  ];
  await call(ana, "generala/doubt", { seats, sheet: begun });
  for (const name of ["doubt", "new"]) await call(ana, `generala/${name}`, { seats, sheet: over, zeros_open: false });
  const { number } = await call(ana, "generala/new", { seats, sheet: begun, zeros_open: true, real_dice: true });
  await call(ana, "generala/corrections", { game: number, player: 0, row: "E" });
}

/** Two devices at one table, with every kind of request between them. */
async function shareTable() {
  const { table } = await call(ana, "conecta4/new", { nick: "Ana", level: 0, remote: true });
  await at(luis, table, "sit", { seat: 1, nick: "Luis" });
  const watchers = [await ana.watch(table), await luis.watch(table)];
  await at(ana, table, "move", { action: "drop", column: 0 });
  await at(ana, table, "move", { action: "undo" });
  await at(luis, table, "decline");
  await luis.call("table/delete", { table });
  await at(new Device(server), table, "show", { nick: "Luis" });
  await at(new Device(server), table, "sit", { seat: 1, claim: true });
  await at(luis, table, "leave", { seat: 1 });
  await at(ana, table, "here", { tab: "one" });
  await call(ana, "tables", { finished: true });
  await at(ana, table, "delete");
  for (const watcher of watchers) watcher.close();
  await call(ana, "invite", { fragment: "/", origin: "https://example.org" });
  await call(ana, "qr", { text: "https://example.org" });
  await call(ana, "names", { typed: [{ name: "Luiz" }, { name: "Zoe" }] });
  await call(ana, "rename", { from: "Eva", to: "Evita" });
  await call(ana, "progress");
  await call(ana, "names/spare");
}

/** A game that travels by link, with a request open. */
async function playApart() {
  const seats = [
    { name: "Ana", level: 0 },
    { name: "", level: 0, remote: true },
  ];
  const { table } = await call(ana, "generala/new", { seats, rules: "real=never", by_link: true, hints: true });
  const { link } = await at(ana, table, "share", { live: true });
  await call(luis, "table/receive", { link });
  await at(luis, table, "sit", { nick: "Luis" });
  for (const move of [{ action: "roll", keep: "" }, { action: "score", row: "1" }, { action: "undo" }])
    await at(ana, table, "move", move);
  await call(luis, "table/receive", { link, table });
  await call(luis, "tables");
}

/** A homework and a competition of each game, from the teacher's side and a pupil's. */
async function teachClass() {
  for (const { game, lessons } of (await call(ana, "class/list")).games) {
    const common = { game, title: "2.º B", names: "Eva\nLuis\nZoe" };
    const { homework } = await call(ana, "homework/set", { ...common, lessons: lessons[0]?.value, puzzles: 1 });
    const pupil = { homework, name: "Luis" };
    await call(luis, "homework/open", { ...pupil, begin: true });
    for (const step of [undefined, "?"]) await call(luis, "homework/exercise", { ...pupil, number: 0, step });
    await call(ana, "homework/collect", { link: (await call(luis, "homework/open", pupil)).hand_in });
    await call(ana, "homework/results", { homework });
    const { league } = await call(ana, "league/new", { ...common, format: "swiss" });
    await call(ana, "league/change", { league, action: "pair" });
    await call(luis, "league/join", { league, name: "Olga" });
    await call(luis, "league/play", { league, name: "Olga" });
    await call(ana, "league/change", { league, action: "leave", who: "Olga" });
    await call(luis, "league/show", { league });
    await call(ana, "class/list");
    await call(ana, "class/delete", { id: league });
  }
}

/** Tours a running server. Gives each call's `name`, `fields`, `answer` and `milliseconds`. */
export async function makeEveryCall(toured) {
  [server, ana, luis, made] = [toured, new Device(toured, toured.hostAddress), new Device(toured), []];
  for (const scenario of [playConnect4, playGenerala, loadSheets, shareTable, playApart, teachClass]) await scenario();
  return made;
}

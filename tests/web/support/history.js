// A long history, written as every release can read one: games of random legal moves, the same for the same number.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const family = ["Ana", "Luis", "Eva", "Íñigo", "Abuela", "Tomás"];

/** A function that draws a whole number below its argument, in a sequence that follows from `seed`. */
function drawing(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** The fields that every saved game begins with. A game begins every ten minutes. */
function heading(number) {
  const started = new Date(Date.UTC(2026, 0, 1) + 600_000 * number).toISOString().slice(0, 16).replace("T", " ");
  return { version: 1, started };
}

/** A saved game of Generala between two of the `players`, after so many `turns` of its twenty. */
export function generalaGame(number, { turns = 20, players = family } = {}) {
  const draw = drawing(number);
  const rolled = (kept) => [...kept, ...Array.from({ length: 5 - kept.length }, () => 1 + draw(6))].sort();
  const moves = [];
  for (let turn = 0; turn < turns; turn++) {
    let dice = rolled([]);
    while (dice[0] === dice[4]) dice = rolled([]); // A Generala Real would end the game.
    moves.push(`roll ${dice.join("")}`);
    for (let rolls = draw(4) > 0 ? 2 : 1; rolls > 0; rolls--) {
      const kept = dice.slice(0, 1 + draw(4));
      dice = rolled(kept);
      moves.push(`keep ${kept.join("")}`, `roll ${dice.join("")}`);
    }
    moves.push(`score ${"EFPG123456"[turn >> 1]}`);
  }
  const seats = [0, 1 + draw(players.length - 1)].map((gap) => ({
    name: players[(number + gap) % players.length],
    level: 0,
  }));
  return {
    ...heading(number),
    seats,
    doble: false,
    ace_straight: false,
    real_dice: false,
    tutor: false,
    seed: number,
    resigned: false,
    moves,
  };
}

/** A practice game of Conecta 4 on 7x6, which somebody has won or the `nick` has given up. */
export function connect4Game(number, nick) {
  const draw = drawing(number);
  const columns = Array.from({ length: 7 }, () => []);
  const hasFour = (column, row, side) =>
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].some(([across, up]) =>
      [-3, -2, -1, 0, 1, 2, 3]
        .map((step) => Number(columns[column + step * across]?.[row + step * up] === side))
        .join("")
        .includes("1111"),
    );
  let moves = "";
  let isWon = false;
  while (!isWon && moves.length < 30) {
    const column = draw(7);
    if (columns[column].length === 6) continue;
    isWon = hasFour(column, columns[column].push(moves.length % 2) - 1, moves.length % 2);
    moves += column;
  }
  const settings = {
    nick,
    size: "7x6",
    rival_began: false,
    level: 1,
    seed: number,
    given_moves: 0,
    helped: true,
    tutor: false,
  };
  return { ...heading(number), ...settings, resigned: !isWon, moves };
}

/** Writes `count` files, `1.json` and on, in a `folder`. `fieldsOf` gives each one's fields by its number. */
export function writeNumbered(folder, count, fieldsOf) {
  mkdirSync(folder, { recursive: true });
  for (let number = 1; number <= count; number++)
    writeFileSync(join(folder, `${number}.json`), `${JSON.stringify(fieldsOf(number))}\n`);
}

/** Gives a server's folder `count` finished games of Generala, and gives their shelf. */
export function fillGenerala(server, count, options = {}) {
  const shelf = join(server.folder, ".sobremesa/generala");
  writeNumbered(join(shelf, (options.turns ?? 20) < 20 ? "open" : "done"), count, (number) =>
    generalaGame(number, options),
  );
  return shelf;
}

/** The same for Ana's practice games of Conecta 4, or for those that `gameOf` gives. She must be its first player. */
export function fillConnect4(server, count, gameOf = connect4Game) {
  server.terminal(["conecta4"], "Ana\nnivel 1\n0\n");
  const notebook = join(
    server.folder,
    server.files().find((file) => file.endsWith("notebook.json")),
  );
  const shelf = dirname(notebook);
  rmSync(notebook);
  writeNumbered(join(shelf, "done"), count, (number) => gameOf(number, "Ana"));
  return shelf;
}

// The score pad of a table with real dice: writing a cell, correcting one, and noting what was rolled.
import { button, h } from "../parts/dom.js";
import { field, numbers, select } from "../parts/forms.js";
import { ask } from "../parts/notices.js";
import { isSeated } from "../parts/seats.js";
import { t } from "../parts/words.js";
import { die } from "./dice.js";
import { rowName } from "./sheet.js";

/** @typedef {import("../parts/table.js").Table<GeneralaState>} PadTable */

/** Asks for the points of a row, among those that dice can give. @param {string} name @param {SheetRow} row */
function askPoints(name, row) {
  const choices = row.possible.map((points) => /** @type {[string, number]} */ ([String(points), points]));
  return ask(`${name} · ${rowName(row.label)}`, h("p", {}, t("page.how_many")), choices);
}

/** Ends the turn with a row and its points. @param {PadTable} table @param {SheetRow} row */
async function write(table, row) {
  const { version, sheet, player } = table.state;
  const points = await askPoints(sheet.names[player], row);
  if (points !== null) await table.move({ action: "write", row: row.label, points, version });
}

/**
 * Changes a written cell's points, or moves it to an open row.
 * @param {PadTable} table
 * @param {SheetRow} row
 * @param {number} player
 */
async function correct(table, row, player) {
  const { version, sheet } = table.state;
  const rows = sheet.rows.filter((each) => each.label === row.label || each.cells[player] === null);
  const list = select(
    {},
    rows.map((each, index) => [index, rowName(each.label)]),
    rows.findIndex((each) => each.label === row.label),
  );
  if (!(await ask(t("page.correct"), field(t("page.row"), list), [[t("page.next"), true]]))) return;
  const to = rows[Number(list.value)];
  const points = await askPoints(sheet.names[player], to);
  if (points !== null) await table.move({ action: "correct", player, row: row.label, to: to.label, points, version });
}

/**
 * The button of a cell that can be written or corrected.
 * @param {PadTable} table
 * @param {SheetRow} row
 * @param {number} player
 */
export function padCell(table, row, player) {
  const { state } = table;
  const points = row.cells[player];
  const words = { name: state.sheet.names[player], row: rowName(row.label), points: points ?? 0 };
  const key = `cell-${row.label}-${player}`;
  if (points !== null) {
    return (
      isSeated(state.seats) &&
      button(points, () => correct(table, row, player), {
        key,
        class: "written",
        "aria-label": t("page.correct_cell", words),
      })
    );
  }
  const isDue = state.may_move && player === state.player;
  return (
    isDue &&
    button("+", () => write(table, row), { key, class: "offer nothing", "aria-label": t("page.write_cell", words) })
  );
}

/** Asks for the dice that have just been rolled, a tap for each. @param {PadTable} table */
export async function noteDice(table) {
  const { version, kept, roll } = table.state;
  const count = 5 - kept.length;
  const typed = h("input", {
    inputmode: "numeric",
    required: true,
    pattern: `[1-6]{${count}}`,
    maxlength: count,
    title: t("page.dice_format", { count }),
    autocomplete: "off",
  });
  const which = select({}, numbers(1, 3), 1);
  /** @param {number} face */
  const add = (face) => (typed.value = (typed.value + face).slice(-count));
  const content = [
    h(
      "div",
      { class: "dice keypad" },
      [1, 2, 3, 4, 5, 6].map((face) => button(die(face), () => add(face), { class: "slot", "aria-label": face })),
    ),
    h("div", { class: "pair" }, field(t("page.dice"), typed), roll === 0 && field(t("page.which_roll"), which)),
  ];
  if (
    await ask(roll === 0 ? t("page.note_dice") : t("pad.prompt_again", { count }), content, [[t("page.note"), true]])
  ) {
    await table.move({ action: "note", dice: typed.value, roll: roll === 0 ? Number(which.value) : null, version });
  }
}

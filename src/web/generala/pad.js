// The score pad of a table with real dice: writing a cell, correcting one, and noting what was rolled.
import { call } from "../parts/api.js";
import { button, h } from "../parts/dom.js";
import { field, select, strip } from "../parts/forms.js";
import { ask, toast } from "../parts/notices.js";
import { isSeated } from "../parts/seats.js";
import { t } from "../parts/words.js";
import { die } from "./dice.js";
import { rowName } from "./sheet.js";

/** @typedef {import("../parts/table.js").Table<GeneralaState>} PadTable */
/** @typedef {Pick<SheetRow, "label" | "writable">} WritableRow */

/** Asks for the points of a row, among those that the rules allow. @param {string} name @param {WritableRow} row */
function askPoints(name, { label, writable = [] }) {
  const choices = writable.map((points) => /** @type {[string, number]} */ ([String(points), points]));
  return ask(`${name} · ${rowName(label)}`, h("p", {}, t("page.how_many")), choices);
}

/** Ends the turn with a row and its points. @param {PadTable} table @param {string} label */
async function write(table, label) {
  const { version, sheet, player } = table.state;
  const points = await askPoints(sheet.names[player], sheet.rows.filter((row) => row.label === label)[0]);
  if (points !== null) await table.move({ action: "write", row: label, points, version });
}

/**
 * Changes a written cell's points, or moves it to an open row.
 * @param {PadTable} table
 * @param {string} row
 * @param {number} player
 */
async function correct(table, row, player) {
  const { version, sheet, number } = table.state;
  /** @type {{rows: WritableRow[]}} */
  const { rows } = await call("generala/corrections", { game: number, player, row }, table.signal);
  if (rows.length === 0) return toast(t("page.cannot_correct"));
  const list = select(
    {},
    rows.map((each, index) => [index, rowName(each.label)]),
    rows.findIndex((each) => each.label === row),
  );
  if (!(await ask(t("page.correct"), field(t("page.row"), list), [[t("page.next"), true]]))) return;
  const to = rows[Number(list.value)];
  const points = await askPoints(sheet.names[player], to);
  if (points !== null) await table.move({ action: "correct", player, row, to: to.label, points, version });
}

/**
 * The button of a cell that can be written or corrected.
 * @param {PadTable} table
 * @param {SheetRow} row
 * @param {number} player
 */
export function padCell(table, { label, cells }, player) {
  const { state } = table;
  const points = cells[player];
  const words = { name: state.sheet.names[player], row: rowName(label), points: points ?? 0 };
  const key = `cell-${label}-${player}`;
  if (points !== null) {
    return (
      isSeated(state.seats) &&
      button(points, () => correct(table, label, player), {
        key,
        class: "written",
        "aria-label": t("page.correct_cell", words),
      })
    );
  }
  const isDue = state.may_move && player === state.player;
  return (
    isDue &&
    button("+", () => write(table, label), { key, class: "offer nothing", "aria-label": t("page.write_cell", words) })
  );
}

/** The choice of the roll that left the dice. None is chosen at first, since the first one earns a bonus. */
function whichRoll() {
  const choices = [t("page.first_roll"), t("page.second_roll"), t("page.third_roll")];
  const element = strip(
    t("page.which_roll"),
    "roll",
    choices.map((label, index) => [index + 1, label]),
    0,
  );
  for (const radio of element.querySelectorAll("input")) radio.required = true;
  return element;
}

/** Asks for the dice that have just been rolled, typed or with a tap for each. @param {PadTable} table */
export async function noteDice(table) {
  const { version, kept, roll } = table.state;
  const count = 5 - kept.length;
  const typed = h("input", {
    inputmode: "numeric",
    required: true,
    pattern: `\\W*(([1-6]\\W*){${count}}|([1-6]\\W*){5})`,
    title: t("page.dice_format", { count }),
    autocomplete: "off",
  });
  const digits = () => typed.value.replace(/\D/g, "");
  /** @param {number} face */
  const add = (face) => (typed.value = (digits() + face).slice(-count));
  const which = roll === 0 ? whichRoll() : null;
  const content = [
    h(
      "div",
      { class: "dice keypad" },
      [1, 2, 3, 4, 5, 6].map((face) => button(die(face), () => add(face), { class: "slot", "aria-label": face })),
    ),
    field(t("page.dice"), typed),
    which,
  ];
  if (await ask(which ? t("page.note_dice") : t("pad.prompt_again", { count }), content, [[t("page.note"), true]])) {
    const number = which && Number(which.querySelector(":checked")?.getAttribute("value"));
    await table.move({ action: "note", dice: digits(), roll: number, version });
  }
}

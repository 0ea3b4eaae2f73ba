// What a table of Generala says of its state, and what becomes of its dice from one state to the next.
import { cheer } from "../parts/cheer";
import { sound } from "../parts/sounds";
import { isSpare } from "../state/people";
import { type Key, t } from "../state/words";
import { awaitedAt, isCheered } from "../table/holders";
import { keeping, rolled, type Slot } from "./tray";

/** Whose turn it is, or how the game ended. */
export function statusOf({ ending, seats, player, may_move, settings }: GeneralaState) {
  const { name, held } = seats[player];
  const isAloneHere = seats.filter((seat) => seat.held === "you").length === 1;
  if (!ending && held === "you" && isAloneHere && !settings.real_dice) return t("page.your_turn");
  return ending ?? (held === "free" && !may_move ? awaitedAt(seats[player]) : t("page.turn_of", { name }));
}

/** What the player should do now or, between turns, what has just happened. */
export function guidance({ may_move, phase, last, event, roll, settings }: GeneralaState) {
  if (may_move && phase === "keep") return t("page.tap_dice");
  if (may_move && phase === "row") return t("page.pick_row");
  if (roll === 0 && (event || last)) return event ?? last?.text;
  return may_move ? t(settings.real_dice ? "page.pad_help" : "page.roll_to_begin") : "";
}

/** What tells one roll from another. */
function rollOf({ round, player, roll, dice, ending }: GeneralaState) {
  return [round, player, roll, dice, ending !== null].join();
}

/** What a screen reader says of a new state, if anything. */
export function newsOf(state: GeneralaState, before: GeneralaState) {
  if (rollOf(state) === rollOf(before))
    return state.version !== before.version && state.phase === before.phase ? state.event : null;
  const cellsOf = ({ sheet }: GeneralaState) => sheet.rows.map((row) => row.cells).join();
  const hasTurnEnded = cellsOf(state) !== cellsOf(before) || state.ending !== null || state.event !== null;
  const roll =
    state.roll > 0 && !state.ending && t("generala.throw", { roll: state.roll, dice: state.dice.join(", ") });
  return [hasTurnEnded && (state.event ?? state.last?.text), (hasTurnEnded || !roll) && statusOf(state), roll]
    .filter(Boolean)
    .join(" ");
}

/** Rattles a new roll, and celebrates a person's generala or win. */
export function react(state: GeneralaState, before: GeneralaState) {
  const { seats, winners, ending, last, roll } = state;
  const celebrate = (key: Key, nameless: Key, names: string[]) =>
    cheer(t(names.length === 1 && isSpare(names[0]) ? nameless : key, { name: names.join(", ") }));
  const cheered = winners.map((seat) => seats[seat]).filter((seat) => isCheered(seat, seats));
  const hasScored =
    last && last.text !== before.last?.text && state.sheet.totals[last.player] > before.sheet.totals[last.player];
  if (ending && !before.ending && cheered.length > 0)
    celebrate(
      winners.length > 1 ? "cheer.ties" : "cheer.wins",
      "cheer.you_win",
      cheered.map(({ name }) => name),
    );
  else if (hasScored && last.row.startsWith("G") && seats[last.player].held !== "computer")
    celebrate("cheer.generala", "cheer.your_generala", [seats[last.player].name]);
  else if (roll > 0 && !ending && rollOf(state) !== rollOf(before)) sound("rattle");
}

/** The tray with a state's dice. Between turns, those of the last one stay in sight. */
export function trayAt(tray: Slot[], state: GeneralaState, before?: GeneralaState) {
  const { roll, dice, kept, last, phase } = state;
  if (before && rollOf(state) === rollOf(before)) return phase === before.phase ? tray : keeping(tray, kept);
  const lastDiceLie = before && before.roll > 0 && roll === 0 && last?.dice.join() === before.dice.join();
  return lastDiceLie ? keeping(tray, []) : rolled(tray, roll > 0 ? dice : (last?.dice ?? []), kept);
}

// The buttons for people who come and go during a game: skipping a turn, joining late, leaving and coming back.
import { signal } from "@preact/signals";

import { Button } from "../parts/buttons";
import { confirmed, fillIn } from "../parts/dialogs";
import { settledNames } from "../parts/names";
import { t } from "../state/words";
import { LeaveButton, type Leaving, resigning } from "../table/ending";
import { isSeated } from "../table/holders";
import type { Table } from "../table/table";
import { emptySeat, SeatControls } from "./seats";

const resigningForAll: Leaving = { ...resigning, warning: "page.resign_for_all" };
const withdrawing: Leaving = {
  action: "withdraw",
  label: "page.withdraw",
  question: "page.withdraw_asks",
  warning: "page.withdraw_note",
};

/** Passes the turn of the player to move, after asking. */
async function skip(table: Table<"generala">) {
  const { version, seats, player, roll, settings, help_is_practice, shared } = table.state;
  const question = t("page.skip_asks", { name: seats[player].name });
  const getsOtherDice = roll > 0 && !settings.real_dice;
  const note = [
    t("page.skip_note"),
    shared && seats[player].held === "other" && t("apart.skip_warning"),
    getsOtherDice && t("page.skip_dice"),
    getsOtherDice && help_is_practice && t("page.leaves_standings"),
  ];
  if (await confirmed(question, note.filter(Boolean).join(" "), t("page.skip"), t("page.cancel")))
    await table.move({ action: "skip", version });
}

/** Asks who has come, and seats them. */
async function join(table: Table<"generala">) {
  const others = table.state.seats.map(({ name }) => name);
  const seat = signal(emptySeat);
  const Latecomer = () => (
    <>
      <p>{t("page.join_note")}</p>
      <div class="pair">
        <SeatControls
          seat={seat.value}
          set={(other) => (seat.value = other)}
          number={others.length + 1}
          mayBeRemote={false}
        />
      </div>
    </>
  );
  if (!(await fillIn(t("page.add_latecomer"), <Latecomer />, t("page.join_now")))) return;
  const [name] = await settledNames([seat.value.name], others);
  await table.move({ action: "join", name, level: seat.value.level });
}

/** The buttons that apply now. */
export function Company({ table }: { table: Table<"generala"> }) {
  const { seats, sheet, can_skip, can_join, can_withdraw, may_move, roll } = table.state;
  return (
    <>
      {isSeated(seats) && (
        <Button label={t("page.skip")} act={() => skip(table)} enabled={can_skip && (may_move || roll === 0)} />
      )}
      {isSeated(seats) && can_join && <Button label={t("page.add_latecomer")} act={() => join(table)} />}
      {seats.map(
        ({ name, held }, seat) =>
          held === "you" &&
          !sheet.remaining.includes(seat) && (
            <Button label={t("page.come_back", { name })} act={() => table.move({ action: "return", seat })} />
          ),
      )}
      {can_withdraw && <LeaveButton table={table} way={withdrawing} among={sheet.remaining} />}
      <LeaveButton table={table} way={can_withdraw ? resigningForAll : resigning} among={sheet.remaining} />
    </>
  );
}

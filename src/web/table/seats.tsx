// The card that says who holds each seat of a table, and lets this device take or free one.
import { SharedCard } from "../apart/panel";
import { ShareButton } from "../apart/sending";
import { Actions, Button, SoundButton } from "../parts/buttons";
import { DeleteButton } from "../parts/deleting";
import { confirmed, fillIn } from "../parts/dialogs";
import { Field } from "../parts/forms";
import { share } from "../parts/invitation";
import { Card, classes, Line } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { remember } from "../state/memory";
import { meet } from "../state/people";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { hasRoom, holderOf, isSeated, ownName } from "./holders";
import type { Table } from "./table";

/** Asks a guest's name, and puts it on their seat. */
async function giveName(table: Table, seat: number) {
  const field = (
    <Field label={t("page.your_name")}>
      <NameInput name="name" required />
    </Field>
  );
  const values = await fillIn(t("page.give_name"), field, t("page.done"));
  if (!values) return;
  const others = table.state.seats.map(({ name }) => name);
  const [nick] = await settledNames([values.name.trim()], others);
  await table.change("table/sit", { seat, nick });
  meet([nick]);
  remember("guest", nick);
}

/** Another's seat is asked for after a question, so that a stray tap does not take it. */
async function claim(table: Table, seat: number) {
  const { name, held } = table.state.seats[seat];
  const effect = t(held === "away" ? "page.i_am_away" : "page.i_am_present");
  if (await confirmed(t("page.i_am_asks", { name }), effect, t("page.i_am", { name }), t("page.cancel")))
    await table.change("table/sit", { seat, claim: true });
}

/** One seat, with what this device can do about it. */
function SeatLine({ table, seat }: { table: Table; seat: number }) {
  const { seats, ending, shared } = table.state;
  const { name, named, held, was_yours, may_free } = seats[seat];
  // Whoever plays here already can only stand in for somebody who is away, or ask for a seat back.
  const mayClaim =
    !ending && (!shared || was_yours) && (held === "away" || (held === "other" && (was_yours || !isSeated(seats))));
  const isOnlySeat = held === "you" && seats.filter((each) => each.held === "you").length === 1;
  const seatButton = (label: string, look: string, act: () => unknown) => (
    <Button label={label} act={act} class={look} aria-label={`${label}: ${name}`} />
  );
  return (
    <Line
      title={name}
      details={[
        held === "computer" && "rival" in table.state && table.state.rival ? t("page.computer") : holderOf(seats[seat]),
      ]}
    >
      {held === "free" &&
        !(shared && !isSeated(seats)) &&
        seatButton(t("page.sit"), "small primary", () => table.change("table/sit", { seat, nick: ownName() }))}
      {mayClaim && <Button label={t("page.i_am", { name })} act={() => claim(table, seat)} class="small" />}
      {isOnlySeat && !named && <Button label={t("page.give_name")} act={() => giveName(table, seat)} class="small" />}
      {may_free &&
        seatButton(t(held === "you" ? "page.hand_over" : "page.free_seat"), "small", () =>
          table.change("table/leave", { seat }),
        )}
    </Line>
  );
}

/**
 * The card, where there is more than one device to hold the seats, and the way to delete the game. A device with no
 * seat sees it first while there is one to take. A game that `counts` for a ranking stays where it is.
 */
export function Seats({ table, counts = false }: { table: Table; counts?: boolean }) {
  const { seats, ending, may_delete, shared } = table.state;
  const toShared = !shared && !ending && !counts && isSeated(seats) && <ShareButton table={table} />;
  const erase = !(ending && counts) && may_delete && (
    <DeleteButton table={table.state.table} tab={table.stream.tab} afterwards={() => table.leave()} />
  );
  if (!hasOtherDevices && !shared)
    return (
      <Actions>
        {toShared}
        <SoundButton />
        {erase}
      </Actions>
    );
  return (
    <>
      {shared && <SharedCard table={table} />}
      <Card
        title={t("page.seats")}
        class={classes({ first: !shared && !ending && !isSeated(seats) && hasRoom(seats) })}
      >
        <ul class="lines">
          {seats.map((_, seat) => (
            <SeatLine table={table} seat={seat} />
          ))}
        </ul>
        <Actions>
          {hasOtherDevices && !shared && <Button label={t("page.invite")} act={() => share(t("page.invite"))} />}
          {toShared}
          <SoundButton />
          {erase}
        </Actions>
      </Card>
    </>
  );
}

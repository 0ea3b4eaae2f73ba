// The card for whoever opens a shared game and has no seat in this browser: taking one, saying who they are, or watching.
import { Actions, Button } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { Field, Form, type Values } from "../parts/forms";
import { Card } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { introduce } from "../state/people";
import { t } from "../state/words";
import { ownName } from "../table/holders";
import type { Table } from "../table/table";
import { playsLive, relayName } from "./choice";
import { goLive, offerLive } from "./sending";

/** Whether a player says that a seat which is in use is theirs. */
function isTheirs(name: string) {
  return confirmed(t("page.i_am_asks", { name }), t("page.i_am_away"), t("page.i_am", { name }), t("page.cancel"));
}

/** The form that takes a free seat. If the table plays live, it says whose server carries it. */
function SeatForm({ table, offersLive }: { table: Table; offersLive: boolean }) {
  const { seats } = table.state;
  const expected = seats.filter(({ held, named }) => held === "free" && named).map(({ name }) => name);
  const hasOpenSeat = seats.some(({ held, named }) => held === "free" && !named);
  const sit = async ({ name }: Values, by: HTMLElement | null) => {
    const names = seats.map((seat) => seat.name);
    const [nick] = await settledNames([name.trim()], names);
    const namesake = seats.find((seat) => seat.held === "other" && seat.name.toLowerCase() === nick.toLowerCase());
    if (namesake && !(await isTheirs(namesake.name))) return;
    await table.change("table/sit", { nick });
    await introduce(nick);
    if (offersLive && by?.getAttribute("value") !== "links") await goLive(table);
  };
  return (
    <Form submit={sit}>
      <Field label={t("page.your_name")}>
        {hasOpenSeat ? (
          <NameInput name="name" required defaultValue={ownName() || (expected.length === 1 ? expected[0] : "")} />
        ) : (
          <select name="name">
            {expected.map((name) => (
              <option selected={name === ownName()}>{name}</option>
            ))}
          </select>
        )}
      </Field>
      {offersLive && <p class="faint">{t("apart.live_told", { relay: relayName! })}</p>}
      <Actions>
        <button class="primary">{t(offersLive ? "apart.play_live" : "page.sit")}</button>
        {offersLive && <button value="links">{t("apart.by_links")}</button>}
      </Actions>
    </Form>
  );
}

/** The card. */
export function Joining({ table }: { table: Table }) {
  const { seats, shared, ending } = table.state;
  const offersLive = Boolean(relayName && shared!.live && !playsLive(shared));
  const hasRoom = !ending && seats.some(({ held }) => held === "free");
  const host = seats.find(({ held }) => held === "other");
  const claim = async (seat: number) => {
    if (!(await isTheirs(seats[seat].name))) return;
    await table.change("table/sit", { seat, claim: true });
    if (offersLive) await offerLive(table);
  };
  return (
    <Card title={hasRoom && host ? t("apart.invited_by", { name: host.name }) : t("apart.who")} class="joining">
      {hasRoom && <SeatForm table={table} offersLive={offersLive} />}
      <p class="faint">{t("apart.played_before")}</p>
      <Actions>
        {seats.map(
          ({ name, held }, seat) =>
            held === "other" && <Button label={t("page.i_am", { name })} act={() => claim(seat)} class="small" />,
        )}
        {offersLive && <Button label={t("apart.watch_live")} act={() => offerLive(table)} class="small" />}
      </Actions>
    </Card>
  );
}

// Inviting people to a shared game, and sending it on.
import { Actions, Button } from "../parts/buttons";
import { ask, fillIn } from "../parts/dialogs";
import { Toggle } from "../parts/forms";
import { handOver, guestsLinkTo, showLink } from "../parts/invitation";
import { call } from "../state/api";
import { address } from "../state/route";
import { t } from "../state/words";
import type { Table } from "../table/table";
import { playsLive, relayName, setMark } from "./choice";

/** The address of the screen that opens a shared game. */
export function sharedAddress(game: GameName, link: string) {
  return address(game, "partida", link);
}

/** The box that allows hints to everybody at a shared table. */
export function HintsToggle() {
  return <Toggle name="hints" label={t("apart.hints")} note={t("apart.hints_note")} />;
}

/** Plays a game live from now on. Whoever calls it has told the player whose server carries it. */
export async function goLive({ state }: Table) {
  setMark("live", state.shared!);
  return call("table/share", { table: state.table, live: true });
}

/** Offers live play, and says whose server carries it. Gives whether it was chosen, or null for no answer. */
export async function offerLive(table: Table) {
  const ways = (
    <>
      <p>{t("apart.live_told", { relay: relayName! })}</p>
      <p>{t("apart.links_told")}</p>
    </>
  );
  const isLive = await ask(t("apart.how"), ways, [
    [t("apart.play_live"), true],
    [t("apart.by_links"), false],
  ]);
  if (isLive) await goLive(table);
  return isLive;
}

/** Shows the link that brings somebody to the table, after asking how they are to play. */
export async function invite(table: Table) {
  if (relayName && !playsLive(table.state.shared) && (await offerLive(table)) === null) return;
  const { link } = await call("table/share", { table: table.state.table });
  const hasSeveral = table.state.seats.filter(({ held }) => held === "free").length > 1;
  const note = playsLive(table.state.shared)
    ? t("apart.invite_live")
    : t(hasSeveral ? "apart.one_at_a_time" : "apart.invite_links");
  await showLink(t("apart.invite"), guestsLinkTo(sharedAddress(table.game, link)), note, t("apart.invitation"));
}

/** The button that turns a table of this device, or of this server, into a shared one. */
export function ShareButton({ table }: { table: Table }) {
  const start = async () => {
    const details = (
      <>
        <p>{t("apart.start_note")}</p>
        <HintsToggle />
      </>
    );
    const values = await fillIn(t("apart.start"), details, t("page.done"));
    if (values) await call("table/share", { table: table.state.table, hints: "hints" in values });
  };
  return <Button label={t("apart.start")} act={start} />;
}

/** The button that sends the game as it stands, and the one that shows its link. */
export function SendButtons({ table, isDue }: { table: Table; isDue: boolean }) {
  const { shared, ending, seats, player } = table.state;
  const url = guestsLinkTo(sharedAddress(table.game, shared!.link));
  const message = ending ?? t("page.turn_of", { name: seats[player].name });
  const show = () => showLink(t("apart.send"), url, t("apart.send_note"), message);
  return (
    <Actions>
      <Button label={t("apart.send")} act={() => handOver(url, message).catch(show)} class={isDue ? "primary" : ""} />
      <Button label={t("apart.show_code")} act={show} />
    </Actions>
  );
}

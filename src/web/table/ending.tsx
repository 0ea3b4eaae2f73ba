// The buttons that end a game, and those for when it is over.
import { Button, LinkButton } from "../parts/buttons";
import { ask, confirmed } from "../parts/dialogs";
import { invitationTo, linkTo, showLink } from "../parts/invitation";
import { call } from "../state/api";
import { address, go, reviewAddress, tableAddress } from "../state/route";
import { type Key, t } from "../state/words";
import { isSeated } from "./holders";
import type { Table } from "./table";

/** A way to leave a game: its move, its button, the question that names the player, and what it means. */
export type Leaving = { action: "resign" | "withdraw"; label: Key; question: Key; warning: Key };

export const resigning: Leaving = {
  action: "resign",
  label: "page.resign",
  question: "page.resign_asks",
  warning: "page.resign_sure",
};

/** The button by which a player leaves, if their seat is `among` these. Where several share this device, it asks who. */
export function LeaveButton({ table, way, among }: { table: Table; way: Leaving; among?: number[] }) {
  const { seats, may_resign } = table.state;
  const own = seats.flatMap(({ name, held }, seat): [string, number][] =>
    held === "you" && (among?.includes(seat) ?? true) ? [[name, seat]] : [],
  );
  const leave = async () => {
    const seat = own.length === 1 ? own[0][1] : await ask(t(way.label), t("page.who_leaves"), own);
    if (seat === null) return;
    const question = t(way.question, { name: seats[seat].name });
    if (await confirmed(question, t(way.warning), t(way.label), t("page.play_on_instead")))
      await table.move({ action: way.action, seat });
  };
  return <Button label={t(way.label)} act={leave} enabled={may_resign && own.length > 0} />;
}

/** The button that starts a rematch or, if somebody has, leads to it. */
export function RematchButton({ state, start, look }: { state: TableState; start: () => unknown; look: string }) {
  if (state.next) return <LinkButton label={t("page.to_rematch")} href={tableAddress(state.next)} class={look} />;
  return isSeated(state.seats) ? <Button label={t("page.rematch")} act={start} class={look} /> : null;
}

/** The button that leads to the review. Whoever only watched a shared game has it in no history, but in a link. */
export function ReviewButton({ table: { state, game } }: { table: Table }) {
  const stored = state.shared ? state.shared.filed : state.table;
  if (stored) return <LinkButton label={t("page.review")} href={reviewAddress(stored)} />;
  const review = async () => go(address(game, "enlace", (await call("table/link", { table: state.table })).link));
  return <Button label={t("page.review")} act={review} />;
}

/** The button that shows the link that holds a whole finished game, to be copied or handed to another app. */
export function GameLinkButton({ game, table, link: known }: { game: GameName; table?: string; link?: string }) {
  if (!table && !known) return null;
  const show = async () => {
    const link = known ?? (await call("table/link", { table: table! })).link;
    const invitation = await invitationTo("");
    const url = linkTo(address(game, "enlace", link), invitation.link ?? undefined);
    await showLink(t("link.game"), url, t("link.holds_game"), t("link.look"));
  };
  return <Button label={t("link.game")} act={show} />;
}

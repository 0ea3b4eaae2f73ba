// What a shared table shows besides its game: who is to be invited, what has happened, and how the moves travel.
import "./panel.css";

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { games } from "../games";
import { Actions, Button } from "../parts/buttons";
import { Card } from "../parts/layout";
import { sound } from "../parts/sounds";
import { useChange, useWork } from "../state/hooks";
import { readdress } from "../state/route";
import { t } from "../state/words";
import { hasRoom, isSeated } from "../table/holders";
import { justOpened, type Table } from "../table/table";
import { noteEnded, playsLive, relayName, setMark } from "./choice";
import { Joining } from "./joining";
import { Live } from "./live";
import { invite, offerLive, SendButtons, sharedAddress } from "./sending";

/** What is said when the relay does not carry the game. */
const troubles = {
  down: "apart.relay_down",
  full: "apart.relay_full",
  forgot: "apart.relay_forgot",
  spent: "apart.relay_spent",
} as const;

/** Keeps a table in step through the relay while this device plays it live, and gives how that goes. */
function useLive(table: Table) {
  const live = useSignal<Live | null>(null);
  const shared = table.state.shared!;
  const isLive = playsLive(shared);
  const follow = (signal: AbortSignal) =>
    new Live(
      () => table.state,
      (state) => table.take(state),
      signal,
    );
  useWork((signal) => (live.value = isLive ? follow(signal) : null), [isLive, shared.key]);
  const hasEnded = isLive && table.state.ending !== null;
  useLayoutEffect(() => void (hasEnded && noteEnded(table.state.table)), [hasEnded]);
  useChange(shared.acts, () => live.peek()?.send());
  return live.value?.status.value ?? null;
}

/** Some things that have happened, each with its dice. */
function NewsList({ table, news }: { table: Table; news: Sharing["news"] }) {
  const { Roll } = games.find(({ name }) => name === table.game)!;
  return (
    <ol class="news" tabIndex={0} aria-label={t("apart.news")}>
      {news.map(({ text, rolls }) => (
        <li>
          <span>{text}</span>
          {Roll && rolls.map((faces) => <Roll faces={faces} />)}
        </li>
      ))}
    </ol>
  );
}

/** The part over the game, with whatever needs the player's eye. */
export function SharedBanner({ table }: { table: Table }) {
  const { seats, ending } = table.state;
  const shared = table.state.shared!;
  const status = useLive(table);
  // An address gets copied, and a chat's own browser hands it to the real one, which has no copy of the game.
  useLayoutEffect(() => readdress(sharedAddress(table.game, shared.link)), [shared.link]);
  useLayoutEffect(() => void (justOpened.delete(table.state.table) && hasRoom(seats) && invite(table)), []);
  useChange(shared.waits_for_you, () => shared.waits_for_you && sound("turn"));
  const isCarried = status === "live" || status === "connecting";
  const news = shared.news.filter(({ loss }) => !loss);
  const showsNews = !status && news.length > 0;
  const isDue = shared.is_to_send && !(hasRoom(seats) && shared.acts === 0);
  const isInviting = isSeated(seats) && hasRoom(seats) && !ending;
  return (
    <>
      {shared.news.map(
        ({ text, loss }) =>
          loss && (
            <p class="note bad" role="alert">
              {text}
            </p>
          ),
      )}
      {!isSeated(seats) && <Joining table={table} />}
      {showsNews && <NewsList table={table} news={news} />}
      {shared.computer_with && !isCarried && (
        <p class="note">{t("apart.computer_with", { name: shared.computer_with })}</p>
      )}
      {status && !isCarried && (
        <div class="banner stack" role="status" data-live={status}>
          <p>{t(troubles[status], { relay: relayName! })}</p>
          <SendButtons table={table} isDue={status !== "forgot"} />
        </div>
      )}
      {isInviting && (isCarried || !status) && (
        <div class="banner inviting">
          <p>{t("apart.seats_free", { count: seats.filter(({ held }) => held === "free").length })}</p>
          <Button label={t("apart.invite")} act={() => invite(table)} class={status || !isDue ? "primary" : ""} />
        </div>
      )}
      {!status && isDue && (
        <div class="banner stack" role="status">
          <SendButtons table={table} isDue />
        </div>
      )}
      {isCarried && <span class="unseen" data-live={status} />}
    </>
  );
}

/** The card beside the game, for whoever takes part in it. */
export function SharedCard({ table }: { table: Table }) {
  const shared = table.state.shared!;
  const isLive = playsLive(shared);
  if (!isLive && !isSeated(table.state.seats)) return null;
  return (
    <Card title={t(isLive ? "apart.is_live" : "apart.is_by_link")}>
      <p class="faint">{isLive ? t("apart.live_through", { relay: relayName! }) : t("apart.links_told")}</p>
      {isLive && shared.news.length > 0 && <NewsList table={table} news={shared.news} />}
      <SendButtons table={table} isDue={false} />
      {relayName && (
        <Actions>
          {isLive ? (
            <Button label={t("apart.stop_live")} act={() => setMark("live", shared, false)} class="small" />
          ) : (
            <Button label={t("apart.play_live")} act={() => offerLive(table)} class="small" />
          )}
        </Actions>
      )}
    </Card>
  );
}

// The list of past games, and whether the player is improving.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import { needed, useLoading } from "../state/answers";
import { call, storedEdition } from "../state/api";
import { go, keptSignal, reviewAddress, tableAddress } from "../state/route";
import { t, when } from "../state/words";
import { Button, LinkButton } from "./buttons";
import { DeleteButton } from "./deleting";
import { Card, Line, Paragraphs } from "./layout";

const shownAtFirst = 5;
const shownNext = 20;

/** The games of one kind: everybody's, or those that belong to a nick. */
type Shelf = { game: GameName; nick?: string };

/** The newest games of a shelf, and at least `count` of them if it has that many. */
async function newest({ game, nick }: Shelf, count: number, signal: AbortSignal) {
  const past = await call(`${game}/history`, { nick }, signal);
  while (past.history.length < count && past.older !== null) {
    const { history, older } = await call(`${game}/history`, { nick, before: past.older }, signal);
    Object.assign(past, { history: [...past.history, ...history], older });
  }
  return past;
}

/** A game, to be reviewed or gone on with. Going on takes its seats if nobody has any, as after the terminal. */
function GameLine({
  table,
  line: { number, started, detail, state, over, ranked },
}: {
  table: string;
  line: HistoryLine;
}) {
  const resume = () => call("table/sit", { table }).then(() => go(tableAddress(table)));
  return (
    <Line title={t("page.game_line", { number, state })} details={[detail, when(started)]}>
      {!(over && ranked) && <DeleteButton table={table} />}
      {over ? (
        <LinkButton label={t("page.review")} href={reviewAddress(table)} class="small" />
      ) : (
        <Button label={t("page.resume")} act={resume} class="small primary" data-key={table} />
      )}
    </Line>
  );
}

/** The card of a history. It shows a few games, and more on request. */
export function History(shelf: Shelf) {
  const wanted = keptSignal("history", shownAtFirst);
  const load = (signal: AbortSignal) => newest(shelf, wanted.value, signal);
  const past = needed(useLoading(JSON.stringify(shelf), load, { upon: [storedEdition.value, wanted.value] }));
  const lines = past?.history.slice(0, wanted.value) ?? [];
  const list = useRef<HTMLUListElement>(null);
  const firstAdded = useSignal(Infinity);
  const hasAdded = lines.length > firstAdded.value;
  useLayoutEffect(() => list.current?.querySelectorAll("li")[firstAdded.value]?.focus(), [firstAdded.value, hasAdded]);
  if (!past) return null;
  const showMore = () => {
    firstAdded.value = lines.length;
    wanted.value += shownNext;
  };
  const tableOf = (number: number) => [shelf.game, number, shelf.nick].filter(Boolean).join("/");
  return (
    <Card title={t("page.history")}>
      <Paragraphs texts={past.trends} class="note" />
      {lines.length === 0 ? (
        <p class="faint">{t("history.empty")}</p>
      ) : (
        <ul class="lines" ref={list}>
          {lines.map((line) => (
            <GameLine key={line.number} table={tableOf(line.number)} line={line} />
          ))}
        </ul>
      )}
      {(lines.length < past.history.length || past.older !== null) && (
        <Button label={t("page.older")} act={showMore} class="small" />
      )}
      {lines.length > 0 && past.trends.length === 0 && <p class="faint">{t("trend.too_few")}</p>}
    </Card>
  );
}

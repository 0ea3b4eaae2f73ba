// A competition on a projector: the round's pairs and the standings, as large as the screen lets them be.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { needed, useListing } from "../state/answers";
import { t } from "../state/words";
import { Heading, place } from "./common";
import { BoutCards, Bracket, Champions, stageOf, Standings } from "./standings";

const rowsInAColumn = 16;

/** Gives an element the largest type, within reason, at which all that it holds fits. */
function fit(element: HTMLElement) {
  for (let pixels = 44; pixels >= 12; pixels--) {
    element.style.fontSize = `${pixels}px`;
    if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth) return;
  }
}

/** Any `bouts`, beside any `standings`, which are dealt into columns. */
function Board({ bouts, standings }: { bouts: Bout[]; standings: Placing[] }) {
  const count = Math.ceil(standings.length / rowsInAColumn);
  const rows = Math.ceil(standings.length / count);
  return (
    <div class="abreast">
      {bouts.length > 0 && <BoutCards bouts={bouts} />}
      {Array.from({ length: count }, (_, column) => (
        <Standings standings={standings.slice(column * rows, (column + 1) * rows)} brief={count > 1} />
      ))}
    </div>
  );
}

/** The screen. It follows the games even on one device, where they may be played in another tab. */
export function Projector({ parts: [league = ""] }: Address) {
  const state = needed(useListing("league/show", { league }, { every: 2500 }));
  const showsPairs = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = () => root.current && fit(root.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [JSON.stringify(state), showsPairs.value]);
  if (!state) return null;
  const { teacher, format, round, over } = state;
  const bouts = (!over && teacher?.rounds[round - 1]?.bouts) || [];
  // A large class's pairs and standings take turns, since together they could not be read from the back.
  const takesTurns = format !== "knockout" && bouts.length > 0 && state.names.length > rowsInAColumn;
  const isCrowded = teacher?.rounds.slice(-3).some(({ bouts }) => bouts.length > 8);
  return (
    <div class="projector" ref={root}>
      <Heading {...state} details={stageOf(state)}>
        <Actions>
          {takesTurns && (
            <Button
              label={t(showsPairs.value ? "page.standings" : "league.pairs")}
              act={() => (showsPairs.value = !showsPairs.value)}
              class="small primary"
            />
          )}
          {"requestFullscreen" in document.body && (
            <Button label={t("league.full_screen")} act={() => root.current?.requestFullscreen()} class="small" />
          )}
          <LinkButton label={t("page.close")} href={place("liga", league)} class="small" />
        </Actions>
      </Heading>
      {teacher && <Champions {...teacher} />}
      {!teacher ? (
        <p>{t("class.teacher_only")}</p>
      ) : format !== "knockout" || round === 0 ? (
        <Board
          bouts={takesTurns && !showsPairs.value ? [] : bouts}
          standings={takesTurns && showsPairs.value ? [] : teacher.standings}
        />
      ) : isCrowded ? (
        <BoutCards bouts={teacher.rounds[round - 1].bouts} />
      ) : (
        <Bracket {...teacher} most={3} />
      )}
    </div>
  );
}

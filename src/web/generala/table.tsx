// A game of Generala being played or watched.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { Actions, Button } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { Card, classes, Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { ProgressBar } from "../parts/progress";
import { useChange } from "../state/hooks";
import { foreseeAdvice } from "../state/transport";
import { t } from "../state/words";
import { Banners } from "../table/banners";
import { useCommentary } from "../table/commentary";
import { GameLinkButton, RematchButton, ReviewButton } from "../table/ending";
import { useHint } from "../table/hint";
import { Seats } from "../table/seats";
import { type Table, useTable } from "../table/table";
import { useAwake } from "./awake";
import { Company } from "./company";
import { DiceRow } from "./dice";
import { Felt, RollButton } from "./felt";
import { guidance, newsOf, react, statusOf, trayAt } from "./news";
import { noteDice, padCell } from "./pad";
import { shareResult } from "./share";
import { Leaderboard, offer, OptionList, Paper } from "./sheet";
import { emptyTray, keeping, keptIn, Tray } from "./tray";

/** Whether help may be given: against the computer, it takes the game out of the standings. */
async function allowsHelp({ help_is_practice }: GeneralaState, label: string) {
  return (
    !help_is_practice ||
    confirmed(t("page.practice_asks"), t("page.leaves_standings"), label, t("page.play_on_instead"))
  );
}

/** Whose turn it is, and how far the game has come. */
function Heading(state: GeneralaState) {
  const { ending, round, roll, sheet } = state;
  return (
    <>
      <Title text={statusOf(state)} class={classes({ status: true, ending })} />
      {!ending && (
        <p>
          <span>{t("page.round", { round, rounds: sheet.rows.length })}</span>{" "}
          <span>{roll > 0 && t("page.roll_number", { roll })}</span>
        </p>
      )}
    </>
  );
}

/** The card with all that can be done besides playing, the advice if there is any, and the rules. */
function Controls({ table, advice }: { table: Table<"generala">; advice?: Options }) {
  const { state } = table;
  const { version, ending, debts } = state;
  const undo = async () =>
    (!state.undo_goes_back || (await allowsHelp(state, t("page.undo")))) && table.move({ action: "undo", version });
  // Without the mark at its start, Excel does not take the sheet for UTF-8.
  const download = `data:text/csv;charset=utf-8,%EF%BB%BF${encodeURIComponent(state.named_csv)}`;
  return (
    <div class="card controls">
      <Leaderboard {...state.sheet} />
      {debts.length > 0 && <p class="note">{debts.join(" ")}</p>}
      <Actions>
        <Button label={t("page.undo")} act={undo} enabled={state.can_undo} />
        {!ending && <Company table={table} />}
        {ending && <Button label={t("page.share_result")} act={() => shareResult(state)} />}
        {ending && <GameLinkButton game="generala" table={state.table} />}
        <a class="button" href={download} download="jugadas.csv" data-key="csv">
          {t("page.download")}
        </a>
      </Actions>
      {advice && <p class="faint">{advice.text}</p>}
      {advice && <OptionList {...advice} />}
      {state.practice && <p class="faint">{t("generala.is_practice")}</p>}
      <p class="faint">{state.rules.join(" ")}</p>
    </div>
  );
}

/** The tutor's lines on the computer's turns, if there are any. */
function Commentary({ lines }: { lines: TutorLine[] }) {
  if (lines.length === 0) return null;
  return (
    <Card title={t("page.tutor_explains")} class="commentary">
      {lines.map(({ dice, text }) => (
        <div class="decision">
          {dice && <DiceRow faces={dice} />}
          {dice ? <p>{text}</p> : <h3>{text}</h3>}
        </div>
      ))}
    </Card>
  );
}

/** The screen. */
export function GeneralaTable({ first }: { first: GeneralaState }) {
  const table = useTable<"generala">(first);
  const { state } = table;
  const { ending, may_move, phase, roll, settings, player } = state;
  const tray = useSignal(trayAt(emptyTray, first));
  const { hint, isComing, askForHint } = useHint(table, state.version);
  const isTutorLooking = useSignal(false);
  const isComputersTurn = !ending && state.seats[player].held === "computer";
  const commentary = useCommentary(table, settings.tutor && !isComputersTurn ? `${state.round} ${player}` : null);
  const root = useRef<HTMLDivElement>(null);
  const wasInSheet = document.activeElement?.closest(".paper");
  useAwake(settings.real_dice && !ending);
  useChange(state, (before) => {
    tray.value = trayAt(tray.value, state, before);
    react(state, before);
    const news = newsOf(state, before);
    if (news) announce(news);
    // The row that had the focus has been scored, and the next thing to do is to roll.
    if (wasInSheet && !wasInSheet.contains(document.activeElement))
      root.current?.querySelector<HTMLElement>(".bottom .gold")?.focus({ preventScroll: true });
  });
  useChange(hint, () => {
    if (!hint) return;
    tray.value = keeping(tray.value, hint.options[0].keep ?? []);
    announce(`${hint.text} ${hint.options.map((option) => `${option.text}: ${option.value}`).join("; ")}`);
  });
  useChange(
    state.version,
    () => state.shared?.hints !== false && settings.rules === "" && settings.seats.length === 2 && foreseeAdvice(),
  );

  /** Makes a move, which the tutor may query if it is a choice. That may have to solve Generala first. */
  const play = (move: GeneralaMove) => {
    isTutorLooking.value = settings.tutor && phase !== "roll";
    return table.move(move, isTutorLooking.value).finally(() => (isTutorLooking.value = false));
  };
  const score = (row: RowLabel) => play({ action: "score", row });
  const cell = (row: SheetRow, column: number) =>
    (column === player && offer(row, may_move && score, hint?.options[0].row === row.label)) ||
    (settings.real_dice && padCell(table, row, column));
  const kept = keptIn(tray.value);
  const byHand = settings.real_dice && phase === "roll";
  const buttons = ending ? (
    <>
      <RematchButton state={state} start={() => table.rematch(settings)} look="gold" />
      <ReviewButton table={table} />
    </>
  ) : (
    <>
      <RollButton
        phase={phase}
        roll={roll}
        kept={kept}
        byHand={byHand}
        act={() => (byHand ? noteDice(table) : play({ action: "roll", keep: kept }))}
        enabled={may_move}
      />
      {state.shared?.hints !== false && (
        <Button
          label={t("page.advice")}
          act={async () => (await allowsHelp(state, t("page.advice"))) && askForHint()}
          enabled={may_move && phase !== "roll" && !hint && !isComing}
          class="on-felt"
        />
      )}
    </>
  );
  return (
    <>
      <Banners table={table} />
      <div class={classes({ play: true, generala: true, many: state.seats.length > 3 })} ref={root}>
        <Felt
          top={<Heading {...state} />}
          dice={<Tray tray={tray} tappable={may_move && phase === "keep"} spent={roll === 0 && !ending} />}
          buttons={buttons}
          guidance={
            isComing ? t("page.searching") : hint ? t("page.best_is", { text: hint.options[0].text }) : guidance(state)
          }
        >
          {(isComputersTurn || isComing || isTutorLooking.value) && <ProgressBar job="solver" />}
        </Felt>
        <Paper sheet={state.sheet} active={ending ? state.winners : [player]} last={state.last} cell={cell} />
        <div class="side">
          <Controls table={table} advice={hint} />
          <Commentary lines={commentary} />
          <Seats table={table} />
        </div>
      </div>
    </>
  );
}

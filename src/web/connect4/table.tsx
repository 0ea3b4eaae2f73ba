// A game of Conecta 4 being played or watched.
import "./table.css";

import { useRef } from "preact/hooks";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { cheer } from "../parts/cheer";
import { confirmed } from "../parts/dialogs";
import { classes, Paragraphs, Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { Waiting } from "../parts/progress";
import { useChange } from "../state/hooks";
import { isSpare } from "../state/people";
import { t } from "../state/words";
import { Banners } from "../table/banners";
import { useCommentary } from "../table/commentary";
import { GameLinkButton, LeaveButton, RematchButton, resigning, ReviewButton } from "../table/ending";
import { awaitedAt, isCheered } from "../table/holders";
import { useHint } from "../table/hint";
import { Seats } from "../table/seats";
import { type Table, useTable } from "../table/table";
import { BoardView, revealBesideBoard, Token } from "./board";
import { analysisAddress, discSentences, positionOf } from "./discs";
import { Face, RatingNews } from "./ladder";
import { BoardLayout } from "./layout";
import { RemarkNote, useTrace } from "./remark";

/** Whose turn it is, or how the game ended. */
function statusOf({ ending, seats, player, may_move }: Connect4State) {
  const { name, held } = seats[player];
  if (ending) return ending;
  if (held === "computer") return t("page.thinking", { name });
  if (held === "free") return awaitedAt(seats[player]);
  return may_move && seats[1 - player].held !== "you" ? t("page.your_turn") : t("page.turn_of", { name });
}

/** Tells a screen reader what has just happened on the board, if anything has. */
function tellMoves(state: Connect4State, before: Connect4State) {
  const [{ discs }, had] = [state.board, before.board.discs.length];
  if (discs.length === had && state.ending === before.ending) return;
  announce(
    `${
      discs.length < had
        ? t("game.undone")
        : discSentences(
            discs.slice(had),
            state.seats.map(({ name }) => name),
          )
    } ${statusOf(state)}`,
  );
}

/** Celebrates four in a row by a person, unless they are beating whoever plays on this device. */
function cheerWinner({ board, seats }: Connect4State) {
  const winner = seats[board.discs.find((disc) => disc.winning)?.side ?? -1];
  if (winner && isCheered(winner, seats))
    cheer(t(isSpare(winner.name) ? "cheer.you_win" : "cheer.wins", { name: winner.name }));
}

/** The two players, with the one to move marked, and whose turn it is. */
function Heading(state: Connect4State) {
  return (
    <>
      <div class="players">
        {state.seats.map(({ name }, side) => (
          <span class={classes({ player: true, active: side === state.player && !state.ending })}>
            <Token side={side} />
            {side === 1 && state.rival && <Face face={state.rival.face} size={28} />}
            <span>{isSpare(name) ? t("page.you") : name}</span>
          </span>
        ))}
      </div>
      <Title text={statusOf(state)} class={classes({ status: true, ending: state.ending })} />
    </>
  );
}

/** What can be done once the game is over. */
function Afterwards({ table }: { table: Table<"conecta4"> }) {
  const { state } = table;
  const { nick, level, rival_begins, tutor } = state;
  return (
    <Actions>
      <RematchButton state={state} start={() => table.rematch({ nick, level, rival_begins, tutor })} look="primary" />
      <ReviewButton table={table} />
      <LinkButton label={t("page.analysis")} href={analysisAddress(positionOf(state.board))} />
      <GameLinkButton game="conecta4" table={state.table} />
    </Actions>
  );
}

/** The screen. */
export function Connect4Table({ first }: { first: Connect4State }) {
  const table = useTable<"conecta4">(first);
  const { state } = table;
  const { moves } = positionOf(state.board);
  const { hint, isComing, askForHint } = useHint(table, `${moves} ${state.ending}`);
  const trace = useTrace(hint, hint?.diagram);
  const controls = useRef<HTMLDivElement>(null);
  const isTutored = state.tutor && state.level > 0 && (state.player === 0 || state.ending);
  const commentary = useCommentary(table, isTutored ? moves : null).map(({ text }) => text);
  useChange(state, (before) => tellMoves(state, before));
  useChange(state.ending !== null, () => cheerWinner(state));
  useChange(hint, () => {
    if (!hint) return;
    announce(hint.text);
    revealBesideBoard(controls.current!.firstElementChild);
  });

  /** The button of some help, which asks first if it would turn a game that counts into practice. */
  const helpButton = (label: string, help: () => unknown, enabled: boolean) => {
    const counts = state.ranked || state.rival?.counts;
    const warning = t(state.ranked ? "page.becomes_practice" : "page.leaves_rating");
    const mayHelp = () => confirmed(t("page.practice_asks"), warning, label, t("page.play_on_instead"));
    return <Button label={label} act={async () => (!counts || (await mayHelp())) && help()} enabled={enabled} />;
  };
  const play = (column: number) => table.move({ action: "drop", column }, state.tutor);
  const board = (
    <BoardView
      board={state.board}
      play={state.may_move && play}
      best={hint?.column}
      verdicts={hint?.columns}
      trace={trace.value}
    />
  );
  return (
    <>
      <Banners table={table} />
      <BoardLayout top={<Heading {...state} />} board={board}>
        {commentary.length > 0 && (
          <div class="commentary">
            <Paragraphs texts={commentary} class="note" />
          </div>
        )}
        <div class="card" ref={controls}>
          {hint && <RemarkNote text={hint.text} trace={trace} />}
          {isComing && <Waiting text={t("page.searching")} />}
          <RatingNews state={state} />
          {state.ending ? (
            <Afterwards table={table} />
          ) : (
            <Actions>
              {state.shared?.hints !== false &&
                helpButton(t("page.hint"), askForHint, state.may_move && !hint && !isComing)}
              {helpButton(t("page.undo"), () => table.move({ action: "undo" }), state.can_undo)}
              <LeaveButton table={table} way={resigning} />
            </Actions>
          )}
          {!state.rival && state.level > 0 && (
            <p class="faint">{t(state.ranked ? "page.is_ranked" : "connect4.is_practice")}</p>
          )}
        </div>
        <Seats table={table} counts={state.ranked} />
      </BoardLayout>
    </>
  );
}

// The analysis board: move for both sides, and see each column's verdict. The address holds the position.
import "./analysis.css";

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { Actions, Button } from "../parts/buttons";
import { share } from "../parts/invitation";
import { Card, classes, Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { Awaiting } from "../parts/progress";
import { needed, useCall, useLoading } from "../state/answers";
import { call } from "../state/api";
import { useChange, useLifetime } from "../state/hooks";
import { recall } from "../state/memory";
import { address, go, readdress } from "../state/route";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { BoardView, Gauge, Token } from "./board";
import { analysisAddress, colourOf, discSentences, positionOf } from "./discs";
import { BoardLayout } from "./layout";
import { Legend, Openings } from "./openings";
import { PasteBox } from "./paste";
import { SizeChooser } from "./size";

/** Each column's verdict, and the best line. */
function Verdicts({ columns, best, line }: Analysis) {
  return (
    <>
      <ul class="verdicts">
        {columns.map((each) => (
          <li class={classes({ best: each.column === best })}>
            <span>{t("analysis.column", { column: each.column })}</span>
            <Gauge {...each} />
            <span>
              {each.verdict}
              {each.column === best && (
                <span role="img" aria-label={t("grade.best")}>
                  {" ★"}
                </span>
              )}
            </span>
          </li>
        ))}
      </ul>
      <p class="faint">{t("analysis.line", { line })}</p>
    </>
  );
}

/** A board whose moves can be edited. Each edit waits for the one before, so that no quick tap is lost. */
function useEditedBoard(start: Position) {
  const lifetime = useLifetime();
  const board = useSignal<Board | null>(null);
  const shownMoves = () => (board.peek() ? positionOf(board.peek()!).moves : start.moves);
  /** The moves once every tap has been answered, which the address has at once, and the wait for that. */
  const wanted = useRef({ moves: start.moves, done: Promise.resolve() }).current;
  const want = (moves: string) =>
    lifetime.aborted || readdress(analysisAddress({ ...start, moves: (wanted.moves = moves) }));
  const edit = (change: (moves: string) => string) => {
    want(change(wanted.moves));
    const shown = wanted.done.then(async () => {
      return (board.value = await call("conecta4/position", { ...start, moves: change(shownMoves()) }, lifetime));
    });
    const done: Promise<void> = shown
      .catch(() => {})
      .then(() => void (wanted.done === done && board.peek() && want(shownMoves())));
    wanted.done = done;
    return shown;
  };
  needed(useLoading("position", () => edit((moves) => moves)));
  return { board: board.value, edit, settled: () => wanted.done.then(shownMoves) };
}

/** Whose turn it is, or how the game ended. */
function turnOf({ ending, side }: Board) {
  return ending ?? t("connect4.turn", { disc: colourOf(side) });
}

/** The board, from a position on. */
function AnalysisBoard(start: Position) {
  const { board, edit, settled } = useEditedBoard(start);
  const search = useCall("conecta4/analyze", board && !board.ending ? positionOf(board) : null);
  const analysis = search.answer;
  useChange(board, () => board && announce(`${discSentences(board.discs.slice(-1))} ${turnOf(board)}`));
  useChange(
    analysis,
    () => analysis && announce(t("page.best_is", { text: t("analysis.column", { column: analysis.best }) })),
  );
  if (!board) return null;

  const nick = recall("nick");
  const playOn = async (nick: string) => {
    const [moves, { level }] = await Promise.all([settled(), call("conecta4/player", { nick })]);
    await openTable("conecta4", { nick, level, ...start, moves });
  };
  const resize = (side: "columns" | "rows", length: number) =>
    go(address("conecta4", "analisis", positionOf({ ...board, [side]: length }).size));
  const top = (
    <>
      <Title text={t("page.analysis")} class="status" />
      <span class="player">
        {!board.ending && <Token side={board.side} />}
        {turnOf(board)}
      </span>
    </>
  );
  const play = (column: number) => edit((moves) => moves + column);
  return (
    <BoardLayout
      top={top}
      board={<BoardView board={board} play={play} best={analysis?.best} verdicts={analysis?.columns} />}
    >
      <div class="card">
        <Actions>
          <Button
            label={t("page.undo")}
            act={() => edit((moves) => moves.slice(0, -1))}
            enabled={board.discs.length > 0}
          />
          <Button label={t("page.link")} act={() => share(t("page.link"))} />
          {nick && <Button label={t("page.play_on")} act={() => playOn(nick)} enabled={!board.ending} />}
        </Actions>
      </div>
      <Card title={t("page.verdicts")}>
        <div class="stack">
          {board.ending && <p>{board.ending}</p>}
          {analysis && <Verdicts {...analysis} />}
          {!board.ending && !analysis && <Awaiting search={search} text={t("page.searching")} />}
          <Legend />
        </div>
      </Card>
      <Openings board={board} play={play} />
      <div class="card">
        <SizeChooser columns={board.columns} rows={board.rows} choose={resize} />
      </div>
      <PasteBox size={start.size} />
    </BoardLayout>
  );
}

/** The screen. With no size, it is the board of this device's player, or else the classic one. */
export function AnalysisScreen({ parts: [given, moves = "-", firstDisc = "X"] }: Address) {
  const nick = useRef(given ? null : recall("nick")).current;
  const own = needed(useCall("conecta4/player", nick ? { nick } : null));
  if (nick && !own) return null;
  const size = given || (own?.columns ? `${own.columns}x${own.rows}` : "7x6");
  return <AnalysisBoard size={size} moves={moves.replace("-", "")} rival_begins={firstDisc === "O"} />;
}

// The board: discs that fall behind a pierced face, and a button over each column.
import "./board.css";

import { useRef, useState } from "preact/hooks";

import { classes } from "../parts/layout";
import { toast } from "../parts/notices";
import { sound } from "../parts/sounds";
import { useChange, useWork } from "../state/hooks";
import { t } from "../state/words";
import { colourOf } from "./discs";

/** The first `step` discs of a diagram, laid over the board. Its marks show once all are there. */
export type Trace = { diagram: Diagram; step: number };

/** Where something lies on the board, as its style. */
const placeOf = ({ column, row }: { column: number; row: number }) => ({ "--column": column, "--row": row });

/** A side's disc, to stand beside a name. */
export function Token({ side }: { side: number }) {
  return <span class={`token side-${side}`} role="img" aria-label={colourOf(side)} />;
}

/** A small bar, fuller the better a column is, and solid if that is proved. */
export function Gauge({ value, proved }: ColumnVerdict) {
  const look = classes({ gauge: true, proved, ahead: value > 0, behind: value < 0 });
  return <i class={look} style={{ "--share": (value + 1) / 2 }} />;
}

/** A disc in its cell. Whether it falls there is settled when it appears. */
function Piece({ disc, falls, ...marks }: { disc: Disc; falls?: boolean; last?: boolean; later?: boolean }) {
  const [falling] = useState(falls);
  return (
    <div class={classes({ disc: true, winning: disc.winning, falling, ...marks })} style={placeOf(disc)}>
      <span class={`token side-${disc.side}`} />
    </div>
  );
}

/** A board that is only looked at. */
export function BoardPicture({ columns, rows, discs }: Pick<Board, "columns" | "rows" | "discs">) {
  return (
    <div class="board" style={{ "--columns": columns, "--rows": rows }}>
      <div class="rack">
        <div class="discs">
          {discs.map((disc) => (
            <Piece disc={disc} />
          ))}
        </div>
      </div>
    </div>
  );
}

/** The numbered discs and the marks of a trace. */
function Overlay({ diagram: { discs, cells }, step }: Trace) {
  return (
    <div class="overlay" aria-hidden="true">
      {discs.slice(0, step).map((disc, index) => (
        <div class={`ghost side-${disc.side}`} style={placeOf(disc)}>
          <b>{index + 1}</b>
        </div>
      ))}
      {step === discs.length && cells.map((cell) => <i class="mark" style={placeOf(cell)} />)}
    </div>
  );
}

/** Presses a column's button on its digit, and moves between the buttons on an arrow. */
function onKey(buttons: HTMLButtonElement[], { key, target, ctrlKey, altKey, metaKey, repeat }: KeyboardEvent) {
  const isElsewhere = target instanceof Element && target.closest("input, select, textarea, dialog");
  if (ctrlKey || altKey || metaKey || isElsewhere) return;
  const at = buttons.findIndex((button) => button === target);
  if (/^\d$/.test(key) && !repeat) buttons[Number(key)]?.click();
  if (at >= 0 && key === "ArrowLeft") buttons.at(at - 1)?.focus();
  if (at >= 0 && key === "ArrowRight") buttons[(at + 1) % buttons.length].focus();
}

type Props = {
  board: Board;
  /** Takes a move, if one can be made. `taps` is 2 for the second half of a double tap. */
  play?: false | ((column: number, taps: number) => unknown);
  best?: number;
  verdicts?: ColumnVerdict[];
  trace?: Trace | null;
};

/** A button over each column. That of a full one says so. */
function Columns({ board, play, best }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const listen = (event: KeyboardEvent) => onKey([...group.current!.querySelectorAll("button")], event);
  useWork((signal) => document.addEventListener("keydown", listen, { signal }), []);
  const open = play ? board.open : [];
  const press = (column: number, taps: number) => {
    if (play && open.includes(column)) play(column, taps);
    else if (open.length > 0) toast(t("connect4.full_column", { column, open: open.join(" ") }));
  };
  return (
    <div class="columns" role="group" aria-label={t("page.board")} ref={group}>
      {Array.from({ length: board.columns }, (_, column) => {
        const stack = board.discs.filter((disc) => disc.column === column).map((disc) => colourOf(disc.side));
        return (
          <button
            type="button"
            aria-disabled={!open.includes(column) || undefined}
            onClick={(event) => press(column, event.detail)}
            data-key={`column-${column}`}
            class={classes({ best: column === best })}
            aria-label={t(stack.length > 0 ? "page.column" : "page.empty_column", { column, discs: stack.join(", ") })}
            style={{ "--row": stack.length }}
          />
        );
      })}
    </div>
  );
}

/** A board that follows a game. The discs that it starts with are in place, and later ones fall. */
export function BoardView({ board, play, best, verdicts = [], trace }: Props) {
  const { columns, rows, discs, side } = board;
  const [first] = useState(discs);
  useChange(discs.length, (before) => discs.length > before && sound("drop"));
  return (
    <div class="board" data-side={side} style={{ "--columns": columns, "--rows": rows }}>
      <div class="rack">
        <div class={classes({ discs: true, won: discs.some((disc) => disc.winning), traced: trace })}>
          {discs.map((disc, index) => (
            <Piece
              key={`${index} ${disc.column} ${disc.side}`}
              disc={disc}
              falls={discs !== first}
              last={index === discs.length - 1}
              later={index >= (trace?.diagram.from ?? Infinity)}
            />
          ))}
        </div>
        {trace && <Overlay {...trace} />}
        <Columns board={board} play={play} best={best} />
      </div>
      <div class="labels" aria-hidden="true">
        {Array.from({ length: columns }, (_, column) => (
          <span class={classes({ best: column === best })}>
            <b>{column}</b>
            {verdicts.map((verdict) => verdict.column === column && <Gauge {...verdict} />)}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Scrolls to what is said of the board, as far as the board stays in sight. */
export function revealBesideBoard(words: Element | null) {
  words?.scrollIntoView({ block: "nearest" });
  const board = document.querySelector(".stage .board");
  if (words && board && board.getBoundingClientRect().top < 0) board.scrollIntoView();
}

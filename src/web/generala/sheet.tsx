// The score sheet, and the adviser's list of options.
import "./sheet.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../parts/buttons";
import { classes } from "../parts/layout";
import { t } from "../state/words";
import { Die } from "./dice";

/** With more players than this, a sheet scrolls sideways. */
const mostInSight = 6;

type Props = {
  sheet: Sheet;
  /** The players whose columns are lit. */
  active?: number[];
  last?: Turn | null;
  /** May put something else, such as a button, in place of a cell's number. */
  cell?: (row: SheetRow, player: number) => ComponentChildren;
};

/** A row's name. */
export function rowName(label: RowLabel) {
  return t(`row.${label}`);
}

/** How many letters the longest word of a name has. */
function longestWord(name: string) {
  return Math.max(...name.split(" ").map((word) => word.length));
}

/** The sheet. */
export function SheetTable({ sheet: { names, rows, totals, remaining }, active = [], last, cell }: Props) {
  const look = (player: number, others = {}) =>
    classes({ active: active.includes(player), gone: !remaining.includes(player), ...others });
  const wide = names.length > mostInSight;
  return (
    <table
      class={classes({ sheet: true, crowded: names.length > 3, packed: names.length > 4, wide })}
      style={{ "--players": names.length }}
      tabIndex={wide ? 0 : undefined}
      aria-label={t("page.sheet")}
    >
      <thead>
        <tr>
          <th scope="col">
            <span class="name">{t("page.sheet")}</span>
          </th>
          {names.map((name, player) => (
            <th scope="col" class={look(player)} data-total={totals[player]} style={{ "--letters": longestWord(name) }}>
              <span>{name}</span>
              {!remaining.includes(player) && <small>{t("page.withdrew")}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            <th scope="row">
              <span class="emblem" aria-hidden="true">
                {Number(row.label) ? <Die face={Number(row.label)} /> : row.label}
              </span>
              <span class="name">{rowName(row.label)}</span>
            </th>
            {row.cells.map((points, player) => (
              <td class={look(player, { last: last?.player === player && last.row === row.label, zero: points === 0 })}>
                {cell?.(row, player) || points}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("generala.total")}</th>
          {totals.map((total, player) => (
            <td class={look(player)}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** The sheet on its paper. One that is wider than that scrolls, until the lit column is in the middle. */
export function Paper(props: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const paper = element.current!;
    const column = paper.querySelector("thead .active")?.getBoundingClientRect();
    const { left, width } = paper.getBoundingClientRect();
    if (column) paper.scrollLeft += column.left + column.width / 2 - (left + width / 2);
  }, [props.active?.join()]);
  return (
    <div class="paper" ref={element}>
      <SheetTable {...props} />
    </div>
  );
}

/** Everyone's total, highest first, for a sheet too wide to be seen at once. */
export function Leaderboard({ names, totals, remaining }: Sheet) {
  if (names.length <= mostInSight) return null;
  return (
    <ol class="leaderboard" aria-label={t("generala.total")}>
      {[...remaining]
        .sort((one, other) => totals[other] - totals[one])
        .map((player) => (
          <li>
            <span>{names[player]}</span>
            <strong>{totals[player]}</strong>
          </li>
        ))}
    </ol>
  );
}

/** What an open row would score, as a button that works if there is a way to `score` it. */
export function offer({ label, offer: count }: SheetRow, score: false | ((row: RowLabel) => unknown), advised = false) {
  if (count === null) return null;
  return (
    <Button
      label={count}
      act={() => score && score(label)}
      enabled={Boolean(score)}
      data-key={`row-${label}`}
      class={classes({ offer: true, nothing: count === 0, advised })}
      aria-label={t("page.score_in", { count, row: rowName(label) })}
    />
  );
}

/** The best options, with what each is worth. */
export function OptionList({ options }: Options) {
  return (
    <ol class="options">
      {options.map(({ text, value }) => (
        <li>
          <span>{text}</span>
          <strong>{value}</strong>
        </li>
      ))}
    </ol>
  );
}

// What the page says of a board's discs, and the addresses of positions.
import { address } from "../state/route";
import { t } from "../state/words";

/** Each side's letter in an address. */
const letters = ["X", "O"];

/** What a side is called where nobody's name is known. */
export function colourOf(side: number) {
  return t(side === 0 ? "side.first" : "side.second");
}

/** The board after its first `count` discs. */
export function upTo(board: Board, count: number): Board {
  if (count >= board.discs.length) return board;
  const discs = board.discs.slice(0, count).map((disc) => ({ ...disc, winning: false }));
  return { ...board, discs, open: [], side: board.discs[count].side, ending: null };
}

/** The position on a board. */
export function positionOf({ columns, rows, discs, side }: Board): Position {
  const moves = discs.map((disc) => disc.column).join("");
  return { size: `${columns}x${rows}`, moves, rival_begins: (discs[0]?.side ?? side) === 1 };
}

/** The address at which a position can be analysed. */
export function analysisAddress({ size, moves, rival_begins }: Position) {
  return address("conecta4", "analisis", size, moves || "-", letters[Number(rival_begins)]);
}

/** The sentences for some discs. */
export function discSentences(discs: Disc[], names = [0, 1].map(colourOf)) {
  return discs.map(({ side, column }) => t("page.disc_played", { disc: names[side], column })).join(" ");
}

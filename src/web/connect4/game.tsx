// Conecta 4, as the page knows it: its box and its screens.
import { openTable } from "../table/table";
import { AnalysisScreen } from "./analysis";
import { BoardPicture } from "./board";
import { Daily } from "./daily";
import { Lounge } from "./lounge";
import { Drills, PathScreen } from "./path";
import { Practice } from "./practice";
import { LinkedReview, SavedReview } from "./review";
import { SetProblem } from "./set_exercise";
import { boards } from "./size";
import { Connect4Table } from "./table";
import "./game.css";

/** The discs on the cover, a column at a time from the bottom. Capitals are the winning line. */
const cover = ["o", "Xo", "oXx", "xoX", "oxoX", "xo", ""].flatMap((letters, column) =>
  [...letters].map((letter, row) => ({ column, row, side: "xX".includes(letter) ? 0 : 1, winning: letter === "X" })),
);

export const connect4: Game = {
  name: "conecta4",
  title: "Conecta 4",
  blurb: "page.connect4_blurb",
  Cover: () => <BoardPicture columns={7} rows={4} discs={cover} />,
  screens: {
    "": Lounge,
    analisis: AnalysisScreen,
    practicar: Practice,
    revisar: SavedReview,
    enlace: LinkedReview,
    hoy: Daily,
    nivel5: PathScreen,
    repaso: Drills,
  },
  Table: Connect4Table,
  SetExercise: SetProblem,
  quick: boards.map(({ label, size }) => ({
    label,
    start: (nick) => openTable("conecta4", { nick, adaptive: true, size }),
  })),
  mostPlayers: 2,
  invite: (nick, _players, hints) =>
    openTable("conecta4", { nick, level: 0, size: "7x6", remote: true, rival_begins: true, by_link: true, hints }),
};

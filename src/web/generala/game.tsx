// Generala, as the page knows it: its box and its screens.
import { openTable } from "../table/table";
import { Course, Drills } from "./course";
import { Daily } from "./daily";
import { DiceRow, Die } from "./dice";
import { lastTable, renameAtLastTable } from "./last_table";
import { Lounge } from "./lounge";
import { Practice } from "./practice";
import { LinkedReview, SavedReview } from "./review";
import { emptySeat, mostSeats } from "./seats";
import { SetDecision } from "./set_exercise";
import { GeneralaTable } from "./table";
import "./game.css";

/** A full, on the lid of the box. */
function Cover() {
  return (
    <div class="dice">
      {[5, 3, 5, 5, 3].map((face) => (
        <Die face={face} />
      ))}
    </div>
  );
}

/** Opens a shared table, by the rules of this device's last one. */
function invite(name: string, players: number, hints: boolean) {
  const guests = Array.from({ length: players - 1 }, () => ({ ...emptySeat, remote: true }));
  const seats = [...guests, { ...emptySeat, name }];
  return openTable("generala", { seats, rules: lastTable().rules, by_link: true, hints });
}

export const generala: Game = {
  name: "generala",
  title: "Generala",
  blurb: "page.generala_blurb",
  Cover,
  screens: {
    "": Lounge,
    practicar: Practice,
    revisar: SavedReview,
    enlace: LinkedReview,
    hoy: Daily,
    curso: Course,
    repaso: Drills,
  },
  Table: GeneralaTable,
  SetExercise: SetDecision,
  quick: [
    {
      label: "page.play_now",
      start: (name) =>
        openTable("generala", {
          seats: [
            { name, level: 0 },
            { name: "", level: 2 },
          ],
        }),
    },
  ],
  mostPlayers: mostSeats,
  invite,
  Roll: DiceRow,
  rename: renameAtLastTable,
};

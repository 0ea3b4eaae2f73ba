// The calls of a class: homework and competitions.

/** For each game, what the page shows of an exercise of a homework. */
interface SetExercises {} // eslint-disable-line @typescript-eslint/no-empty-object-type
type AnySetExercise = SetExercises[keyof SetExercises];
/** The props of such an exercise's screen. `answer` takes a step, and the children are the ways on. */
type SetExerciseProps<View> = Parent<{ title: string; view: View; answer: (step: string) => unknown }>;

interface Calls {
  "class/list": Call<
    { most?: number },
    { host: boolean; homework: ClassLine[]; leagues: ClassLine[]; more: boolean; games: Subject[] }
  >;
  "class/delete": Call<{ id: string }, Nothing>;
  "homework/set": Call<
    NewClasswork & { lessons?: string; theme?: string; puzzles?: number; difficulty?: number },
    { homework: string }
  >;
  "homework/open": Call<{ homework?: string; link?: string; name?: string; begin?: boolean }, OpenHomework>;
  "homework/exercise": Call<
    { homework: string; number: number; name?: string; steps?: string; step?: string },
    Titled & { count: number; steps: string; done: boolean; view: AnySetExercise }
  >;
  "homework/collect": Call<{ link: string; homework?: string }, { homework: string; text: string }>;
  "homework/results": Call<{ homework: string; remove?: string }, HomeworkResults>;
  "league/new": Call<NewClasswork & { format: string; variant?: string }, { league: string }>;
  "league/show": Call<{ league: string; name?: string }, League>;
  "league/join": Call<{ league: string; name: string }, League>;
  "league/change": Call<{ league: string } & LeagueChange, League>;
  "league/play": Call<{ league: string; name: string; both?: boolean }, { table: string }>;
}

type Titled = { game: string; title: string };
type NewClasswork = Titled & { names?: string };
type ClassLine = Titled & { id: string; yours: boolean };
type Offer = { value: string; label: string };
type Subject = { game: string; lessons: Offer[]; themes: Offer[]; variants: Offer[] };

type Work = { mark: "none" | "begun" | "first_try" | "solved" | "given_up"; wrong: number };
type Pupil = { id: string; name: string; marks: Work[]; done: number; solved: number; first_try: number };
type OpenHomework = Titled & { homework: string; count: number; pupil: Pupil | null; hand_in: string | null };
type HomeworkResults = Titled & {
  pupils: Pupil[];
  exercises: { title: string; tried: number; first_try: number; solved: number; wrong: number }[];
  hardest: number[];
  link: string;
  csv: string;
};

type Score = "pending" | "first" | "second" | "draw" | "first_alone" | "second_alone" | "nobody" | "bye" | "rest";
type Bout = { first: string; second: string; score: Score; winner: number | null; draws: number; table: string };
type Placing = {
  place: number;
  name: string;
  present: boolean;
  removable: boolean;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  tie_break: number;
};
type LeagueChange =
  | { action: "pair" | "close" | "reopen" }
  | { action: "join" | "leave" | "remove"; who: string }
  | { action: "score"; round: number; first: string; second: string; score: Score };
type TeachersLeague = {
  rounds: { bouts: Bout[]; scores: Score[] }[];
  standings: Placing[];
  champions: string[];
  may_pair: boolean;
  closed: boolean;
  csv: string;
};
type League = Titled & {
  format: "league" | "swiss" | "knockout";
  round: number;
  over: boolean;
  names: string[];
  own: { name: string; present: boolean; out: boolean; bout: Bout | null } | null;
  teacher: TeachersLeague | null;
};

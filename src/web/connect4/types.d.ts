// The calls of Conecta 4, and the shapes of their answers.

interface Games {
  conecta4: {
    state: Connect4State;
    move: { action: "drop"; column: number };
    hint: Hint;
    comment: Remark;
    warning: (Remark & { column: number }) | { text: null };
  };
}

interface SetExercises {
  conecta4: {
    text: string;
    board: Board;
    lesson: { title: string; text: string } | null;
    attempt: Connect4Attempt | null;
  };
}

interface Calls {
  "conecta4/new": Call<Connect4Settings & Partial<Position> & SharedFrom & { after?: string }, Connect4State>;
  "conecta4/player": Call<{ nick: string; size?: string; level?: number }, Profile>;
  "conecta4/ladder": Call<{ nick: string }, LadderStanding>;
  "conecta4/top": Call<Nothing, { top: Standing[] }>;
  "conecta4/history": HistoryCall;
  "conecta4/position": Call<Position, Board>;
  "conecta4/analyze": Call<Position, Analysis>;
  "conecta4/solve": Call<Position & { no_book?: boolean; time?: number }, Solution>;
  "conecta4/read": Call<{ text: string; size?: string; one_based?: boolean }, Findings>;
  "conecta4/game": Call<PastConnect4, Board & { names: string[] }>;
  "conecta4/review": Call<PastConnect4 & { first_look?: boolean }, Connect4Review | FirstLook>;
  "conecta4/exercise": Call<{ nick: string } & ExerciseChoice, Connect4Exercise>;
  "conecta4/answer": Call<
    { nick: string; exercise: string; played?: string; column?: number; again?: boolean },
    Connect4Attempt
  >;
  "conecta4/course": Call<{ nick: string; theme?: string }, { lessons: Lesson[]; lesson: OpenLesson | null }>;
  "conecta4/today": TodayCall;
  "conecta4/path": Call<{ nick: string }, Path>;
  "conecta4/card": Call<{ chapter: number; card: number }, PathCard>;
  "conecta4/opening": Call<Position & { nick?: string }, Opening>;
}

/** A rival of some strength, or the one who fits the player's. Either takes the place of a `level`. */
type RatedRival = { rating?: number; adaptive?: true };
type Connect4Settings = RatedRival & {
  nick: string;
  level?: number;
  rival_begins?: boolean;
  tutor?: boolean;
  remote?: boolean;
  rival_name?: string;
};
type Position = { size: string; moves: string; rival_begins?: boolean };
/** A player's game, by default their last; or the one in a link. */
type PastConnect4 = { nick: string; game?: number } | { link: string };
type ExerciseChoice = { exercise?: string; theme?: string; after?: string };

type Disc = { column: number; row: number; side: number; winning: boolean };
type Board = { columns: number; rows: number; discs: Disc[]; open: number[]; side: number; ending: string | null };
type Connect4State = TableState & {
  board: Board;
  nick: string;
  level: number;
  rival_begins: boolean;
  ranked: boolean;
  tutor: boolean;
  /** Null against a level or a person. The game `counts` if it will move the player's rating. */
  rival: (Portrait & { adaptive: boolean; counts: boolean }) | null;
  rating_news: { before: number | null; after: number | null; first_win: boolean; text: string } | null;
};
type FaceName =
  "chick" | "frog" | "mouse" | "rabbit" | "pig" | "cat" | "panda" | "monkey" | "fox" | "lion" | "owl" | "dragon";
type Portrait = { name: string; face: FaceName; rating: number };
type LadderRung = Portrait & { beaten: boolean; next: boolean };
type LadderStanding = {
  rating: number;
  best: number;
  games: number;
  course: number[];
  fitting: Portrait;
  rivals: LadderRung[];
};
type Standing = {
  nick: string;
  games: number;
  won: number;
  lost: number;
  drawn: number;
  average_moves: number | null;
  score: number | null;
  incomplete?: true;
};
type Profile = {
  nick: string;
  columns: number | null;
  rows: number | null;
  level: number;
  /** Why there are no `columns` and `rows`, if the stored size cannot be read. */
  size_error?: string;
  standing: Standing;
  practice: { title: string; standing: Standing }[];
};

type ColumnVerdict = { column: number; proved: boolean; value: number; verdict: string };
type Analysis = { best: number; columns: ColumnVerdict[]; line: string };
type Solution = { moves: string; score: number | null; lower: number; upper: number; nodes: number };
type Diagram = { from: number; discs: Disc[]; cells: { column: number; row: number }[] };
type Remark = { text: string; diagram: Diagram | null };
type Hint = Remark & { column: number; columns: ColumnVerdict[] };

type Pasted = Required<Position> & { line: number };
type Reading = { text: string; positions: Pasted[]; discs: Disc[] };
type Findings = {
  positions: Pasted[];
  choices: { line: number; text: string; readings: Reading[] }[];
  notes: string[];
};

type FirstLook = { summary: string[]; values: number[] };
type Connect4Review = {
  moves: { grade: Grade; best: number; value: number; text: string; diagrams: Diagram[] }[];
  moments: number[];
  summary: string[];
  lesson: number | null;
  decisive: number | null;
  theme: string | null;
};

type Connect4Exercise = {
  exercise: string;
  text: string;
  board: Board;
  label: string | null;
  theme: string | null;
  difficulty: number | null;
  rating?: number;
};
type Connect4Attempt = Judgement &
  Remark & {
    board: Board;
    warning: Diagram | null;
    played: string;
    label: string | null;
    rating?: number;
    rating_text: string | null;
    more?: boolean;
  };
type Path = {
  text: string;
  rules: string;
  limits: string;
  due: number;
  chapters: { title: string; progress: string; learnt: boolean }[];
};
type PathCard = { title: string; text: string; card: number; cards: number; board: Board; remark: Remark };
type Opening = {
  name: string | null;
  text: string | null;
  chapter: number | null;
  branches: { column: number; details: string[] }[];
};
type Lesson = {
  theme: string;
  name: string;
  title: string;
  progress: string;
  exercises: { exercise: string; solved: boolean }[];
};
type OpenLesson = Lesson & { text: string; board: Board; example: Remark };

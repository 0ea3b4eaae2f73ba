// The calls of Generala, and the shapes of their answers.

interface Games {
  generala: {
    state: GeneralaState;
    move: GeneralaMove;
    hint: Options;
    comment: TutorLine;
    warning: { text: string | null };
  };
}

interface SetExercises {
  generala: Omit<GeneralaExercise, "pupil" | "people">;
}

interface Calls {
  "generala/new": Call<NewGenerala & SharedFrom, (GeneralaState | UnstoredSheet) & { warnings: string[] }>;
  "generala/doubt": Call<NewGenerala, SheetDoubt | SheetSummary>;
  "generala/rules": Call<{ forget?: string }, RulesForm>;
  "generala/corrections": Call<{ game: number; player: number; row: RowLabel }, { rows: WritableRow[] }>;
  "generala/history": HistoryCall;
  "generala/standings": Call<{ most?: number }, { standings: GeneralaStanding[]; more: boolean }>;
  "generala/review": Call<{ game: number } | { link: string }, GeneralaReview>;
  "generala/exercise": Call<{ restart?: boolean; again?: boolean; name?: string }, GeneralaExercise>;
  "generala/answer": Call<{ keep?: string; row?: RowLabel }, Judgement | (Judgement & Options)>;
  "generala/today": TodayCall;
  "generala/course": Call<{ nick?: string }, { text: string; parts: { title: string; rules: Thumb[] }[] }>;
  "generala/task": Call<
    { exercise: string; nick?: string; keep?: string; row?: RowLabel; give_up?: boolean; again?: boolean },
    GeneralaTask
  >;
}

type RowLabel = "1" | "2" | "3" | "4" | "5" | "6" | "E" | "F" | "P" | "G" | "GD";
type GeneralaMove =
  | { action: "roll" | "keep"; keep: string }
  | { action: "score"; row: RowLabel }
  | { action: "skip" }
  | { action: "join"; name?: string; level?: number }
  | { action: "return"; seat?: number }
  | { action: "note"; dice: string; roll?: number }
  | { action: "write"; row: RowLabel; points: number }
  | { action: "correct"; player: number; row: RowLabel; to: RowLabel; points: number };
/** A file, with a character for each byte, and what its owner has answered about it. */
type SheetFields = {
  sheet: string;
  sheet_name?: string;
  reading?: string;
  zeros_open?: boolean;
  fit_rules?: boolean;
  make_up?: boolean;
  add?: boolean;
};
type NewGenerala = Pick<TableSettings, "seats"> & Partial<TableSettings & SheetFields> & { after?: string };

type SheetRow = {
  label: RowLabel;
  cells: (number | null)[];
  offer: number | null;
  possible: number[];
  /** At a table, the points that the player to move may write here. */
  writable?: number[];
};
type WritableRow = Pick<SheetRow, "label" | "writable">;
type Sheet = { names: string[]; rows: SheetRow[]; totals: number[]; remaining: number[] };
type Turn = { player: number; row: RowLabel; points: number; dice: number[]; text: string };
type TutorLine = { text: string; dice: number[] | null };
type SeatSetting = { name: string; level: number; remote?: boolean };
type TableSettings = {
  seats: SeatSetting[];
  rules: string;
  rules_name?: string;
  real_dice: boolean;
  tutor: boolean;
  draw?: boolean;
};
type Phase = "roll" | "keep" | "row" | "over";
type GeneralaGame = Pick<TableState, "player" | "can_undo" | "ending"> & {
  sheet: Sheet;
  settings: TableSettings;
  rules: string[];
  phase: Phase;
  round: number;
  roll: number;
  dice: number[];
  kept: number[];
  last: Turn | null;
  event: string | null;
  debts: string[];
  can_skip: boolean;
  can_join: boolean;
  can_withdraw: boolean;
  practice: boolean;
  help_is_practice: boolean;
  undo_goes_back: boolean;
  winners: number[];
  result: string | null;
  named_csv: string;
};
type GeneralaState = TableState & GeneralaGame;
/** A finished sheet that was only shown. */
type UnstoredSheet = GeneralaGame & { table: null; may_move: false };
type SheetDoubt = { field: keyof SheetFields; text: string; choices: { text: string; value: string | boolean }[] };
type SheetSummary = { field: null; text: null; summary: string[]; sheet: Sheet; over: boolean; known: number | null };
type RuleKey = {
  key: string;
  label: string;
  usual: string;
  least: number;
  most: number;
  words: string[];
  word_labels: string[];
};
type RulesForm = { choices: { name: string; rules: string; saved: boolean; sentences: string[] }[]; keys: RuleKey[] };
type GeneralaStanding = {
  name: string;
  games: number;
  place: number;
  won: number;
  tied: number;
  withdrawn: number;
  average: number;
  best: number;
  generalas: number;
  rivals: { name: string; ahead: number; behind: number; level: number; text: string }[];
};
type Options = {
  text: string;
  options: { keep: number[] | null; row: RowLabel | null; text: string; value: string }[];
};
type ReviewedTurn = Turn & {
  totals: number[];
  chance?: number;
  decisions: { dice: number[]; grade: Grade; text: string }[];
};
type GeneralaReview = {
  sheet: Sheet;
  turns: ReviewedTurn[];
  moments: { turn: number; text: string }[];
  balances: { luck: number; loss: number }[];
  start: number | null;
  why_not: string | null;
  /** With more than two players: the chances of each, before the game and after every turn. */
  chances?: number[][];
  estimate?: string;
};
type GeneralaDecision = {
  result: AnswerOf<"generala/answer"> | null;
  text: string;
  sheet: Sheet;
  player: number;
  dice: number[];
  roll: number;
  phase: Phase;
};
type GeneralaExercise = GeneralaDecision & { pupil: string; people: string[] };
type GeneralaTask = GeneralaDecision & { label: string; lesson: string | null; next: string | null };
type Thumb = {
  title: string;
  text: string;
  worth: string;
  progress: string;
  learnt: boolean;
  due: boolean;
  exercise: string;
};

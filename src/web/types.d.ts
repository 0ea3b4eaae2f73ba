// The calls that are the same for every game (docs/api.md), and what the page's modules share. Each game adds its own
// to `Games` and `Calls`. tests/web/types.test.js holds them to what the service sends.

type Language = "es" | "en";
type Parent<Props = object> = Props & { children?: import("preact").ComponentChildren };
/** A screen's props: the parts of its address that follow its name. */
type Address = { parts: string[] };

/** What a game registers with the page. */
type Game = {
  name: GameName;
  title: string;
  blurb: import("./state/words").Key;
  Cover: import("preact").ComponentType;
  /** By the second part of their addresses. That of the lounge is empty. */
  screens: Record<string, import("preact").ComponentType<Address>>;
  Table(props: { first: AnyState }): import("preact").ComponentChildren;
  /** The games against the computer that one tap starts, for a player. */
  quick: { label: import("./state/words").Key; start(name: string): Promise<unknown> }[];
  mostPlayers: number;
  /** Opens a shared table for somebody and their guests, who begin. */
  invite(name: string, players: number, hints: boolean): Promise<unknown>;
  /** Draws one roll of a shared game's news. */
  Roll?: import("preact").ComponentType<{ faces: number[] }>;
  /** The screen of an exercise of a homework. */
  SetExercise(props: SetExerciseProps<AnySetExercise>): import("preact").ComponentChildren;
  /** Changes a person's name in what this device remembers of the game. */
  rename?(from: string, to: string): void;
};

/** For each game, its table's `state`, a `move` at it, its `hint`, and the tutor's `warning` and `comment`. */
interface Games {} // eslint-disable-line @typescript-eslint/no-empty-object-type
type GameName = keyof Games;
type AnyState = Games[GameName]["state"];
type CommonMove = { action: "undo" } | { action: "resign" | "withdraw"; seat?: number };
type AnyMove = Games[GameName]["move"] | CommonMove;

type Delivery = { ok: boolean; answer: unknown };
type Failure = { error: string; message: string; reason?: string };
type Source = Pick<EventSource, "onmessage" | "onerror" | "close">;
type Nothing = Record<string, never>;
type Call<Fields, Answer> = { fields: Fields; answer: Answer };
type FieldsOf<Name extends keyof Calls> = Calls[Name]["fields"];
type AnswerOf<Name extends keyof Calls> = Calls[Name]["answer"];
type AtTable = { table: string; version?: string; tab?: string };

interface Calls {
  tables: Call<
    { finished?: boolean; most?: number },
    { tables: TableLine[]; more: boolean; finished: TableLine[]; host: boolean }
  >;
  "table/show": Call<AtTable & { nick?: string }, AnyState & { offered?: number }>;
  "table/sit": Call<AtTable & { seat?: number; nick?: string; claim?: boolean }, AnyState>;
  "table/leave": Call<AtTable & { seat: number }, AnyState>;
  "table/move": Call<AtTable & AnyMove, AnyState>;
  "table/decline": Call<AtTable & { request?: "undo" | "delete" | "seat"; seat?: number }, AnyState>;
  "table/delete": Call<AtTable, Nothing>;
  "table/advice": Call<AtTable | (AtTable & AnyMove), Games[GameName]["hint" | "warning"]>;
  "table/explain": Call<AtTable, { lines: Games[GameName]["comment"][] }>;
  "table/link": Call<AtTable, { link: string }>;
  "table/share": Call<AtTable & { hints?: boolean; live?: boolean }, { link: string }>;
  "table/receive": Call<{ link: string; table?: string }, AnyState & { received: Received }>;
  "table/here": Call<AtTable, { watching: boolean; serial: number }>;
  invite: Call<{ fragment: string; origin?: string | null }, Invitation & { others: Invitation[]; key: string }>;
  qr: Call<{ text: string }, { qr: string[] }>;
  names: Call<
    { start?: string; most?: number; typed?: { name: string }[]; as_nick?: boolean },
    { names: string[]; more: boolean; near: (string | null)[] }
  >;
  "names/spare": Call<Nothing, { name: string }>;
  rename: Call<{ from: string; to: string; join?: boolean }, { lines: string[]; warnings: string[] }>;
  progress: Call<Nothing, { review: number | null; import: number | null; solver: number | null }>;
}

type Grade = "best" | "good" | "doubtful" | "mistake" | "blunder";
type Seat = {
  name: string;
  named: boolean;
  level: number;
  held: "you" | "other" | "away" | "free" | "computer";
  was_yours: boolean;
  may_free: boolean;
};
type TableState = {
  table: string;
  number: number;
  version: string;
  serial: number;
  saved: boolean;
  seats: Seat[];
  player: number;
  may_move: boolean;
  may_resign: boolean;
  can_undo: boolean;
  ending: string | null;
  next: string | null;
  deleted: boolean;
  notice: string | null;
  undo_request: { asks_you: boolean; text: string } | null;
  seat_requests: { seat: number; asks_you: boolean }[];
  delete_request: { asks_you: boolean; text: string } | null;
  may_delete: boolean;
  shared: Sharing | null;
};
/** What a table that travels by link adds to its state. */
type Sharing = {
  link: string;
  key: string;
  round: number;
  live: boolean;
  hints: boolean;
  acts: number;
  waits_for_you: boolean;
  is_to_send: boolean;
  computer_with: string | null;
  filed: string | null;
  news: { text: string; rolls: number[][]; loss: boolean }[];
};
type Received = {
  link_was: "new" | "newer" | "same" | "older" | "crossed" | "overruled" | "other";
  text: string | null;
};
/** What `GAME/new` takes for a table that is shared from the start. */
type SharedFrom = { by_link?: boolean; hints?: boolean };
type TableLine = {
  table: string;
  seats: Seat[];
  started: string;
  live: boolean;
  ending: string | null;
  shared: Sharing | null;
};
type Invitation = { link: string | null; qr: string[] };
type HistoryLine = { number: number; started: string; detail: string; state: string; over: boolean; ranked?: boolean };
/** Some games, newest first, and the `before` that fetches the next ones if there may be more. */
type Past = { history: HistoryLine[]; older: number | null; trends: string[] };
type HistoryCall = Call<{ nick?: string; before?: number }, Past>;
/** How a day's puzzle stands for a person, and what else is due. */
type Today = {
  exercise: string;
  done: boolean;
  solved: boolean;
  misses: number;
  tries: number;
  text: string;
  streak: number;
  streak_text: string;
  best_text: string | null;
  share: string | null;
  due: { kind: "drills" | "mistakes"; count: number; text: string }[];
};
type TodayCall = Call<{ date?: string; nick?: string; pupil?: string }, Today>;
/** What is said of an answer to an exercise. */
type Judgement = { done: boolean; right: boolean; text: string };
/** What came of an export, an import or a change of name. */
type FolderReport = { lines?: string[]; warnings?: string[]; zip?: BlobPart };

// What passes between the page's thread and a worker.

/** A file's content. One that is missing has none. */
type Bytes = Uint8Array | null;
/** Files of the data directory, by their paths in it. */
type Files = [path: string, bytes: Bytes][];
/** The same, to be looked up. */
type Contents = Map<string, Bytes>;
/** Files that a worker has written, with what it had in their place. */
type Writes = [path: string, bytes: Bytes, before: Bytes][];
/** A `copy` of the directory, to be added to it once it has taken some `changes`. */
type Clash = { changes: Files; copy: Files };
/** Has a worker do that, and gives what it wrote. */
type Merge = (clash: Clash) => Promise<Writes>;
/** The files that the database `id` had at a `revision`. Their `paths` are parted by NUL, and `ends` divides their `content`. */
type Snapshot = { id: string; revision: number; paths: string; ends: Uint32Array; content: Uint8Array };
/** Why the database does not take changes. */
type Trouble = "full" | "refused" | "busy";
/** A file for a worker's cache: the book, or a solved table. A packed one says where it was fetched. */
type Supply = { name: string; bytes: Uint8Array; address?: string };

/** See worker::Request. */
type WorkerRequest = { kind: string; name?: string; body?: Uint8Array; language?: string };
/** See worker::Event. */
type EventKind =
  | "answer"
  | "refusal"
  | "archive"
  | "state"
  | "for_coach"
  | "rival_wanted"
  | "coach_wanted"
  | "progress"
  | "warning"
  | "renumbered";

/** The first message to a worker. `others` names the files that it can be started again with. */
type Boot = {
  module: WebAssembly.Module;
  role: number;
  seed: number;
  pace: number;
  supplies: Supply[];
  others: string[];
};
/** Each later one. The worker merges a `copy`, or with `requests` runs the desk's jobs, or else runs one search. */
type Order = Partial<Clash> & { snapshot?: Snapshot; changes: Files; requests?: (WorkerRequest & { id: number })[] };
/** What came of one. `desk` and `search` are the milliseconds until such a job is due, or -1. */
type Step = {
  writes: Writes;
  solved: Supply[];
  events: { kind: EventKind; id: number; bytes: Uint8Array }[];
  desk: number;
  search: number;
};

/** Emscripten's script, which pack.js puts under this name. It comes with no types. */
declare module "compiled-service" {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  export default function load(options: object): Promise<any>;
}

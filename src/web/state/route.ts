// Where the player is: the address of the screen on show, and what Back will find there.
import { type Signal, signal } from "@preact/signals";

const mostEntriesKept = 50;

/** What the screens keep, by the entry of the browser's history, oldest first. */
const kept = new Map<string, Map<string, Signal>>();

let visits = 0;

/** Notes an arrival at the present address. Each entry of the history is given a name, which Back brings again. */
function arrive() {
  const hasBeenHere = Boolean(history.state);
  if (!history.state) history.replaceState(Math.random().toString(36), "");
  const values = kept.get(history.state) ?? new Map<string, Signal>();
  kept.set(history.state, values);
  if (kept.size > mostEntriesKept) kept.delete([...kept.keys()][0]);
  return { number: visits++, hash: location.hash, values, hasBeenHere };
}

/** The present visit to a screen. */
export const visit = signal(arrive());
addEventListener("hashchange", () => (visit.value = arrive()));

/** The address of a screen. */
export function address(...parts: (string | number)[]) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** The address of a table. */
export function tableAddress(table: string) {
  return address("mesa", ...table.split("/"));
}

/** The address of the review of a table's game. */
export function reviewAddress(table: string) {
  const [game, number, ...owner] = table.split("/");
  return address(game, "revisar", ...owner, number);
}

/** Goes to a screen. */
export function go(wanted: string) {
  location.hash = wanted;
}

/** Changes the address of the screen on show, which stays as it is. */
export function readdress(wanted: string) {
  const present = visit.peek();
  // Back changes the address a moment before `hashchange` tells of it, and must not be undone meanwhile.
  if (location.hash !== present.hash || wanted === present.hash) return;
  history.replaceState(history.state, "", wanted);
  present.hash = location.hash;
}

/** A value of the screen on show, which is still there when Back or Forward leads to it again. */
export function keptSignal<Value>(name: string, first: Value) {
  const { values } = visit.peek();
  if (!values.has(name)) values.set(name, signal(first));
  return values.get(name) as Signal<Value>;
}

// Who plays on this device: the one who is playing now, those who have before, and whoever has yet to give a name.
import { call, change } from "./api";
import { recall, remember } from "./memory";

const mostPeople = 8;

/** The people who have given their names here, the latest first. */
export function people() {
  const names = (recall("people", () => true) ?? "").split("\n");
  return [...new Set([recall("nick") ?? "", ...names])].filter((name) => name && !isSpare(name));
}

/** Whether a name is the one that was lent to this device's player until they give their own. */
export function isSpare(name: string) {
  return name === recall("spare");
}

/** Remembers some people, without one who has changed their name. */
export function meet(names: string[], former = "") {
  const all = new Set([...names, ...people()].filter((name) => name && name !== former && !isSpare(name)));
  remember("people", [...all].slice(0, mostPeople).join("\n"));
}

/** Makes somebody this device's player. With no name, there is none. */
export function become(name: string) {
  meet([name]);
  remember("nick", name);
}

/** The name that is lent to whoever plays here without one. */
export async function spareName() {
  const spare = recall("spare") || (await call("names/spare", {})).name;
  remember("spare", spare);
  return spare;
}

/** This device's player, who is lent a name if there is none. */
export async function somebody() {
  if (!recall("nick")) become(await spareName());
  return recall("nick")!;
}

/** Notes a name that somebody has given as their own. It is this device's player's, unless they have one. */
export async function introduce(name: string) {
  const nick = recall("nick");
  if (!nick) become(name);
  else if (isSpare(nick)) await takeName(name);
  else meet([name]);
}

/** Puts a name in the place of the lent one, with all the games that were played under that. */
export async function takeName(name: string) {
  const from = await spareName();
  const hasPlayed = (await call("names", { start: from })).names.includes(from);
  if (hasPlayed) await change("rename", { from, to: name, join: true });
  become(name);
  remember("spare", "");
  return from;
}

// Who holds the seats of a table.
import { recall } from "../state/memory";
import { isSpare } from "../state/people";
import { type Key, t } from "../state/words";

const holders: Record<Seat["held"], Key> = {
  you: "page.held_you",
  other: "page.held_other",
  away: "page.held_away",
  free: "page.held_free",
  computer: "page.level_number",
};

/** Who holds a seat, in words. */
export function holderOf({ held, level }: Seat) {
  return t(holders[held], { level });
}

/** Whether this device holds a seat. */
export function isSeated(seats: Seat[]) {
  return seats.some((seat) => seat.held === "you");
}

/** Who a free seat waits for, in words. */
export function awaitedAt({ name, named }: Seat) {
  return named ? t("page.seat_waits", { name }) : t("page.seat_waits_anyone");
}

/** Whether this device celebrates a seat's win: that of somebody who plays on it, or of any person if it only watches. */
export function isCheered({ held }: Seat, seats: Seat[]) {
  return held === "you" || (held !== "computer" && !isSeated(seats));
}

/** Whether a seat is free. */
export function hasRoom(seats: Seat[]) {
  return seats.some((seat) => seat.held === "free");
}

/** What this device's player is called: their nick, or the name that they gave as a guest. */
export function ownName() {
  return [recall("nick"), recall("guest")].find((name) => name && !isSpare(name)) ?? "";
}

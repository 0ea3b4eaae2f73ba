// The card that says who holds each seat of a table, and lets this device take or free one.
import { actions, button, card, h } from "./dom.js";
import { share } from "./invitation.js";
import { t } from "./words.js";

/** Who holds a seat, in words. @param {Seat} seat */
export function holderOf({ held, level }) {
  const keys = {
    you: "page.held_you",
    other: "page.held_other",
    away: "page.held_away",
    free: "page.held_free",
    computer: "page.level_number",
  };
  return t(keys[held], { level });
}

/** Whether this device holds a seat. @param {Seat[]} seats */
export function isSeated(seats) {
  return seats.some((seat) => seat.held === "you");
}

/** Whether a seat is free. @param {Seat[]} seats */
export function hasRoom(seats) {
  return seats.some((seat) => seat.held === "free");
}

/**
 * The card. A device with no seat sees it first while there is one to take.
 * @param {TableState} state @param {(call: "sit" | "leave", seat: number) => unknown} change
 */
export function seatsCard({ seats, saved, ending }, change) {
  /** @param {"sit" | "leave"} call @param {number} index @param {string} label */
  const seatButton = (call, index, label) =>
    button(label, () => change(call, index), {
      key: `seat-${index}`,
      class: call === "sit" ? "small primary" : "small",
      "aria-label": `${label}: ${seats[index].name}`,
    });
  const lines = seats.map((seat, index) =>
    h(
      "li",
      {},
      h("span", {}, h("strong", {}, seat.name), h("small", {}, holderOf(seat))),
      seat.held === "free" && seatButton("sit", index, t("page.sit")),
      seat.may_free && seatButton("leave", index, t(seat.held === "you" ? "page.hand_over" : "page.free_seat")),
    ),
  );
  const element = card(
    t("page.seats"),
    h("ul", { class: "lines" }, lines),
    !saved && h("p", { class: "note bad" }, t("page.not_saved")),
    actions(button(t("page.invite"), () => share(t("page.invite")))),
  );
  element.classList.toggle("first", !ending && !isSeated(seats) && hasRoom(seats));
  return element;
}

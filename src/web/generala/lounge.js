// Setting a table for Generala, loading a sheet, and the history.
import { address, call, openTable } from "../parts/api.js";
import { actions, button, card, h, redraw, twoStacks } from "../parts/dom.js";
import { form, numbers, select, toggle } from "../parts/forms.js";
import { historyCard } from "../parts/history.js";
import { recall, remember } from "../parts/memory.js";
import { toast } from "../parts/notices.js";
import { coachCard } from "../parts/practice.js";
import { t } from "../parts/words.js";

const mostSeats = 6;

/** The table that this device last set. @returns {TableSettings} */
function lastTable() {
  const seats = [
    { name: recall("nick") ?? "", level: 0 },
    { name: "", level: 3 },
  ];
  return (
    JSON.parse(recall("table") ?? "null") ?? {
      seats,
      doble: false,
      ace_straight: false,
      real_dice: false,
      tutor: false,
    }
  );
}

/** The table in the form. @param {FormData} values @returns {TableSettings} */
function settingsIn(values) {
  const names = values.getAll("name");
  return {
    seats: values
      .getAll("who")
      .map((who, index) => ({ name: String(names[index]), level: Number(who) || 0, remote: who === "remote" })),
    doble: values.has("doble"),
    ace_straight: values.has("ace_straight"),
    real_dice: values.has("real_dice"),
    tutor: values.has("tutor"),
  };
}

/** One seat's line in the form. @param {SeatSetting} seat @param {number} number @param {(() => void) | null} remove */
function seatLine({ name, level, remote }, number, remove) {
  const typed = h("input", {
    name: "name",
    value: name,
    "aria-label": t("page.name_of", { number }),
    autocomplete: "off",
  });
  const suggestName = () => {
    typed.placeholder = Number(who.value) ? t("seat.computer", { count: 1 }) : t("seat.person", { number });
  };
  const who = select(
    { name: "who", "aria-label": t("page.who_sits", { number }), onchange: suggestName },
    [
      ["here", t("page.here")],
      ["remote", t("page.remote")],
    ],
    remote ? "remote" : "here",
  );
  const levels = numbers(1, 5).map(([value]) => h("option", { value }, t("page.level_number", { level: value })));
  who.append(h("optgroup", { label: t("page.computer") }, levels));
  if (level > 0) who.value = String(level);
  suggestName();
  return h(
    "li",
    {},
    typed,
    who,
    remove && button("×", remove, { class: "round", "aria-label": t("page.remove_seat", { number }) }),
  );
}

/** The card that loads a sheet. @param {(sheet: Fields) => Promise<void>} start */
function sheetCard(start) {
  const zeros = toggle("zeros_open", t("page.zeros_open"), t("page.zeros_open_note"));
  const load = async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    // More than a request may hold, and so enough for the server to refuse a huge file.
    const bytes = new Uint8Array(await chosen.slice(0, 2 ** 17).arrayBuffer());
    file.value = "";
    const sheet = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    await start({ sheet, zeros_open: zeros.querySelector("input")?.checked });
  };
  const file = h("input", { type: "file", accept: ".csv,.txt,text/csv", hidden: true, onchange: load });
  return card(
    t("page.have_sheet"),
    h("p", { class: "faint" }, t("page.have_sheet_note")),
    zeros,
    file,
    actions(button(t("page.load"), () => file.click())),
  );
}

/** The form that sets a table, and the card that loads a sheet onto it. */
function setupCards() {
  const last = lastTable();
  const list = h("ol", { class: "seat-list" });
  const add = button(t("page.add_seat"), () => drawSeats([...current().seats, { name: "", level: 0 }]), {
    class: "small",
  });
  const current = () => settingsIn(new FormData(setup));
  /** @param {SeatSetting[]} seats */
  const drawSeats = (seats) => {
    /** @param {number} index */
    const remover = (index) => () => drawSeats(current().seats.filter((_, each) => each !== index));
    redraw(
      list,
      seats.map((seat, index) => seatLine(seat, index + 1, seats.length > 2 ? remover(index) : null)),
    );
    add.hidden = seats.length >= mostSeats;
  };
  /** @param {Fields} sheet The fields of a sheet to load, if any. */
  const start = async (sheet) => {
    const { warnings } = await openTable("generala", { ...current(), ...sheet });
    remember("table", JSON.stringify(current()));
    if (warnings?.length) toast(warnings.join(" "));
  };
  const setup = form(
    () => start({}),
    list,
    add,
    toggle("real_dice", t("page.real_dice"), t("page.real_dice_note"), last.real_dice),
    toggle("doble", t("page.doble"), t("page.doble_note"), last.doble),
    toggle("ace_straight", t("page.ace_straight"), t("generala.rule_ace_straight"), last.ace_straight),
    toggle("tutor", t("page.tutor"), t("page.tutor_note"), last.tutor),
    h("button", { class: "primary large" }, t("page.play")),
  );
  drawSeats(last.seats);
  return [card(t("page.new_game"), setup), sheetCard(start)];
}

/** Draws the screen. @param {Scene} scene */
export async function generalaLounge({ root, signal }) {
  /** @type {Past} */
  const past = await call("generala/history", {}, signal);
  const history = historyCard(
    past,
    (before) => call("generala/history", { before }, signal),
    (number) => `generala/${number}`,
    (number) => address("generala", "revisar", number),
  );
  const rules = t("page.rules_text").split("\n");
  redraw(
    root,
    h("div", { class: "heading" }, h("h1", {}, "Generala")),
    twoStacks(setupCards(), [
      history,
      coachCard("generala"),
      card(
        t("page.rules"),
        rules.map((rule) => h("p", {}, rule)),
      ),
    ]),
  );
}

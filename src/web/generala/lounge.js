// Setting a table for Generala, loading a sheet, and the history.
import { address, call, openTable } from "../parts/api.js";
import { actions, button, card, h, linkButton, redraw } from "../parts/dom.js";
import { form, select, toggle } from "../parts/forms.js";
import { historyCard } from "../parts/history.js";
import { toast } from "../parts/notices.js";
import { recall, remember, t } from "../parts/words.js";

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
  const computers = [1, 2, 3, 4, 5].map(
    (each) => /** @type {[number, string]} */ ([each, t("page.computer_level", { level: each })]),
  );
  const who = { name: "who", "aria-label": t("page.who_sits", { number }) };
  return h(
    "li",
    {},
    h("input", {
      name: "name",
      value: name,
      placeholder: t("seat.person", { number }),
      "aria-label": t("page.name_of", { number }),
      autocomplete: "off",
    }),
    select(
      who,
      [["here", t("page.here")], ["remote", t("page.remote")], ...computers],
      level || (remote ? "remote" : "here"),
    ),
    remove && button("×", remove, { class: "round", "aria-label": t("page.remove_seat", { number }) }),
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
  /** @param {string | null} sheet */
  const start = async (sheet) => {
    const { warnings } = await openTable("generala", { ...current(), sheet });
    remember("table", JSON.stringify(current()));
    if (warnings?.length) toast(warnings.join(" "));
  };
  const setup = form(
    () => start(null),
    list,
    add,
    toggle("real_dice", t("page.real_dice"), t("page.real_dice_note"), last.real_dice),
    toggle("doble", t("page.doble"), t("page.doble_note"), last.doble),
    toggle("ace_straight", t("page.ace_straight"), t("generala.rule_ace_straight"), last.ace_straight),
    toggle("tutor", t("page.tutor"), t("page.tutor_note"), last.tutor),
    h("button", { class: "primary large" }, t("page.play")),
  );
  const load = async () => {
    const bytes = new Uint8Array((await file.files?.[0]?.arrayBuffer()) ?? new ArrayBuffer(0));
    file.value = "";
    await start(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  };
  const file = h("input", { type: "file", accept: ".csv,.txt,text/csv", hidden: true, onchange: load });
  drawSeats(last.seats);
  return [
    card(t("page.new_game"), setup),
    card(
      t("page.have_sheet"),
      h("p", { class: "faint" }, t("page.have_sheet_note")),
      file,
      actions(button(t("page.load"), () => file.click())),
    ),
  ];
}

/** Draws the screen. @param {Scene} scene */
export async function generalaLounge({ root, signal }) {
  /** @type {Past} */
  const past = await call("generala/history", {}, signal);
  redraw(
    root,
    h("div", { class: "heading" }, h("h1", {}, "Generala")),
    h(
      "div",
      { class: "lounge" },
      h("div", { class: "stack" }, setupCards()),
      h(
        "div",
        { class: "stack" },
        historyCard(
          past,
          (number) => `generala/${number}`,
          (number) => address("generala", "revisar", number),
        ),
        card(
          t("page.coach"),
          h("p", { class: "faint" }, t("page.coach_note")),
          actions(linkButton(t("page.practise"), address("generala", "practicar"))),
        ),
        card(
          t("page.rules"),
          t("page.rules_text")
            .split("\n")
            .map((rule) => h("p", {}, rule)),
        ),
      ),
    ),
  );
}

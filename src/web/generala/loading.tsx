// Loading a sheet: the card that takes the file, and the questions that only its owner can answer.
import "./loading.css";

import { useSignal } from "@preact/signals";

import { Actions } from "../parts/buttons";
import { ask } from "../parts/dialogs";
import { FileButton, Toggle } from "../parts/forms";
import { Paragraphs } from "../parts/layout";
import { call, Refusal } from "../state/api";
import { t } from "../state/words";
import { SheetTable } from "./sheet";

/** In bytes. A larger file is not even read. */
const largestSheet = 2 ** 17;

/** Shows the game that a sheet makes, and asks whether to play it or, if it is over, to add it. */
function accepts({ summary, sheet, over, known }: SheetSummary) {
  const content = (
    <>
      {over && <p class="note">{known ? t("loaded.known", { id: known }) : t("page.sheet_only_shown")}</p>}
      <Paragraphs texts={summary} />
      <details class="preview" open={over}>
        <summary>{t("page.sheet")}</summary>
        <div>
          <SheetTable sheet={sheet} />
        </div>
      </details>
    </>
  );
  if (!over) return ask(t("page.check_sheet"), content, [[t("page.take_sheet"), true]]);
  return ask(t("page.finished_sheet"), content, known ? [] : [[t("page.add_sheet"), true]], {
    wayOut: t("page.close"),
  });
}

/** Asks about a sheet until its game is accepted, and gives its fields with the answers; null if its owner gives up. */
export async function settleDoubts(fields: NewGenerala): Promise<NewGenerala | null> {
  const next = await call("generala/doubt", fields);
  if (next.field === null) return (await accepts(next)) ? { ...fields, add: next.over } : null;
  const choices = next.choices.map(({ text, value }): [string, string | boolean] => [text, value]);
  const answer = await ask(
    t("page.about_sheet"),
    next.text,
    choices,
    next.field === "reading" ? { class: "sentences" } : {},
  );
  return answer === null ? null : settleDoubts({ ...fields, [next.field]: answer });
}

/** The card. */
export function SheetLoader({ load }: { load: (sheet: SheetFields) => Promise<void> }) {
  const areZerosOpen = useSignal(false);
  const take = async (file: File) => {
    if (file.size > largestSheet) throw new Refusal("web.too_large");
    const sheet = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
    await load({ sheet, sheet_name: file.name, zeros_open: areZerosOpen.value || undefined });
  };
  return (
    <>
      <h3>{t("page.have_sheet")}</h3>
      <p class="faint">{t("page.have_sheet_note")}</p>
      <Toggle
        name="zeros_open"
        label={t("page.zeros_open")}
        note={t("page.zeros_open_note")}
        set={(on) => (areZerosOpen.value = on)}
      />
      <Actions>
        <FileButton label={t("page.load")} accept=".csv,.txt,text/csv" take={take} />
      </Actions>
    </>
  );
}

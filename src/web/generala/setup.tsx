// The form that sets a table, for a new game or for the one on a sheet.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { HintsToggle } from "../apart/sending";
import { Form, Toggle } from "../parts/forms";
import { Card, More } from "../parts/layout";
import { settledNames } from "../parts/names";
import { toast } from "../parts/notices";
import { meet } from "../state/people";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { lastTable, lastTableText, rememberTable } from "./last_table";
import { settleDoubts, SheetLoader } from "./loading";
import { RulesPicker } from "./rules";
import { SeatList } from "./seats";

const switches = [
  ["real_dice", "page.real_dice", "page.real_dice_note"],
  ["draw", "page.draw", "page.draw_note"],
  ["tutor", "page.tutor", "page.tutor_note"],
] as const;

/** What has been typed and not yet played, which outlives the screen, and the last table that it began from. */
const draft = signal<{ settings: TableSettings; from: string | null } | null>(null);

/** Opens a table, on a sheet if there is one, and remembers its settings. */
async function start(typed: TableSettings, sheet?: SheetFields, hints?: boolean) {
  const names = await settledNames(typed.seats.map(({ name }) => name));
  const seats = typed.seats.map((seat, index) => ({ ...seat, name: names[index] }));
  const settings = { ...typed, seats };
  const fields = sheet ? await settleDoubts({ ...settings, ...sheet }) : settings;
  if (!fields) return;
  const state = await openTable("generala", { ...fields, hints });
  // A sheet may bring its own rules, which are not the form's.
  rememberTable(sheet ? settings : { ...settings, rules: state.settings.rules, rules_name: undefined });
  meet(seats.flatMap(({ name, level }) => (level === 0 ? [name] : [])));
  draft.value = null;
  if (!sheet && state.warnings.length > 0) toast(state.warnings.join(" "));
}

/** The card. Until somebody types in it, it follows the table that another tab sets. */
export function Setup({ offer }: { offer: AnswerOf<"generala/rules"> }) {
  const from = lastTableText();
  useLayoutEffect(() => void (draft.peek()?.from !== from && (draft.value = null)), []);
  const settings = draft.value?.settings ?? lastTable();
  const set = (changes: Partial<TableSettings>) => (draft.value = { settings: { ...settings, ...changes }, from });
  return (
    <Card title={t("page.new_game")}>
      <Form submit={(values) => start(settings, undefined, "hints" in values)}>
        <SeatList seats={settings.seats} set={(seats) => set({ seats })} />
        {!hasOtherDevices && settings.seats.some(({ remote }) => remote) && <HintsToggle />}
        <button class="primary large">{t("page.play")}</button>
        {settings.rules !== "" && (
          <p class="faint">{[...offer.choices].reverse().find(({ rules }) => rules === settings.rules)?.name}</p>
        )}
        <More>
          <RulesPicker {...offer} rules={settings.rules} rules_name={settings.rules_name} set={set} />
          {switches.map(([name, label, note]) => (
            <Toggle
              name={name}
              label={t(label)}
              note={t(note)}
              on={Boolean(settings[name])}
              set={(on) => set({ [name]: on })}
            />
          ))}
          <SheetLoader load={(sheet) => start(settings, sheet)} />
        </More>
      </Form>
    </Card>
  );
}

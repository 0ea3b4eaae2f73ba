// The form that sets up a game. Its board and its level are saved as they change, as in the terminal.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { HintsToggle } from "../apart/sending";
import { type Choices, Form, numbers, Strip, Toggle, type Values } from "../parts/forms";
import { Card } from "../parts/layout";
import { call } from "../state/api";
import { useChange } from "../state/hooks";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { SizeChooser } from "./size";

type Changes = Partial<Record<"columns" | "rows" | "level", number>>;

/** Stores only what was changed, since the rest may have been changed elsewhere. Gives all that is stored. */
async function store(nick: string, { columns, rows, level }: Changes) {
  const stored = await call("conecta4/player", { nick, level });
  if (!columns && !rows) return stored;
  return call("conecta4/player", { nick, size: `${columns ?? stored.columns}x${rows ?? stored.rows}` });
}

/** The card with the form. */
export function Setup({ profile }: { profile: Profile }) {
  const { nick } = profile;
  const stored = useSignal(profile);
  const unsaved = useSignal<Changes>({});
  const rival = useSignal("computer");
  /** Each save waits for the one before, or an earlier size could be stored last. */
  const saving = useRef(Promise.resolve(profile));
  const send = async () => {
    const sent = unsaved.peek();
    stored.value = await store(nick, sent);
    if (sent === unsaved.peek()) unsaved.value = {};
    return stored.peek();
  };
  const save = (changes: Changes) => {
    unsaved.value = { ...unsaved.peek(), ...changes };
    return (saving.current = saving.current.then(send, send));
  };
  // A newer profile may have been read before a save that is on its way, so it is read again in its turn.
  useChange(profile, () => save({}).catch(() => {}));
  const start = async (values: Values) => {
    const { level } = await save({});
    await openTable("conecta4", {
      nick,
      level: values.rival === "computer" ? level : 0,
      remote: values.rival === "remote",
      rival_begins: "rival_begins" in values,
      tutor: "tutor" in values,
      hints: "hints" in values,
    });
  };
  const { columns, rows, level } = { ...stored.value, ...unsaved.value };
  const rivals: Choices = [
    ["computer", t("page.computer")],
    ["here", t("page.here")],
    ["remote", t("page.remote")],
  ];
  return (
    <Card title={t("page.new_game")}>
      <Form submit={start}>
        <Strip
          legend={t("page.rival")}
          name="rival"
          choices={rivals}
          chosen={rival.value}
          choose={(who) => (rival.value = who)}
        />
        {rival.value === "computer" && (
          <Strip
            legend={t("page.level")}
            name="level"
            choices={numbers(1, 5)}
            chosen={level}
            choose={(chosen) => save({ level: Number(chosen) })}
          />
        )}
        <SizeChooser columns={columns} rows={rows} choose={(side, length) => save({ [side]: length })} />
        <Toggle name="rival_begins" label={t("page.rival_begins")} note={t("page.rival_begins_note")} />
        <Toggle name="tutor" label={t("page.tutor")} note={t("page.tutor_note")} />
        {!hasOtherDevices && rival.value === "remote" && <HintsToggle />}
        <button class="primary large">{t("page.play")}</button>
        <p class="faint">{t("page.what_counts")}</p>
      </Form>
    </Card>
  );
}

// The form that sets up a game. Its board and its level are saved as they change, as in the terminal.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { HintsToggle } from "../apart/sending";
import { Actions } from "../parts/buttons";
import { type Choices, Field, Form, numbers, Strip, Toggle, type Values } from "../parts/forms";
import { Card, More } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { call } from "../state/api";
import { useChange } from "../state/hooks";
import { meet, people } from "../state/people";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { boards, SizeChooser } from "./size";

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
  /** A usual board's button plays the rival who fits the player. The other takes the level and the size that are stored. */
  const start = async (values: Values, by: HTMLElement | null) => {
    const size = by?.getAttribute("value") ?? undefined;
    const { level } = await save({});
    const [rival_name] = await settledNames([values.rival_name?.trim() ?? ""], [nick]);
    await openTable("conecta4", {
      nick,
      size,
      ...(values.rival !== "computer" ? { level: 0, rival_name } : size ? { adaptive: true } : { level }),
      remote: values.rival === "remote",
      rival_begins: "rival_begins" in values,
      tutor: "tutor" in values,
      hints: "hints" in values,
    });
    meet([rival_name]);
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
        {rival.value === "here" && (
          <Field label={t("page.rival_name")}>
            <NameInput
              name="rival_name"
              placeholder={t("seat.person", { number: 2 })}
              defaultValue={people().find((name) => name !== nick)}
            />
          </Field>
        )}
        {!hasOtherDevices && rival.value === "remote" && <HintsToggle />}
        <Actions>
          {boards.map(({ label, size }) => (
            <button class="large usual" value={size}>
              {t(label)}
            </button>
          ))}
        </Actions>
        <More>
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
          <button class="primary large">{t("page.play")}</button>
          <p class="faint">{t("page.what_counts")}</p>
        </More>
      </Form>
    </Card>
  );
}

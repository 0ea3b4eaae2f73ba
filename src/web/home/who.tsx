// Saying who is playing: with a tap for somebody known, or with a name.
import { games } from "../games";
import { Button } from "../parts/buttons";
import { fillIn } from "../parts/dialogs";
import { Field } from "../parts/forms";
import { NameInput, settledNames } from "../parts/names";
import { call } from "../state/api";
import { recall } from "../state/memory";
import { become, isSpare, people, takeName } from "../state/people";
import { t } from "../state/words";

/** Asks for a name. Whoever has been playing without one keeps their games. */
export async function askName() {
  const keepsGames = isSpare(recall("nick") ?? "");
  const field = (
    <>
      <Field label={t("page.your_name")}>
        <NameInput name="name" required />
      </Field>
      {keepsGames && <p class="faint">{t("people.keeps_games")}</p>}
    </>
  );
  const values = await fillIn(t("page.who"), field, t("page.done"));
  if (!values) return;
  const [name] = await settledNames([values.name.trim()]);
  await call("names", { typed: [{ name }], as_nick: true });
  if (!keepsGames) return become(name);
  const from = await takeName(name);
  for (const game of games) game.rename?.(from, name);
}

/** A button for each person who has played here. */
export function People({ pick }: { pick: (name: string) => unknown }) {
  const nick = recall("nick");
  return people().map((name) => (
    <Button label={name} act={() => pick(name)} class="small person" aria-pressed={name === nick} />
  ));
}

/** The row on the first screen, once somebody has played. */
export function Who() {
  const nick = recall("nick");
  if (!nick && people().length === 0) return null;
  return (
    <div class="who" role="group" aria-label={t("page.who")}>
      <People pick={become} />
      <Button label={t(nick && isSpare(nick) ? "page.give_name" : "people.other")} act={askName} class="small" />
    </div>
  );
}

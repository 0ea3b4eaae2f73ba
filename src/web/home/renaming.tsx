// Correcting a person's name, in the stored games and in what this device remembers.
import { games } from "../games";
import { confirmed, fillIn } from "../parts/dialogs";
import { Field, Select } from "../parts/forms";
import { NameInput } from "../parts/names";
import { call, change, Refusal } from "../state/api";
import { recall, remember } from "../state/memory";
import { meet } from "../state/people";
import { t } from "../state/words";

/** Asks whose name to change and to what, and changes it. A join is asked about first. */
export async function askToRename(): Promise<FolderReport> {
  const { names, more } = await call("names", {});
  if (names.length === 0) return { warnings: [t("page.no_names")] };
  const controls = (
    <>
      <Field label={t("page.rename_from")}>
        {more ? (
          <NameInput name="from" required />
        ) : (
          <Select name="from" required choices={["", ...names].map((name) => [name, name])} />
        )}
      </Field>
      <Field label={t("page.rename_to")}>
        <NameInput name="to" required />
      </Field>
      <p class="faint">{t("page.rename_note")}</p>
    </>
  );
  const values = await fillIn(t("page.rename"), controls, t("page.done"));
  if (!values) return {};
  const [from, to] = [values.from, values.to.trim()];
  const report = await change("rename", { from, to }).catch(async (error) => {
    if (!(error instanceof Refusal) || error.key !== "names.would_join") throw error;
    const joins = await confirmed(t("page.join_names_asks"), error.message, t("page.join_names"), t("page.cancel"));
    return joins ? change("rename", { from, to, join: true }) : null;
  });
  if (!report) return {};
  for (const key of ["nick", "guest"]) if (recall(key) === from) remember(key, to);
  meet([to], from);
  for (const game of games) game.rename?.(from, to);
  return report;
}

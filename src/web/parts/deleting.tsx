// Deleting a game, after asking.
import { change } from "../state/api";
import { t } from "../state/words";
import { Button } from "./buttons";
import { confirmed } from "./dialogs";

/** The button that deletes a table's game. */
export function DeleteButton({ table, tab, afterwards }: { table: string; tab?: string; afterwards?: () => unknown }) {
  const number = table.split("/")[1];
  const isNumbered = /^\d+$/.test(number);
  const erase = async () => {
    const question = isNumbered ? t("delete.asks", { id: number }) : t("apart.delete_asks");
    if (!(await confirmed(question, t("page.delete_sure"), t("page.delete"), t("page.keep_game")))) return;
    await change("table/delete", { table, tab });
    afterwards?.();
  };
  const label = t("page.delete") + (isNumbered ? `: ${t("page.game_number", { number })}` : "");
  return <Button label={t("page.delete")} act={erase} data-key={label} class="small understated" aria-label={label} />;
}

// Deleting a game, after asking.
import { call } from "./api.js";
import { button } from "./dom.js";
import { confirmed } from "./notices.js";
import { t } from "./words.js";

/**
 * The button that deletes a table's game.
 * @param {string} table @param {number} number @param {() => unknown} afterwards @param {Fields} fields
 */
export function deleteButton(table, number, afterwards, fields = {}) {
  const erase = async () => {
    const question = t("delete.asks", { id: number });
    if (!(await confirmed(question, t("page.delete_sure"), t("page.delete"), t("page.keep_game")))) return;
    await call("table/delete", { table, ...fields });
    afterwards();
  };
  const label = `${t("page.delete")}: ${t("page.game_number", { number })}`;
  return button(t("page.delete"), erase, { key: `delete-${table}`, class: "small understated", "aria-label": label });
}

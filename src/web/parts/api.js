// Calls to the service, and the addresses of the page's own screens.
import { send } from "./transport.js";
import { language, t } from "./words.js";

/** What a player is told in place of the errors that are worded for programmers. @type {Record<string, string>} */
const inPlainWords = {
  "advice.bad_field": "page.not_understood",
  "web.not_json": "page.not_understood",
  "web.too_large": "page.too_large",
  "web.too_fast": "page.too_fast",
};

/** The service's refusal, whose `key` names its cause. */
export class Refusal extends Error {
  /** @param {string} key @param {string} message */
  constructor(key, message) {
    super(key in inPlainWords ? t(inPlainWords[key]) : message);
    this.key = key;
  }
}

/**
 * Makes a call of the API, and throws a Refusal if it fails. The service stops working on it once `signal` aborts.
 * @param {string} name @param {Fields} fields @param {AbortSignal} [signal]
 * @returns {Promise<any>} What docs/web.md says of that call.
 */
export async function call(name, fields, signal) {
  const { ok, answer } = await send(name, fields, language(), signal).catch(() => {
    if (signal?.aborted) throw new DOMException("", "AbortError");
    throw new Refusal("page.unreachable", t("page.unreachable"));
  });
  if (!ok) throw new Refusal(answer.error, answer.message);
  return answer;
}

/** The address of a screen. @param {...(string | number)} parts */
export function address(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** The address of a table. @param {string} table */
export function tableAddress(table) {
  return address("mesa", ...table.split("/"));
}

/** Opens a new table and goes to it. @param {string} game @param {Fields} settings @returns {Promise<TableState>} */
export async function openTable(game, settings) {
  const state = await call(`${game}/new`, settings);
  location.hash = tableAddress(state.table);
  return state;
}

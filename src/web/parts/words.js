// The sentences of the player's language, which come from the same catalogue as the terminal's.
import { recall } from "./memory.js";
import { fetchWords } from "./transport.js";

/** @type {Record<string, string>} */
let words = {};

/** Loads the language that this device chose, or else the server's. */
export async function loadWords() {
  words = await fetchWords(recall("language") ?? "");
  document.documentElement.lang = language();
}

/** "es" or "en". */
export function language() {
  return t("web.language");
}

/** The sentence with this key, filled in. @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const sentence = (values.count === 1 && words[`${key}.one`]) || words[key];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

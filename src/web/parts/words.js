// The sentences of the player's language, which come from the same catalogue as the terminal's.

/** @type {Record<string, string>} */
let words = {};

/** Loads the language that this device chose, or else the server's. */
export async function loadWords() {
  const response = await fetch(`/api/words?lang=${recall("language") ?? ""}`);
  if (!response.ok) throw new Error((await response.json()).message);
  words = await response.json();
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

/** What this device remembers under a name; null if nothing, or if it may store nothing. @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? remembered.get(name) ?? null;
  } catch {
    return remembered.get(name) ?? null;
  }
}

/** What has been remembered since the page was loaded, for a browser that keeps nothing. @type {Map<string, string>} */
const remembered = new Map();

/** Remembers a preference on this device. @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    remembered.set(name, value);
  }
}

// What this device remembers: its language, its theme, its nick and its last table. Other projects may share the
// site's origin, and so its storage.

const prefix = "sobremesa.";

/** For a browser that may store nothing, until the page is loaded again. @type {Map<string, string>} */
const unstored = new Map();

/** Whether a text may be a person's name. @param {string} text */
function isName(text) {
  return [...text].length <= 32 && !/^\s*[{"[].*["}\]]\s*$/s.test(text);
}

/** Whether a text is the settings of a table of Generala. It may throw. @param {string} text */
function isTable(text) {
  const { seats, rules = "" } = JSON.parse(text);
  const isSeat = (/** @type {Fields} */ { name, level }) => typeof name === "string" && Number.isInteger(level);
  return seats.length > 0 && seats.every(isSeat) && typeof rules === "string";
}

/** What a value must be like to be ours. @type {Record<string, (text: string) => boolean>} */
const shapes = {
  language: (text) => text === "es" || text === "en",
  theme: (text) => text === "dark" || text === "light",
  table: isTable,
};

/** What is remembered under a name, or null if nothing sound is. @param {string} name */
export function recall(name) {
  try {
    const own = unstored.get(name) ?? localStorage.getItem(prefix + name);
    // Earlier pages stored theirs with no prefix.
    const text = own ?? localStorage.getItem(name);
    const isSound = shapes[name] ?? (own === null ? isName : () => true);
    return text !== null && isSound(text) ? text : null;
  } catch {
    return null;
  }
}

/** Remembers a value under a name. @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(prefix + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** Calls `listener` whenever another tab remembers a value. @param {string} name @param {() => unknown} listener @param {AbortSignal} signal */
export function onRemembered(name, listener, signal) {
  addEventListener("storage", ({ key }) => key === prefix + name && listener(), { signal });
}

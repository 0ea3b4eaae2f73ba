// What this device remembers: its language, its theme, its nick and its last table.

/** For a browser that may store nothing, until the page is loaded again. @type {Map<string, string>} */
const unstored = new Map();

/** What is remembered under a name, or null. @param {string} name */
export function recall(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Remembers a value under a name. @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unstored.set(name, value);
  }
}

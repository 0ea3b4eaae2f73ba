// What happens when two writers have changed one file: which files clash, and what the service is given to merge.

/** Files that no other depends on, so that a change to one holds whatever has become of the rest. */
const standsAlone = /_configuracion\.txt$|\/rules\.json$|^jugadas\.csv$|\/open\/\d+\.json$/;

/** Whether two files have the same content, or are both missing. @param {Bytes} a @param {Bytes} b */
export function isSame(a = null, b = null) {
  return a && b ? a.length === b.length && a.every((byte, index) => byte === b[index]) : a === b;
}

/** A path, the same for a game whether it has ended or not. @param {string} path */
function placeOf(path) {
  return path.replace("/done/", "/open/");
}

/** The notebooks among some files. @param {Contents} files @returns {Files} */
function notebooksIn(files) {
  return [...files].filter(([path]) => path.endsWith("/notebook.json"));
}

/**
 * The merge that saves what a search has written, if a file has changed since it was read.
 * @param {Contents} files @param {Writes} writes @returns {Clash | null}
 */
export function clashOfSearch(files, writes) {
  if (writes.every(([path, , before]) => isSame(before, files.get(path)))) return null;
  const [copy, before] = [new Map(files), new Map(files)];
  for (const [path, bytes, old] of writes) {
    copy.set(path, bytes);
    before.set(path, old);
  }
  const changes = /** @type {Files} */ (writes.map(([path]) => [path, files.get(path) ?? null]));
  return { changes, copy: [...copy], before: notebooksIn(before) };
}

/**
 * The merge that saves a tab's `unsaved` files, if the `news` from other tabs would replace one.
 * @param {Contents} files @param {Contents} unsaved What the database had in place of each. @param {Files} news
 * @returns {Clash | null}
 */
export function clashOfTabs(files, unsaved, news) {
  const ours = new Set([...unsaved.keys()].map(placeOf));
  if (!news.some(([path, bytes]) => ours.has(placeOf(path)) && !isSame(bytes, files.get(path)))) return null;
  const theirs = new Set(news.map(([path]) => placeOf(path)));
  const holds = (/** @type {string} */ path) =>
    standsAlone.test(path) &&
    !theirs.has(path) &&
    !(path.includes("/open/") && files.get(path.replace("/open/", "/done/")));
  return {
    changes: [...[...unsaved].filter(([path]) => !holds(path)), ...news],
    // Our copy of a game that only they have played is merely old.
    copy: [...files].filter(([path]) => unsaved.has(path) || !path.includes("/open/")),
    before: notebooksIn(new Map([...files, ...unsaved])),
  };
}

// All the files of the directory in one record, since a browser takes far longer over thousands of small ones. It is
// only a head start: each file keeps its own record, and those of later revisions are read on top of it.

/** The snapshot of the files that a database has at a revision. @param {Contents} files @param {string} id @param {number} revision @returns {Snapshot} */
export function snapshotOf(files, id, revision) {
  const present = /** @type {[string, Uint8Array][]} */ ([...files].filter(([, bytes]) => bytes));
  let size = 0;
  const ends = Uint32Array.from(present, ([, bytes]) => (size += bytes.length));
  const content = new Uint8Array(size);
  present.forEach(([, bytes], index) => content.set(bytes, ends[index] - bytes.length));
  return { id, revision, paths: present.map(([path]) => path).join("\0"), ends, content };
}

/** The paths of a snapshot's files, in their order. @param {Snapshot} snapshot */
export function pathsIn({ paths, ends }) {
  return paths.split("\0", ends.length);
}

/** The bytes of the file at a place in that order, as a view of all of them. @param {Snapshot} snapshot @param {number} place */
export function bytesAt({ ends, content }, place) {
  return content.subarray(place > 0 ? ends[place - 1] : 0, ends[place]);
}

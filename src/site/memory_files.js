// A worker's files, which Emscripten keeps in memory, reached through their nodes. Its own functions take a path apart
// and put it together again at every step, which is most of the work on thousands of games.

/** A file or a folder of Emscripten's. A folder's `contents` are its nodes, by name. @typedef {any} Node */

const noSuchFile = 44;
const fileMode = 0o100666;
const folderMode = 0o40777;
/** A path with no link or mount on it, in its shortest form. */
const plainPath = /^\/(data|tmp|copy)(\/(?!\.\.?(\/|$))[^/]+)+$/;

/** The node with this name in a folder, if there is one. @param {Node} folder @param {string} name @returns {Node} */
function nodeIn(folder, name) {
  return Object.prototype.hasOwnProperty.call(folder.contents, name) ? folder.contents[name] : undefined;
}

/** The files of one worker. */
export class MemoryFiles {
  /** The folder that was last looked for, since files come in runs. Deleting a folder forgets it. */
  #last = { path: "", node: /** @type {Node} */ (undefined) };

  /** Takes Emscripten's file system, and gives it a quicker way to look a path up. @param {any} FS */
  constructor(FS) {
    this.FS = FS;
    const { lookupPath, destroyNode } = FS;
    FS.destroyNode = (/** @type {Node} */ node) => {
      if (node.isFolder) this.#last = { path: "", node: undefined };
      destroyNode(node);
    };
    FS.lookupPath = (/** @type {string} */ path, /** @type {Record<string, boolean>} */ options = {}) => {
      const cut = path.lastIndexOf("/");
      const folder = plainPath.test(path) && this.#folderAt(path.slice(0, cut));
      if (!folder) return lookupPath(path, options);
      if (options.parent) return { path: path.slice(0, cut), node: folder };
      const node = nodeIn(folder, path.slice(cut + 1));
      if (!node && !options.noent_okay) throw new FS.ErrnoError(noSuchFile);
      return { path, node };
    };
  }

  /** A copy of a file's content. @param {string} path @returns {Bytes} */
  read(path) {
    const cut = path.lastIndexOf("/");
    const folder = this.#folderAt(path.slice(0, cut));
    const file = folder && nodeIn(folder, path.slice(cut + 1));
    return file && !file.isFolder ? (file.contents?.slice(0, file.usedBytes) ?? new Uint8Array()) : null;
  }

  /** Makes a file hold these very bytes, with its folders, or deletes it. @param {string} path @param {Bytes} bytes */
  write(path, bytes) {
    const cut = path.lastIndexOf("/");
    const name = path.slice(cut + 1);
    const folder = this.#folderAt(path.slice(0, cut), Boolean(bytes));
    const old = folder && nodeIn(folder, name);
    if (!bytes) return old && this.FS.unlink(path);
    const file = old ?? folder.node_ops.mknod(folder, name, fileMode, 0);
    file.contents = bytes;
    file.usedBytes = bytes.length;
  }

  /** The folder at a path, if there is one or it may be made. @param {string} path @returns {Node} */
  #folderAt(path, mayMake = false) {
    if (path === this.#last.path && this.#last.node) return this.#last.node;
    let node = this.FS.root;
    for (const name of path.split("/").slice(1)) {
      node = nodeIn(node, name) ?? (mayMake && node.node_ops.mknod(node, name, folderMode, 0));
      if (!node?.isFolder) return undefined;
    }
    this.#last = { path, node };
    return node;
  }
}

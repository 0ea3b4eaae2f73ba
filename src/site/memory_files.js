// A worker's files, which Emscripten keeps in memory, reached through their nodes. Its own functions take a path apart
// and put it together again at every step, and throw to learn that a name is free. Its `lookupPath` alone adds 15% to
// the time of importing 5,000 games.
import { bytesAt, pathsIn } from "./snapshot.js";

/**
 * A file or a folder of Emscripten's. A folder's `contents` are its nodes, by name. A file of the snapshot has only its
 * place there until somebody looks for it.
 * @typedef {any} Node
 */

const noSuchFile = 44;
const fileMode = 0o100666;
const folderMode = 0o40777;
/** A path with no link or mount on it, in its shortest form. */
const plainPath = /^\/(data|tmp|copy)(\/(?!\.\.?(\/|$))[^/]+)+$/;

/** Makes a file in a folder, with these very bytes. @param {Node} folder @param {string} name @param {Uint8Array} bytes */
function newFile(folder, name, bytes) {
  return fill(folder.node_ops.mknod(folder, name, fileMode, 0), bytes);
}

/** Makes a file hold these very bytes. @param {Node} file @param {Uint8Array} bytes @returns {Node} */
function fill(file, bytes) {
  file.contents = bytes;
  file.usedBytes = bytes.length;
  return file;
}

/** The files of one worker. */
export class MemoryFiles {
  /** The folder that was last looked for, since files come in runs. Deleting a folder forgets it. */
  #last = { path: "", node: /** @type {Node} */ (undefined) };
  /** @type {Snapshot | undefined} */
  #snapshot;

  /** Takes Emscripten's file system, and gives it quicker ways to look a name up. @param {any} FS */
  constructor(FS) {
    this.FS = FS;
    const { lookupPath, lookupNode, mayCreate, destroyNode } = FS;
    FS.destroyNode = (/** @type {Node} */ node) => {
      if (node.isFolder) this.#last = { path: "", node: undefined };
      destroyNode(node);
    };
    FS.lookupNode = (/** @type {Node} */ folder, /** @type {string} */ name) =>
      this.#nodeIn(folder, name) ?? lookupNode(folder, name);
    FS.mayCreate = (/** @type {Node} */ folder, /** @type {string} */ name) =>
      folder.isFolder && !this.#nodeIn(folder, name) ? 0 : mayCreate(folder, name);
    FS.lookupPath = (/** @type {string} */ path, /** @type {Record<string, boolean>} */ options = {}) => {
      const cut = path.lastIndexOf("/");
      const folder = plainPath.test(path) && this.#folderAt(path.slice(0, cut));
      if (!folder) return lookupPath(path, options);
      if (options.parent) return { path: path.slice(0, cut), node: folder };
      const node = this.#nodeIn(folder, path.slice(cut + 1));
      if (!node && !options.noent_okay) throw new FS.ErrnoError(noSuchFile);
      return { path, node };
    };
  }

  /** Puts a snapshot's files under a folder, whose path ends in "/". @param {string} root @param {Snapshot} snapshot */
  takeSnapshot(root, snapshot) {
    this.#snapshot = snapshot;
    let [start, contents] = ["/", /** @type {Record<string, number>} */ ({})];
    pathsIn(snapshot).forEach((path, place) => {
      const cut = path.lastIndexOf("/") + 1;
      if (cut !== start.length || !path.startsWith(start)) {
        start = path.slice(0, cut);
        contents = this.#folderAt((root + start).slice(0, -1), true).contents;
      }
      contents[path.slice(cut)] = place;
    });
  }

  /** A copy of a file's content. @param {string} path @returns {Bytes} */
  read(path) {
    const cut = path.lastIndexOf("/");
    const folder = this.#folderAt(path.slice(0, cut));
    const file = folder && this.#nodeIn(folder, path.slice(cut + 1));
    return file && !file.isFolder ? (file.contents?.slice(0, file.usedBytes) ?? new Uint8Array()) : null;
  }

  /** Makes a file hold these very bytes, with its folders, or deletes it. @param {string} path @param {Bytes} bytes */
  write(path, bytes) {
    const cut = path.lastIndexOf("/");
    const name = path.slice(cut + 1);
    const folder = this.#folderAt(path.slice(0, cut), Boolean(bytes));
    const old = folder && this.#nodeIn(folder, name);
    if (!bytes) return old && this.FS.unlink(path);
    if (old) fill(old, bytes);
    else newFile(folder, name, bytes);
  }

  /** The node with this name in a folder, if there is one. @param {Node} folder @param {string} name @returns {Node} */
  #nodeIn(folder, name) {
    if (!folder.isFolder || !Object.prototype.hasOwnProperty.call(folder.contents ?? {}, name)) return undefined;
    const node = folder.contents[name];
    if (typeof node !== "number") return node;
    return newFile(folder, name, bytesAt(/** @type {Snapshot} */ (this.#snapshot), node));
  }

  /** The folder at a path, if there is one or it may be made. @param {string} path @returns {Node} */
  #folderAt(path, mayMake = false) {
    if (path === this.#last.path && this.#last.node) return this.#last.node;
    let node = this.FS.root;
    for (const name of path.split("/").slice(1)) {
      node = this.#nodeIn(node, name) ?? (mayMake && node.node_ops.mknod(node, name, folderMode, 0));
      if (!node?.isFolder) return undefined;
    }
    this.#last = { path, node };
    return node;
  }
}

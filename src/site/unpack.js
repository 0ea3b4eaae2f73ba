// Unpacks the compiled service, which Zstandard makes smaller than a file server's gzip would. No browser that the site
// supports can be counted on to read that format, so zstd's own decoder comes with it.

/**
 * What a Zstandard frame holds. Throws if it is damaged.
 * @param {Uint8Array<ArrayBuffer>} decoder The bytes of unpacker.wasm. @param {Uint8Array} frame
 */
export async function unpack(decoder, frame) {
  const { instance } = await WebAssembly.instantiate(decoder, { env: { emscripten_notify_memory_growth() {} } });
  /** @type {any} */
  const zstd = instance.exports;
  zstd._initialize();
  const from = zstd.malloc(frame.length);
  new Uint8Array(zstd.memory.buffer).set(frame, from);
  const size = Number(zstd.ZSTD_getFrameContentSize(from, frame.length));
  const to = size > 0 && zstd.malloc(size);
  if (!to || zstd.ZSTD_decompress(to, size, from, frame.length) !== size) throw new Error("A packed file is damaged");
  return new Uint8Array(zstd.memory.buffer).slice(to, to + size);
}

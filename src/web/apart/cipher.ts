// What a relay sees of a game: a topic that looks random, and ciphertext. Both follow from the key in the game's link.

/** A game's link as one device sends it. `count` is how many messages that game has taken, as far as it knows. */
export type Letter = { sender: number; round: number; count: number; link: string };

const [nonceBytes, headerBytes] = [12, 8];

/** Bytes in the base 64 of links. */
function toText(bytes: Uint8Array) {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The bytes in such a text. Throws if it is none. */
function toBytes(text: string) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** The `topic` of a game's key, and the functions that `seal` a letter and `open` one, or give null. */
export async function cipherOf(secret: string) {
  const derived = (purpose: string) =>
    crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${purpose} ${secret}`));
  const key = await crypto.subtle.importKey("raw", await derived("key"), "AES-GCM", false, ["encrypt", "decrypt"]);
  const seal = async ({ sender, round, count, link }: Letter) => {
    const plain = new Uint8Array([...new Uint8Array(headerBytes), ...toBytes(link)]);
    const header = new DataView(plain.buffer);
    header.setUint32(0, sender);
    header.setUint16(4, round);
    header.setUint16(6, count);
    const iv = crypto.getRandomValues(new Uint8Array(nonceBytes));
    const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, plain);
    return toText(new Uint8Array([...iv, ...new Uint8Array(sealed)]));
  };
  const open = async (text: string): Promise<Letter | null> => {
    try {
      const bytes = toBytes(text);
      const iv = bytes.slice(0, nonceBytes);
      const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes.slice(nonceBytes));
      const header = new DataView(plain);
      const link = toText(new Uint8Array(plain, headerBytes));
      return { sender: header.getUint32(0), round: header.getUint16(4), count: header.getUint16(6), link };
    } catch {
      return null;
    }
  };
  return { topic: toText(new Uint8Array(await derived("topic"), 0, 18)), seal, open };
}

// What packaging/site/pack.js writes as built.js, beside a copy of these modules.

/** The large files, by their names in the code. One that is inside the page has "#" and its element's id. */
export const shipped: Record<string, { address: string; size: number }>;
/** The ntfy server that carries live games; empty if there is to be none. */
export const relayAddress: string;
/** What worker::known_answer gave where the site was built. */
export const knownAnswer: number;

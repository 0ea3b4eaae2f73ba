// Talking to an ntfy server, within its limits: nothing is asked of it while a 429 is being obeyed, from any tab.
import { recall, remember } from "../state/memory";
import { relay } from "../state/transport";

/** The longest message, in bytes. The server would make an attachment of a longer one. */
export const longestMessage = 4095;
/** In milliseconds. The public server gives back one request every 10 s, and bans those who insist. */
const [firstRest, longestRest] = [12_000, 600_000];
/** The server writes a line every 45 s, so a stream that is silent for this long is dead. */
const longestSilence = 100_000;

/** The server has said that it has had enough from this address. */
export class RelayFull extends Error {}

/** When the last 429 ends, and how long its rest was. */
function lastRest() {
  const [until, length] = (recall("relay_rest", (text) => /^\d+ \d+$/.test(text)) ?? "0 0").split(" ").map(Number);
  return { until, length };
}

/** How many milliseconds are left of that rest. A clock that has been set back does not prolong it. */
export function restLeft() {
  const { until, length } = lastRest();
  return until - Date.now() > length ? 0 : Math.max(0, until - Date.now());
}

/** Makes a request that says nothing of this device or this page. Throws unless it succeeds. */
async function request(path: string, options: RequestInit) {
  if (restLeft() > 0) throw new RelayFull();
  const anonymous = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" } as const;
  const response = await fetch(`${relay}/${path}`, { ...anonymous, ...options });
  if (response.status === 429) {
    // A refusal straight after a rest shows that it was too short.
    const { until, length } = lastRest();
    const doubled = Date.now() - until < 5000 ? 2 * length : 0;
    const asked = Number(response.headers.get("Retry-After")) * 1000 || 0;
    const rest = Math.round(Math.min(Math.max(firstRest, doubled, asked), longestRest));
    remember("relay_rest", `${Date.now() + rest} ${rest}`);
    throw new RelayFull();
  }
  if (!response.ok) throw new Error(`${response.status}`);
  return response;
}

/** Publishes a message, which the server is not to pass on to Google's push service. */
export async function publish(topic: string, body: string) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 15_000);
  await request(`${topic}?firebase=no`, { method: "POST", body, signal: patience.signal });
}

/**
 * Passes on the messages that the server has kept, and then each new one, until `connection` aborts or it throws. They
 * come in batches, and the first may be empty.
 */
export async function subscribe(topic: string, connection: AbortController, hear: (texts: string[]) => Promise<void>) {
  let watchdog = setTimeout(() => connection.abort(), 15_000);
  try {
    const reader = (await request(`${topic}/json?since=all`, { signal: connection.signal })).body!.getReader();
    const decoder = new TextDecoder();
    for (let rest = ""; ;) {
      const { value } = await reader.read();
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), longestSilence);
      const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
      rest = lines.pop()!;
      if (!value || rest.length > 16 * longestMessage) throw new Error("The stream has ended");
      const texts = lines.filter(Boolean).map((line) => JSON.parse(line).message);
      await hear(texts.filter((text) => typeof text === "string" && text.length <= longestMessage));
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}

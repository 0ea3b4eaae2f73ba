// A shared game kept in step through the relay. Each message is the game's whole link, so any one mends all that were
// lost before it. A message goes out when something has been done here, or when the relay turns out to lack what is here.
import { signal } from "@preact/signals";

import { call } from "../state/api";
import { isSeated } from "../table/holders";
import { hasMark, setMark } from "./choice";
import { cipherOf, type Letter } from "./cipher";
import { longestMessage, publish, RelayFull, restLeft, subscribe } from "./ntfy";

/** How many messages a game may take for each of its seats. */
const messagesForSeat = 60;
/** How many letters may wait to be read. Only the latest of each sender does. */
const mostWaiting = 200;
/** In milliseconds: the quiet that ends the relay's replay, and the absence after which a stream may be dead. */
const [replayEnds, longAbsence] = [600, 10_000];

/** In any but the first two, the players should be told, and offered a link. */
export type LiveStatus = "connecting" | "live" | "down" | "full" | "forgot" | "spent";

/** What it needs to know of its table. */
export type LiveTable = Pick<TableLine, "table" | "seats" | "shared">;

/** Follows one table until a signal aborts. */
export class Live {
  readonly status = signal<LiveStatus>("connecting");
  private readonly sender = crypto.getRandomValues(new Uint32Array(1))[0];
  private readonly cipher: ReturnType<typeof cipherOf>;
  private connection = new AbortController();
  private waiting = new Map<string, Letter>();
  private isOpen = false;
  private isReading = false;
  private isSending = false;
  /** Whether the relay's replay has come and been read. */
  private hasCaughtUp = false;
  /** Whether the relay has all that was here when the table's `acts` were `sentActs`. */
  private isCovered = false;
  private sentActs = 0;
  private count = 0;
  private failures = 0;

  /** `now` gives the table as it stands, and `take` is given its state after each letter. */
  constructor(
    private now: () => LiveTable,
    private take: (state: AnyState) => void,
    private lifetime: AbortSignal,
  ) {
    this.cipher = cipherOf(this.shared.key);
    const options = { signal: lifetime };
    let hiddenAt = 0;
    const onVisibility = () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.isOpen || Date.now() - hiddenAt > longAbsence) void this.connect();
    };
    document.addEventListener("visibilitychange", onVisibility, options);
    addEventListener("online", () => this.connect(), options);
    addEventListener("offline", () => this.connection.abort(), options);
    lifetime.addEventListener("abort", () => this.connection.abort());
    void this.connect();
  }

  /** What the table says of its sharing. */
  private get shared() {
    return this.now().shared!;
  }

  /** Opens the stream afresh, and again after a growing pause whenever it fails. */
  private async connect() {
    this.connection.abort();
    const connection = (this.connection = new AbortController());
    this.isOpen = this.hasCaughtUp = this.isCovered = false;
    this.sentActs = this.shared.acts;
    const { topic, open } = await this.cipher;
    let [heard, quiet] = [0, 0];
    const hear = async (texts: string[]) => {
      clearTimeout(quiet);
      this.isOpen = true;
      for (const letter of await Promise.all(texts.map(open))) heard += Number(letter !== null && this.queue(letter));
      void this.read();
      const end = () => (this.isReading ? (quiet = setTimeout(end, 50)) : this.endReplay(heard > 0));
      if (!this.hasCaughtUp) quiet = setTimeout(end, replayEnds);
    };
    const error: unknown = await subscribe(topic, connection, hear).catch((cause) => cause);
    clearTimeout(quiet);
    if (connection !== this.connection || this.lifetime.aborted) return;
    this.isOpen = false;
    this.status.value = error instanceof RelayFull ? "full" : "down";
    const pause = Math.max(restLeft(), Math.min(1000 * 2 ** this.failures++, 60_000));
    setTimeout(() => connection === this.connection && !this.lifetime.aborted && this.connect(), pause);
  }

  /** Puts a letter in the place of its sender's earlier one. Gives true. */
  private queue(letter: Letter) {
    const isOwn = letter.sender === this.sender;
    if (letter.round === this.shared.round) this.count = Math.max(this.count, letter.count);
    if (this.hasCaughtUp && !isOwn && this.status.peek() === "forgot") this.status.value = "live";
    if (this.hasCaughtUp && isOwn) return true;
    this.waiting.set(`${letter.sender} ${letter.round}`, letter);
    if (this.waiting.size > mostWaiting) this.waiting.delete([...this.waiting.keys()][0]);
    return true;
  }

  /** Gives the service each letter that waits. One that it refuses is passed over, since anybody may have sent it. */
  private async read() {
    if (this.isReading) return;
    this.isReading = true;
    for (const [name, { link }] of this.waiting) {
      this.waiting.delete(name);
      const state = await call("table/receive", { link, table: this.now().table }, this.lifetime).catch(() => null);
      // Another tab of this browser may have sent what was done here.
      if (state && ["same", "newer"].includes(state.received.link_was))
        Object.assign(this, { isCovered: true, sentActs: Math.max(this.sentActs, state.shared!.acts) });
      if (state) this.take(state);
    }
    this.isReading = false;
  }

  /** Follows the relay's replay, which may have been empty. */
  private endReplay(hasHeard: boolean) {
    this.hasCaughtUp = true;
    this.status.value = !hasHeard && hasMark("relayed", this.shared) ? "forgot" : "live";
    if (hasHeard) setMark("relayed", this.shared);
    if (this.isCovered || !isSeated(this.now().seats)) this.failures = 0;
    void this.send();
  }

  /** Sends the game if the relay lacks any of it. Call it after each new state. */
  async send() {
    const isLacking = this.hasCaughtUp && !this.isCovered && isSeated(this.now().seats);
    if (this.isSending || !this.isOpen || !(isLacking || this.shared.acts > this.sentActs)) return;
    this.isSending = true;
    const { link, acts, round } = this.shared;
    const { topic, seal } = await this.cipher;
    const text = await seal({ sender: this.sender, round, count: this.count + 1, link });
    if (this.count >= messagesForSeat * this.now().seats.length || text.length > longestMessage) {
      this.status.value = "spent";
      this.isSending = false;
      return;
    }
    const [connection, count] = [this.connection, this.count + 1];
    try {
      await publish(topic, text);
      Object.assign(this, { sentActs: acts, isCovered: true, failures: 0, count: Math.max(this.count, count) });
      setMark("relayed", this.shared);
      if (this.status.peek() === "full") this.status.value = "live";
    } catch (error) {
      if (error instanceof RelayFull) {
        this.status.value = "full";
        await new Promise((resolve) => setTimeout(resolve, restLeft() + 50));
      } else {
        if (connection === this.connection) this.isOpen = false;
        connection.abort();
      }
    }
    this.isSending = false;
    if (!this.lifetime.aborted) await this.send();
  }
}

// Which games this device plays through the relay. Nothing is sent for a game until somebody here has chosen that.
import { recall, remember } from "../state/memory";
import { relay } from "../state/transport";

const mostKept = 60;

/** What is remembered of an evening: that live play was chosen, or that the relay has had a message of it. */
type Mark = "live" | "relayed";

/** The evenings with a mark, each by the start of its key. They hold for one relay. */
function marked(mark: Mark) {
  const [server, ...keys] = (recall(mark, () => true) ?? "").split(" ");
  return server === relay ? keys : [];
}

/** Whether a game has a mark. */
export function hasMark(mark: Mark, { key }: Sharing) {
  return marked(mark).includes(key.slice(0, 8));
}

/** Gives a game a mark, or takes it away. */
export function setMark(mark: Mark, shared: Sharing, isOn = true) {
  if (hasMark(mark, shared) === isOn) return;
  const name = shared.key.slice(0, 8);
  const others = marked(mark).filter((each) => each !== name);
  remember(mark, [relay, ...others.slice(-mostKept), ...(isOn ? [name] : [])].join(" "));
}

/** The name of the relay's server; null if there is none, or this page cannot encrypt, as over plain HTTP. */
export const relayName = relay && isSecureContext ? new URL(relay).host : null;

/** Whether this device plays a game live. */
export function playsLive(shared: Sharing | null) {
  return Boolean(relayName && shared && hasMark("live", shared));
}

/** Notes that a live game has been seen to end, so that the first screen listens for its rematch. */
export function noteEnded(table: string) {
  remember("ended", `${Date.now()} ${table}`);
}

/** That game's table, for the rest of its evening. */
export function lastEnded() {
  const [, time, table] = recall("ended", () => true)?.match(/^(\d+) (.+)$/) ?? [];
  return Date.now() - Number(time) < 4 * 3_600_000 ? table : null;
}

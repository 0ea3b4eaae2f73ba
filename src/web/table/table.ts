// A device's place at a table of any game: the table's state, the moves that are made at it, and what it is told.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { showOnItsWay } from "../frame/taps";
import { confirmed } from "../parts/dialogs";
import { announce, toast } from "../parts/notices";
import { call, Refusal } from "../state/api";
import { useLifetime } from "../state/hooks";
import { address, go, tableAddress } from "../state/route";
import { language, t } from "../state/words";
import { holderOf, isSeated, ownName } from "./holders";
import { Stream } from "./stream";

/** The same move again within this many milliseconds is a double tap. */
const doubleTap = 400;

/** The calls about seats and requests, whose answer is the table's state. */
type Change = "table/sit" | "table/leave" | "table/decline";

/** The shared tables that have been opened here and have yet to be shown, which begins with their invitation. */
export const justOpened = new Set<string>();

/** Opens a new table and goes to it. */
export async function openTable<Game extends GameName>(game: Game, settings: FieldsOf<`${Game}/new`>) {
  const state = await showOnItsWay(call(`${game}/new`, settings));
  if (state.table && state.shared && !settings.after) justOpened.add(state.table);
  if (state.table) go(tableAddress(state.table));
  return state;
}

/** The table as this device knows it. */
export class Table<Game extends GameName = GameName> {
  /** Why no state is coming, if none is: the service's refusal, or else "lost". */
  readonly trouble = signal<Refusal | "lost" | null>(null);
  /** The seat that has this device's nick, and is held by another. */
  readonly offered = signal<number | undefined>(undefined);
  readonly game: Game;
  readonly stream: Stream;
  private shown: Signal<Games[Game]["state"]>;
  /** The version that a move is on its way for. The stream may bring the next one before the move's answer comes. */
  private movingIn = "";
  private lastMove = { text: "", at: 0 };
  private isOpeningRematch = false;

  /** A table that is followed until the signal aborts. */
  constructor(
    first: Games[Game]["state"],
    readonly lifetime: AbortSignal,
  ) {
    this.shown = signal(first);
    this.game = first.table.split("/")[0] as Game;
    this.stream = new Stream(first.table, lifetime, {
      take: (state, isFirst) => {
        this.trouble.value = null;
        this.take(state as AnyState, isFirst);
      },
      lost: (refusal) => {
        if (refusal && ["game.gone", "history.no_such_game"].includes(refusal.key)) this.leaveDeleted();
        this.trouble.value = refusal ?? "lost";
        this.movingIn = "";
      },
      serial: () => this.state.serial,
    });
    if (!isSeated(first.seats) && !first.shared && ownName()) void this.lookForOwnSeat();
  }

  /** The latest state. Whatever draws from it is drawn again when it changes. */
  get state() {
    return this.shown.value;
  }

  /** The fields that name this table, as it stands, in a call. */
  private get fields() {
    return { table: this.state.table, version: this.state.version };
  }

  /** Asks whether a seat that another device holds has this player's name. */
  private async lookForOwnSeat() {
    this.offered.value = (await call("table/show", { ...this.fields, nick: ownName() }, this.lifetime)).offered;
  }

  /** Shows a state, unless it is no newer than the one on show. A server that has restarted counts afresh. */
  take(state: AnyState, isFirst = false) {
    const before = this.state;
    if (!isFirst && state.serial <= before.serial) return;
    this.shown.value = state;
    // A new stream may bring the same notice in another language.
    this.tellNews(state, isFirst && before.notice ? { ...before, notice: state.notice } : before);
  }

  /** Says what has happened around the game. */
  private tellNews({ deleted, notice, undo_request, next, seats, version }: TableState, before: TableState) {
    if (deleted) this.leaveDeleted();
    if (notice && !undo_request && (notice !== before.notice || version !== before.version)) toast(notice);
    if (next && !before.next && !this.isOpeningRematch) toast(t("page.rematch_ready"));
    seats.forEach((seat, index) => {
      if ((before.seats[index]?.held === "free") !== (seat.held === "free"))
        announce(`${seat.name}: ${holderOf(seat)}`);
    });
  }

  /** Says that the game is no more, and leaves. */
  private leaveDeleted() {
    toast(t("page.was_deleted"));
    this.leave();
  }

  /** Goes to the game's lounge, with no way back. */
  leave() {
    location.replace(address(this.game));
  }

  /** Takes or leaves a seat, or turns a request down. */
  async change<Name extends Change>(name: Name, fields: Omit<FieldsOf<Name>, "table">) {
    const sent = call<Change>(name, { ...this.fields, ...fields, tab: this.stream.tab }, this.lifetime);
    this.take(await showOnItsWay(sent));
  }

  /** Makes a move, unless it is the second half of a double tap. With `tutor`, a serious mistake is queried first. */
  async move(move: (Games[Game]["move"] | CommonMove) & { version?: string }, tutor = false) {
    const text = JSON.stringify(move);
    const { fields } = this;
    const isRepeated = text === this.lastMove.text && performance.now() - this.lastMove.at < doubleTap;
    if (isRepeated || fields.version === this.movingIn) return;
    this.movingIn = fields.version;
    this.lastMove = { text, at: performance.now() };
    try {
      if (tutor && !(await this.passesTutor(move))) return;
      const sent = call("table/move", { ...fields, ...(move as AnyMove), tab: this.stream.tab }, this.lifetime);
      this.take(await showOnItsWay(sent));
    } catch (error) {
      if (error instanceof Refusal && ["web.stale", "page.unreachable"].includes(error.key)) this.stream.connect();
      throw error;
    } finally {
      if (this.movingIn === fields.version) this.movingIn = "";
    }
  }

  /** Whether the player goes ahead with a move, after the tutor's warning if it deserves one. */
  private async passesTutor(move: AnyMove) {
    const { text } = await showOnItsWay(call("table/advice", { ...this.fields, ...move }, this.lifetime));
    return !text || confirmed(t("page.tutor_asks"), text, t("page.play_anyway"), t("page.think_again"));
  }

  /** Asks for a hint. */
  hint() {
    return call("table/advice", this.fields, this.lifetime) as Promise<Games[Game]["hint"]>;
  }

  /** Starts a rematch in the same seats, and goes to it. */
  async rematch(settings: FieldsOf<`${Game}/new`>) {
    if (this.isOpeningRematch) return;
    this.isOpeningRematch = true;
    const after = this.state.table;
    await openTable(this.game, { ...settings, after }).finally(() => (this.isOpeningRematch = false));
  }
}

/** Follows a table, in the player's language, for as long as the component lasts. */
export function useTable<Game extends GameName>(first: Games[Game]["state"]) {
  const lifetime = useLifetime();
  const table = useMemo(() => new Table<Game>(first, lifetime), []);
  useLayoutEffect(() => table.stream.connect(), [language.value]);
  return table;
}

// A list that may be long: it shows its first lines, and more on request.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useLoading } from "../state/answers";
import { call, storedEdition } from "../state/api";
import { keptSignal } from "../state/route";
import { t } from "../state/words";
import { Button } from "./buttons";

const shownNext = 20;

/** How many lines of each list of a screen are on show. */
export type Room = { value: number };

/** The calls that give `most` lines of each list. */
type Capped = { [Name in keyof Calls]: "most" extends keyof FieldsOf<Name> ? Name : never }[keyof Calls];

/** As `useListing`, for such a call. Its lists have a line past their `room`, if there is one. */
export function useGrowing<Name extends Capped>(name: Name, atFirst: number, renewal: { every?: number } = {}) {
  const room = keptSignal(name, atFirst);
  const load = (signal: AbortSignal) => call(name, { most: room.value + 1 } as FieldsOf<Name>, signal);
  return { ...useLoading(name, load, { ...renewal, upon: [storedEdition.value, room.value] }), room };
}

type Props<Line> = { lines: Line[]; room: Room; children: (shown: Line[]) => ComponentChildren };

/** The `lines` that have room, as `children` draws them, and a button for more. The first of those takes the focus. */
export function Growing<Line>({ lines, room, children }: Props<Line>) {
  const shown = lines.slice(0, room.value);
  const list = useRef<HTMLDivElement>(null);
  const firstAdded = useRef(Infinity);
  useLayoutEffect(() => {
    if (shown.length <= firstAdded.current) return;
    list.current?.querySelectorAll<HTMLElement>("[tabindex]")[firstAdded.current]?.focus();
    firstAdded.current = Infinity;
  });
  const showMore = () => {
    firstAdded.current = shown.length;
    room.value += shownNext;
  };
  return (
    <>
      <div ref={list}>{children(shown)}</div>
      {shown.length < lines.length && <Button label={t("page.show_more")} act={showMore} class="small" />}
    </>
  );
}

// Screens that count for a person, and ask for no name first.
import type { ComponentChildren } from "preact";

import { needed, useLoading } from "../state/answers";
import { somebody } from "../state/people";

/** Draws a screen for this device's player, who is lent a name if there is none. */
export function ForSomebody({ children }: { children: (nick: string) => ComponentChildren }) {
  const nick = needed(useLoading("somebody", somebody));
  return nick ? children(nick) : null;
}

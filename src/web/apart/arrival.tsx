// The screen that a shared game's link opens.
import { useLayoutEffect } from "preact/hooks";

import { games } from "../games";
import { toast } from "../parts/notices";
import { needed, useCall } from "../state/answers";
import { visit } from "../state/route";

/** The table of the game in a link, once this device's copy has taken it in. */
export function Arrival({ link }: { link: string }) {
  const first = needed(useCall("table/receive", { link }));
  // Back, or loading the page again, opens the table's own address and not somebody's link.
  useLayoutEffect(
    () => void (first?.received.text && !visit.peek().hasBeenHere && toast(first.received.text)),
    [!first],
  );
  const game = games.find(({ name }) => first?.table.startsWith(`${name}/`));
  return first && game && <game.Table first={first} />;
}

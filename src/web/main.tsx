// Sobremesa's page, which Preact draws from its state. It knows no rule of any game.
import "./base.css";
import "./parts/buttons.css";
import "./parts/layout.css";

import { render } from "preact";

import { Bar } from "./frame/bar";
import { keepFocusNear } from "./frame/focus";
import { Scene } from "./frame/scene";
import { ignoreStrayTaps } from "./frame/taps";
import { Cheer } from "./parts/cheer";
import { Dialogs } from "./parts/dialogs";
import { keepGuestsKey } from "./parts/invitation";
import { KnownNames } from "./parts/names";
import { Notices, toast } from "./parts/notices";
import { Refusal } from "./state/api";
import { visit } from "./state/route";
import { additions, hasOtherDevices } from "./state/transport";

/** The whole page. */
function Page() {
  const { number, hash } = visit.value;
  return (
    <>
      <Bar />
      {additions.Notes && <additions.Notes />}
      <main id="screen">
        <Scene key={number} hash={hash} isFirst={number === 0} />
      </main>
      <Cheer />
      <Notices />
      <Dialogs />
      <KnownNames />
    </>
  );
}

// A refusal that no screen handles is told to the player. Work that was abandoned on purpose needs no telling.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
});

ignoreStrayTaps();
keepFocusNear();
if (hasOtherDevices) await keepGuestsKey();
render(<Page />, document.getElementById("page")!);

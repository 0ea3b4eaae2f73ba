// Safari deletes a site's storage after a week without a visit. An icon on the home screen is spared that, but has a
// storage of its own, which starts empty.
import { recall, remember } from "../web/parts/memory.js";
import { t } from "../web/parts/words.js";
import { pin, unpin } from "./bulletin.js";
import { isWebKit } from "./engine.js";

/** What whoever has such a browser should know, or else nothing. */
export function homeScreenAdvice() {
  if (!isWebKit && !("standalone" in navigator)) return null;
  const isIcon =
    ("standalone" in navigator && navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  return t(isIcon ? "site.icon_starts_empty" : "site.install_first");
}

/** Puts that advice above the screen on show, until it has been closed once. */
export function offerHomeScreen() {
  if (!homeScreenAdvice() || recall("advised")) return;
  pin(
    "advice",
    () => homeScreenAdvice() ?? "",
    () => remember("advised", "yes"),
  );
}

// Before the next screen is drawn, which may offer it again.
addEventListener("hashchange", () => unpin("advice"));

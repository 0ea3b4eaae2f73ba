// What the first screen says of games that live in a browser.
import { useLayoutEffect } from "preact/hooks";

import { recall, remember } from "../web/state/memory";
import { type Key, t } from "../web/state/words";
import { pin, unpin } from "./bulletin";
import { isWebKit } from "./engine.js";

/**
 * Safari deletes a site's storage after a week without a visit. An icon on the home screen is spared that, but has a
 * storage of its own, which starts empty. This is what whoever has such a browser should know, or else nothing.
 */
function homeScreenAdvice(): Key | null {
  if (!isWebKit && !("standalone" in navigator)) return null;
  const isIcon =
    ("standalone" in navigator && navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  return isIcon ? "site.icon_starts_empty" : "site.install_first";
}

/** Where the site keeps its games. Its advice also stands above the screen, until it has been closed once. */
export function InSite() {
  const advice = homeScreenAdvice();
  useLayoutEffect(() => {
    if (advice && !recall("advised"))
      pin({ name: "advice", text: () => t(advice), onClose: () => remember("advised", "yes") });
    return () => unpin("advice");
  }, []);
  return [<p>{t("site.keeping_text")}</p>, advice && <p>{t(advice)}</p>];
}

/** Where the one file keeps them. */
export function InOneFile() {
  return [<p>{t("site.keeping_text")}</p>, <p>{t("site.not_in_file")}</p>];
}

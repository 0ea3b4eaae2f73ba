// The link to a screen, and the QR code that brings a phone to it.
import { call } from "./api.js";
import { h, svg } from "./dom.js";
import { field } from "./forms.js";
import { ask } from "./notices.js";
import { hasOtherDevices } from "./transport.js";
import { t } from "./words.js";

/** Shows the link to this screen and, if other devices may come, its QR code. @param {string} title */
export async function share(title) {
  /** @type {{link: string | null, qr: string[]}} */
  const { link, qr } = await call("invite", { fragment: location.hash.slice(1) });
  const squares = qr.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = { class: "qr", viewBox: `0 0 ${qr.length} ${qr.length}`, role: "img", "aria-label": t("page.qr") };
  const text = h("input", { readonly: true, value: link ?? location.href, onfocus: () => text.select() });
  await ask(title, [
    link && svg("svg", code, svg("path", { d: squares.join("") })),
    h("p", {}, t(link ? "page.scan" : hasOtherDevices ? "page.needs_lan" : "page.link_holds_all")),
    field(t("page.link"), text),
  ]);
}

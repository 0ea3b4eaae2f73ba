// The link to a screen, and the QR code that brings a phone to it.
import { call } from "./api.js";
import { button, h, redraw, svg } from "./dom.js";
import { field } from "./forms.js";
import { ask } from "./notices.js";
import { hasOtherDevices } from "./transport.js";
import { t } from "./words.js";

/** @typedef {{link: string | null, qr: string[]}} Invitation */

/** A link, under its QR code if it has one. @param {Invitation} invitation */
function linkView({ link, qr }) {
  const squares = qr.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = { class: "qr", viewBox: `0 0 ${qr.length} ${qr.length}`, role: "img", "aria-label": t("page.qr") };
  const text = h("input", { readonly: true, value: link ?? location.href, onfocus: () => text.select() });
  return [
    link && svg("svg", code, svg("path", { d: squares.join("") })),
    h("p", {}, t(link ? "page.scan" : hasOtherDevices ? "page.needs_lan" : "page.link_holds_all")),
    field(t("page.link"), text),
  ];
}

/** Shows the link to this screen and, if other devices may come, its QR code. @param {string} title */
export async function share(title) {
  /** @type {Invitation & {others: Invitation[]}} */
  const first = await call("invite", { fragment: location.hash.slice(1) });
  const all = [first, ...first.others];
  const view = h("div", { class: "stack" }, linkView(first));
  let shown = 0;
  const showNext = () => redraw(view, linkView(all[++shown % all.length]));
  await ask(title, [view, all.length > 1 && button(t("page.other_address"), showNext, { class: "small" })]);
}

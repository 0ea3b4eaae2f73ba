// The link to a screen, and the QR code that brings a phone to it.
import { call } from "./api.js";
import { button, h, redraw, svg } from "./dom.js";
import { field } from "./forms.js";
import { ask } from "./notices.js";
import { hasOtherDevices } from "./transport.js";
import { t } from "./words.js";

/** @typedef {{link: string | null, qr: string[]}} Invitation */

/**
 * Asks for the ways to the page's `fragment`. An address that is not this machine's own name may be a tunnel's, of
 * which the server knows nothing.
 * @param {string} fragment @returns {Promise<Invitation & {others: Invitation[], key: string}>}
 */
export function invitationTo(fragment) {
  const isShared = hasOtherDevices && !["localhost", "127.0.0.1"].includes(location.hostname);
  return call("invite", { fragment, origin: isShared ? location.origin : null });
}

/**
 * Leaves the guests' key in the address, and never the host's, since an address gets copied and projected. It has to
 * have a key, because a phone's QR reader hands its address to the real browser, and not its cookies.
 */
export async function keepGuestsKey() {
  // If the server has gone, the screen says so.
  const invitation = await invitationTo("").catch(() => null);
  const query = invitation ? `?key=${invitation.key}` : "";
  if (location.search !== query) history.replaceState(null, "", `/${query}${location.hash}`);
}

/**
 * The link to a screen of the page at `base`, without its query, which may have a key. A page that was opened from a
 * file leads to the published site. If it knows of none, the link is only the screen's address, to be pasted.
 * @param {string} screen @param {string} base
 */
export function linkTo(screen, base = location.href) {
  const page = /^https?:/.test(base) ? base : document.querySelector("link[rel=canonical]")?.getAttribute("href");
  if (!page) return screen;
  const { origin, pathname } = new URL(page);
  return origin + pathname + screen;
}

/** A link, under its QR code if it has one. @param {Invitation} invitation */
function linkView({ link, qr }) {
  const squares = qr.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const code = { class: "qr", viewBox: `0 0 ${qr.length} ${qr.length}`, role: "img", "aria-label": t("page.qr") };
  const text = h("input", {
    readonly: true,
    value: link ?? (hasOtherDevices ? location.href : linkTo(location.hash)),
    onfocus: () => text.select(),
  });
  return [
    link && svg("svg", code, svg("path", { d: squares.join("") })),
    h("p", {}, t(link ? "page.scan" : hasOtherDevices ? "page.needs_lan" : "page.link_holds_all")),
    field(t("page.link"), text),
  ];
}

/** Shows the link to this screen and, if other devices may come, its QR code. @param {string} title */
export async function share(title) {
  const first = await invitationTo(location.hash.slice(1));
  const all = [first, ...first.others];
  const view = h("div", { class: "stack" }, linkView(first));
  let shown = 0;
  const showNext = () => redraw(view, linkView(all[++shown % all.length]));
  await ask(title, [view, all.length > 1 && button(t("page.other_address"), showNext, { class: "small" })]);
}

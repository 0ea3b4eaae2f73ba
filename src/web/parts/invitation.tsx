// The link to a screen, and the QR code that brings a phone to it.
import "./invitation.css";

import { useSignal } from "@preact/signals";

import { call } from "../state/api";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { Actions, Button } from "./buttons";
import { ask } from "./dialogs";
import { CopyButton, Field } from "./forms";
import { toast } from "./notices";

/** Asks for the ways to a `fragment`. An address that is not this machine's own may be a tunnel's, unknown to the server. */
export function invitationTo(fragment: string) {
  const isShared = hasOtherDevices && !["localhost", "127.0.0.1"].includes(location.hostname);
  return call("invite", { fragment, origin: isShared ? location.origin : null });
}

/** Where other devices enter this server, with the guests' key; null if they cannot, or there is no server. */
let entrance: string | null = null;

/** The link to a screen for somebody who is to play on it, and so has to be let in. */
export function guestsLinkTo(screen: string) {
  return entrance ? entrance.split("#")[0] + screen : linkTo(screen);
}

/**
 * Leaves the guests' key in the address, and never the host's, since an address gets copied and projected. It has to
 * have a key, because a phone's QR reader hands its address to the real browser, and not its cookies.
 */
export async function keepGuestsKey() {
  // If the server has gone, the screen says so.
  const invitation = await invitationTo("").catch(() => null);
  entrance = invitation?.link ?? null;
  const query = invitation ? `?key=${invitation.key}` : "";
  if (location.search !== query) history.replaceState(history.state, "", `/${query}${location.hash}`);
}

/**
 * The link to a screen of the page at `base`, without its query, which may have a key. A page that was opened from a
 * file leads to the published site. If it knows of none, the link is only the screen's address, to be pasted.
 */
export function linkTo(screen: string, base = location.href) {
  const page = /^https?:/.test(base) ? base : document.querySelector("link[rel=canonical]")?.getAttribute("href");
  if (!page) return screen;
  const { origin, pathname } = new URL(page);
  return origin + pathname + screen;
}

/** A link in a box, ready to be copied. */
export function LinkField({ link }: { link: string }) {
  return (
    <Field label={t("page.link")}>
      <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </Field>
  );
}

/** A QR code, from its rows. */
function QrCode({ qr }: { qr: string[] }) {
  const squares = qr.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class={qr.length > 80 ? "qr dense" : "qr"}
      viewBox={`0 0 ${qr.length} ${qr.length}`}
      role="img"
      aria-label={t("page.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** Hands a link to a chat, with a line that goes before it, or else copies it. Throws if it can do neither. */
export async function handOver(link: string, message: string) {
  const fields = link.startsWith("#") ? { text: `${message} ${link}` } : { text: message, url: link };
  if (typeof navigator.share === "function")
    return navigator.share(fields).catch((error: Error) => error.name === "AbortError" || Promise.reject(error));
  await navigator.clipboard.writeText(link);
  toast(t("link.copied"));
}

/** The button that sends the link in its dialog, where the device can, and the one that copies it. */
function LinkButtons({ link, message = "" }: { link: string; message?: string }) {
  return (
    <Actions>
      {"share" in navigator && <Button label={t("link.send")} act={() => handOver(link, message)} class="primary" />}
      <CopyButton label={t("link.copy")} />
    </Actions>
  );
}

/** Shows a link that needs no server, with its QR code, to be copied or handed to a chat with a `message`. */
export async function showLink(title: string, link: string, note: string, message: string) {
  const isBare = link.startsWith("#");
  const { qr } = isBare ? { qr: [] } : await call("qr", { text: link });
  const isLocal = isBare || (hasOtherDevices && link.includes("/partida/"));
  await ask(
    title,
    <>
      <p>{note}</p>
      {isLocal && <p>{t("link.to_paste")}</p>}
      <LinkButtons link={link} message={message} />
      {qr.length > 0 && <QrCode qr={qr} />}
      <LinkField link={link} />
    </>,
  );
}

/** One way to a screen at a time: its link, under its QR code if it has one. */
function Ways({ ways, screen }: { ways: Invitation[]; screen: string }) {
  const shown = useSignal(0);
  const { link, qr } = ways[shown.value % ways.length];
  const shownLink = link ?? (hasOtherDevices ? new URL(screen, location.href).href : linkTo(screen));
  return (
    <>
      {link && <QrCode qr={qr} />}
      <p>{t(link ? "page.scan" : hasOtherDevices ? "page.needs_lan" : "page.link_holds_all")}</p>
      <LinkButtons link={shownLink} />
      <LinkField link={shownLink} />
      {ways.length > 1 && <Button label={t("page.other_address")} act={() => shown.value++} class="small" />}
    </>
  );
}

/** Shows the link to a screen, by default this one, and, if other devices may come, its QR code. */
export async function share(title: string, screen = location.hash) {
  const first = await invitationTo(screen.slice(1));
  await ask(title, <Ways ways={[first, ...first.others]} screen={screen} />);
}

// Opening a link by pasting it: the one file has no address to be sent, and an icon on an iPhone is never given links.
import { button, h } from "../web/parts/dom.js";
import { field } from "../web/parts/forms.js";
import { ask } from "../web/parts/notices.js";
import { t } from "../web/parts/words.js";

/** The part of a link that names a game or a position, in whatever message it came. */
const screenPattern = /#\/(conecta4|generala)\/(enlace|analisis)\/[\w/%-]*/;

/** Asks for a link, and goes to its screen. */
async function openPasted() {
  const check = () => text.setCustomValidity(screenPattern.test(text.value) ? "" : t("link.not_one"));
  const text = h("input", { required: true, autocomplete: "off", oninput: check });
  if (!(await ask(t("link.paste"), field(t("link.paste_here"), text), [[t("link.open"), true]]))) return;
  location.hash = text.value.match(screenPattern)?.[0] ?? "";
}

/** The button that does so. */
export function pasteLinkButton() {
  return button(t("link.paste"), openPasted);
}

// The link that holds a whole finished game, and opens its review.
import { address, call } from "./api.js";
import { actions, button, h } from "./dom.js";
import { copyButton, field } from "./forms.js";
import { invitationTo, linkTo } from "./invitation.js";
import { ask } from "./notices.js";
import { t } from "./words.js";

/** Shows the link, to be copied or handed to another app. @param {string} table */
async function showLink(table) {
  const [{ link }, invitation] = await Promise.all([call("table/link", { table }), invitationTo("")]);
  const url = linkTo(address(table.split("/")[0], "enlace", link), invitation.link ?? undefined);
  const isBare = url.startsWith("#");
  const text = h("input", { readonly: true, value: url, onfocus: () => text.select() });
  const copy = copyButton(t("link.copy"), text);
  const send = () => navigator.share(isBare ? { text: url } : { url });
  await ask(t("link.game"), [
    h("p", {}, t("link.holds_game")),
    isBare && h("p", {}, t("link.to_paste")),
    field(t("page.link"), text),
    actions("share" in navigator && button(t("link.send"), send, { class: "primary" }), copy),
  ]);
}

/** The button that shows the link of a table's game. @param {string} table */
export function gameLinkButton(table) {
  return button(t("link.game"), () => showLink(table));
}

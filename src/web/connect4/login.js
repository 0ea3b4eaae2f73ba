// Who is playing on this device.
import { call } from "../parts/api.js";
import { card, h, redraw } from "../parts/dom.js";
import { field, form } from "../parts/forms.js";
import { recall, remember } from "../parts/memory.js";
import { t } from "../parts/words.js";

/**
 * Asks for the nick, unless this device remembers one, and gives its profile.
 * @param {Scene} scene
 * @returns {Promise<Profile>}
 */
export async function logIn({ root, signal }) {
  const known = recall("nick");
  if (known) return call("conecta4/player", { nick: known }, signal);
  return new Promise((resolve) => {
    /** @param {FormData} values */
    const submit = async (values) => {
      const profile = await call("conecta4/player", { nick: values.get("nick") }, signal);
      remember("nick", profile.nick);
      resolve(profile);
    };
    const nick = h("input", { name: "nick", required: true, autocomplete: "nickname", autocapitalize: "words" });
    redraw(
      root,
      h(
        "div",
        { class: "narrow" },
        h("h1", {}, "Conecta 4"),
        card(
          t("page.who"),
          form(submit, field(t("connect4.prompt_nick"), nick), h("button", { class: "primary" }, t("page.enter"))),
        ),
      ),
    );
    nick.focus();
  });
}

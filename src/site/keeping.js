// What the page says of games that live in a browser: where they are, and how to take them out and bring them in.
import { actions, button, card, h, redraw } from "../web/parts/dom.js";
import { language, t } from "../web/parts/words.js";
import { homeScreenAdvice, offerHomeScreen } from "./home_screen.js";
import { pasteLinkButton } from "./pasted_link.js";

/** More than an archive may hold, and so enough for the service to refuse a huge file. */
const mostRead = 2 ** 25 + 1;

/** Has the browser download a zip. @param {Uint8Array<ArrayBuffer>} bytes */
function save(bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  h("a", { href, download: `sobremesa-${new Date().toLocaleDateString("sv")}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The first screen's card. @param {import("./service.js").Service} service @param {boolean} isOneFile */
export function keepingCard(service, isOneFile) {
  if (!isOneFile) offerHomeScreen();
  const outcome = h("div", { class: "stack", role: "status" });
  let isBusy = false;
  /** Makes a request, unless one is on its way, and shows what it says. @param {string} kind @param {Uint8Array} [body] */
  const transfer = async (kind, body) => {
    if (isBusy) return;
    isBusy = true;
    redraw(outcome, h("p", { class: "waiting" }));
    const { ok, answer } = await service.request({ kind, body, language: language() });
    setTimeout(() => (isBusy = false), ok && !body ? 500 : 0);
    if (answer instanceof Uint8Array) save(/** @type {Uint8Array<ArrayBuffer>} */ (answer));
    const isPartial = ok && !body && !service.folder.hasRead && service.folder.trouble === "busy";
    const warnings = isPartial ? [t("site.partial_export")] : new Set(answer.warnings ?? []);
    const text = answer.text ?? answer.message;
    redraw(
      outcome,
      text && h("p", { class: ok ? "note good" : "note bad" }, text),
      [...warnings].map((line) => h("p", { class: "note bad" }, line)),
    );
  };
  const load = async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const bytes = new Uint8Array(await chosen.slice(0, mostRead).arrayBuffer());
    file.value = "";
    await transfer("import", bytes);
  };
  const file = h("input", { type: "file", accept: ".zip,application/zip", hidden: true, onchange: load });
  const note = isOneFile ? t("site.not_in_file") : homeScreenAdvice();
  return card(
    t("site.keeping"),
    h("p", {}, t("site.keeping_text")),
    note && h("p", {}, note),
    file,
    actions(
      button(t("site.export"), () => transfer("export")),
      button(t("site.import"), () => file.click()),
      pasteLinkButton(),
    ),
    outcome,
    h("p", { class: "faint" }, t("site.one_device")),
  );
}

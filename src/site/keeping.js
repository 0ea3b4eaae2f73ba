// What the page says of games that live in a browser: export, import, and a warning when they cannot be saved.
import { actions, button, byId, card, h, redraw } from "../web/parts/dom.js";
import { language, t } from "../web/parts/words.js";

/** More than an archive may hold, and so enough for the service to refuse a huge file. */
const mostRead = 2 ** 25 + 1;
const troubles = { full: "site.full", refused: "site.refused" };
const warning = h("p", { class: "note bad", role: "alert" });

/** Shows above every screen why games are not being saved, or takes that away. @param {"full" | "refused" | null} trouble */
export function showSaving(trouble) {
  if (!trouble) return warning.remove();
  if (warning.textContent !== t(troubles[trouble])) warning.textContent = t(troubles[trouble]);
  if (!warning.isConnected) byId("screen").before(warning);
}

/** Has the browser download a zip. @param {Uint8Array<ArrayBuffer>} bytes */
function save(bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  h("a", { href, download: `sobremesa-${new Date().toLocaleDateString("sv")}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The first screen's card. @param {import("./service.js").Service} service */
export function keepingCard(service) {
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
    const lines = [answer.text ?? answer.message, ...new Set(answer.warnings ?? [])].filter(Boolean).slice(0, 10);
    redraw(
      outcome,
      lines.map((line, index) => h("p", { class: ok && index === 0 ? "note good" : "note bad" }, line)),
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
  return card(
    t("site.keeping"),
    h("p", {}, t("site.keeping_text")),
    file,
    actions(
      button(t("site.export"), () => transfer("export")),
      button(t("site.import"), () => file.click()),
    ),
    outcome,
    h("p", { class: "faint" }, t("site.one_device")),
  );
}

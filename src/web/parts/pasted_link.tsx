// Opening a link by pasting it: the one file has no address to be sent, and an icon on an iPhone is never given links.
import { Button } from "./buttons";
import { fillIn } from "./dialogs";
import { Field } from "./forms";
import { go } from "../state/route";
import { t } from "../state/words";

/** The part of a link that names a game or a position, in whatever message it came. */
const screenPattern = /#\/\w+\/(partida|enlace|analisis|tarea|entrega)\/[\w/%-]*/;

/** Asks for a link, and goes to its screen. */
async function openPasted() {
  const check = (box: HTMLInputElement) =>
    box.setCustomValidity(screenPattern.test(box.value) ? "" : t("link.not_one"));
  const field = (
    <Field label={t("link.paste_here")}>
      <input name="text" required autocomplete="off" onInput={(event) => check(event.currentTarget)} />
    </Field>
  );
  const screen = (await fillIn(t("link.paste"), field, t("link.open")))?.text.match(screenPattern);
  if (screen) go(screen[0]);
}

/** The button that does so. */
export function PasteLinkButton() {
  return <Button label={t("link.paste")} act={openPasted} />;
}

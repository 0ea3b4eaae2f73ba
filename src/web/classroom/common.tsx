// What the screens of a class share: their addresses, the pupil's name, their heading, and files to take away.
import { games } from "../games";
import { Button, LinkButton } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { Field, Form } from "../parts/forms";
import { Card, Title } from "../parts/layout";
import { change } from "../state/api";
import { recall, remember } from "../state/memory";
import { address, go } from "../state/route";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";

/** The address of a screen of the class. */
export const place = (...parts: (string | number)[]) => address("clase", ...parts);

/** How often a screen that follows the class asks the server again. */
export const following = hasOtherDevices ? { every: 2500 } : {};

/** The name that this device's pupil gave; empty if there is none. */
export const pupilsName = () => recall("class_name") ?? "";

/** Remembers that name. */
export const rememberPupil = (name: string) => remember("class_name", name);

/** The game with this name. */
export const gameCalled = (game: string) => games.find(({ name }) => name === game);

/** A homework's or a competition's title, over its game and any further `details`. */
export function Heading({ title, game, details = [], children }: Parent<Titled & { details?: string[] }>) {
  return (
    <div class="top">
      <div>
        <Title text={title} />
        <p class="faint">{[gameCalled(game)?.title, ...details].join(" · ")}</p>
      </div>
      {children ?? <LinkButton label={t("class.title")} href={place()} class="small" />}
    </div>
  );
}

/** The card that asks a pupil's name. The children go before its box. */
export function NameCard({ take, children }: Parent<{ take: (name: string) => unknown }>) {
  return (
    <Card title={t("class.who")}>
      {children}
      <Form submit={({ name }) => take(name.trim())}>
        <Field label={t("class.full_name")}>
          <input name="name" required maxLength={32} autocomplete="off" autocapitalize="words" />
        </Field>
        <button class="primary">{t("page.enter")}</button>
      </Form>
    </Card>
  );
}

/** The button by which the next pupil takes over a shared device. */
export function NotMeButton({ name }: { name: string }) {
  return <Button label={t("class.not_me", { name })} act={() => rememberPupil("")} class="small understated" />;
}

/** Has the browser download a text, as a file named after a `title`. */
export function download(text: string, title: string, extension: "csv" | "txt") {
  const href = URL.createObjectURL(new Blob([text], { type: extension === "csv" ? "text/csv" : "text/plain" }));
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.${extension}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The button that deletes a homework or a competition, after asking. */
export function EraseButton({ id, title }: { id: string; title: string }) {
  const erase = async () => {
    const question = t("class.delete_asks", { title });
    if (!(await confirmed(question, t("class.delete_sure"), t("page.delete"), t("page.cancel")))) return;
    await change("class/delete", { id });
    go(place());
  };
  return <Button label={t("page.delete")} act={erase} class="small understated" />;
}

// Taking in what pupils hand in: any number of files, pasted messages, or one link that is opened.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { fillIn } from "../parts/dialogs";
import { Field } from "../parts/forms";
import { Paragraphs, Title } from "../parts/layout";
import { Awaiting, Waiting } from "../parts/progress";
import { useLoading } from "../state/answers";
import { change } from "../state/api";
import { useOneAtATime } from "../state/hooks";
import { t } from "../state/words";
import { place } from "./common";

/** In bytes. A larger file is not read, and no link that was handed in is as long. */
const [largestFile, longestLink] = [2 ** 22, 2 ** 15];
const linkPattern = /#\/clase\/entrega\/([\w-]+)/g;

/** A text that may hold links, and what to call it. */
type Source = [name: string, text: string];

/** Takes in every link of some sources, and tells what came of each. One that fails does not stop the rest. */
async function collect(sources: Source[], homework: string | undefined, tell: (text: string, isGood: boolean) => void) {
  for (const [name, text] of sources) {
    const links = new Set([...text.matchAll(linkPattern)].map(([, link]) => link.slice(0, longestLink)));
    if (links.size === 0) tell(`${name}: ${t("homework.no_link")}`, false);
    for (const link of links) {
      await change("homework/collect", { link, homework }).then(
        (answer) => tell(answer.text, true),
        (error: Error) => tell(`${name}: ${error.message}`, false),
      );
    }
  }
}

/** The buttons that do so for one `homework`, or for any, and their report. */
export function CollectButtons({ homework }: { homework?: string }) {
  const [good, bad, isBusy] = [useSignal<string[]>([]), useSignal<string[]>([]), useSignal(false)];
  const picker = useRef<HTMLInputElement>(null);
  const run = useOneAtATime(async (sources: Source[]) => {
    [good.value, bad.value, isBusy.value] = [[], [], true];
    await collect(sources, homework, (text, isGood) => {
      const told = isGood ? good : bad;
      told.value = [...told.peek(), text];
    });
    isBusy.value = false;
  });
  const takeFiles = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const read = async (file: File): Promise<Source> => [
      file.name,
      file.size > largestFile ? "" : await file.text().catch(() => ""),
    ];
    const sources = Promise.all([...(input.files ?? [])].map(read));
    input.value = "";
    await run(await sources);
  };
  const paste = async () => {
    const box = (
      <Field label={t("homework.paste_note")}>
        <textarea name="text" rows={8} required />
      </Field>
    );
    const values = await fillIn(t("homework.paste"), box, t("link.open"));
    if (values) await run([[t("homework.pasted"), values.text]]);
  };
  return (
    <>
      <Actions>
        <input ref={picker} type="file" multiple hidden onChange={takeFiles} />
        <Button label={t("homework.open_files")} act={() => picker.current?.click()} enabled={!isBusy.value} />
        <Button label={t("homework.paste")} act={paste} enabled={!isBusy.value} />
      </Actions>
      <div class="stack" role="status">
        {good.value.length > 0 && <p class="note good">{good.value.join(" ")}</p>}
        <Paragraphs texts={bad.value} class="note bad" />
      </div>
      {isBusy.value && <Waiting text={t("page.searching")} />}
    </>
  );
}

/** The screen of a link that was handed in. */
export function HandedIn({ parts: [link = ""] }: Address) {
  const taking = useLoading(link, () => change("homework/collect", { link }));
  return (
    <div class="narrow card">
      <Title text={t("homework.handed_in")} class="status" />
      {taking.answer ? (
        <>
          <p class="note good">{taking.answer.text}</p>
          <LinkButton label={t("homework.table")} href={place("resultados", taking.answer.homework)} class="primary" />
        </>
      ) : (
        <Awaiting search={taking} text={t("page.searching")} />
      )}
    </div>
  );
}

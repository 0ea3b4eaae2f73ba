// The host's card about the stored games: taking them out, bringing others in, and correcting a name.
import { useSignal } from "@preact/signals";

import { Actions, Button } from "../parts/buttons";
import { FileButton } from "../parts/forms";
import { Card, Paragraphs } from "../parts/layout";
import { ProgressBar } from "../parts/progress";
import { moveGames } from "../state/api";
import { useOneAtATime } from "../state/hooks";
import { additions } from "../state/transport";
import { t } from "../state/words";
import { askToRename } from "./renaming";

/** In bytes: the most that an archive may hold. A larger file is not even read. */
const largestZip = 2 ** 25;

/** Has the browser download a zip, and waits out the second half of a double tap. */
async function save(zip: BlobPart) {
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  const download = `sobremesa-${new Date().toLocaleDateString("sv")}.zip`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  await new Promise((resolve) => setTimeout(resolve, 500));
}

/** Merges the games of a zip. */
async function importFrom(file: File): Promise<FolderReport> {
  if (file.size > largestZip) return { warnings: [t("page.zip_too_big", { megabytes: largestZip >> 20 })] };
  return moveGames(new Uint8Array(await file.arrayBuffer()));
}

/** The card. */
export function Keeping() {
  /** What came of the last job, or null while one is on its way. */
  const report = useSignal<FolderReport | null>({});
  const run = useOneAtATime(async (job: () => Promise<FolderReport>) => {
    report.value = null;
    report.value = await job().catch((error: Error): FolderReport => ({ warnings: [error.message] }));
    if (report.value.zip) await save(report.value.zip);
  });
  const { lines, warnings = [] } = report.value ?? {};
  const { Where } = additions;
  return (
    <Card title={t("page.keeping")}>
      {Where ? <Where /> : <p>{t("page.keeping_text")}</p>}
      <Actions>
        <Button label={t("page.export")} act={() => run(moveGames)} />
        <FileButton
          label={t("page.import")}
          accept=".zip,application/zip"
          take={(file) => run(() => importFrom(file))}
        />
        <Button label={t("page.rename")} act={() => run(askToRename)} />
      </Actions>
      <div class="stack" role="status">
        {!report.value && <ProgressBar job="import" />}
        {!report.value && <p class="waiting" />}
        {lines && <p class={warnings.length > 0 ? "note" : "note good"}>{lines.join(" ")}</p>}
        <Paragraphs texts={[...new Set(warnings)]} class="note bad" />
      </div>
    </Card>
  );
}

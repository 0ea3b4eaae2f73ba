// Showing that the service is working and, for its long jobs, how far it has come.
import "./progress.css";

import { useSignal } from "@preact/signals";

import type { Loading } from "../state/answers";
import { call } from "../state/api";
import { useWork } from "../state/hooks";
import { t } from "../state/words";
import { Button } from "./buttons";

/** The long jobs, by their names in the call `progress`. */
const titles = { review: "progress.review", import: "progress.import", solver: "page.solving" } as const;

type Job = keyof typeof titles;

/** A bar that appears once the job is seen to be under way. */
export function ProgressBar({ job }: { job: Job }) {
  const done = useSignal<number | null>(null);
  const follow = async (signal: AbortSignal) => {
    if (signal.aborted) return;
    done.value = (await call("progress", {}).catch(() => null))?.[job] ?? null;
    setTimeout(follow, 300, signal);
  };
  useWork((signal) => setTimeout(follow, 500, signal), []);
  if (done.value === null) return null;
  return (
    <div class="progress">
      {t(titles[job])}
      <progress aria-label={t(titles[job])} value={done.value} />
    </div>
  );
}

/** A line that says that the service is working. The bar of a long `job` takes its place. */
export function Waiting({ text, job }: { text: string; job?: Job }) {
  return (
    <div>
      {job && <ProgressBar job={job} />}
      <p class="waiting" role="status">
        {text}
      </p>
    </div>
  );
}

/** What stands in for the answer of a search: the wait, or its refusal with a way to retry. */
export function Awaiting({ search, text, job }: { search: Loading<unknown>; text: string; job?: Job }) {
  if (!search.error) return <Waiting text={text} job={job} />;
  return (
    <>
      <p class="note bad" role="alert">
        {search.error.message}
      </p>
      <Button label={t("page.retry")} act={search.retry} />
    </>
  );
}

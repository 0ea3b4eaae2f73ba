// One exercise of a homework, which its game draws: a pupil's, which is noted, or the teacher's try, which is not.
import { useSignal } from "@preact/signals";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { Awaiting } from "../parts/progress";
import { useLoading } from "../state/answers";
import { call } from "../state/api";
import { useOneAtATime } from "../state/hooks";
import { t } from "../state/words";
import { gameCalled, place } from "./common";

/** The screen of an exercise, counted from 1. With no `name`, it is the teacher's. */
export function SetExercise({ homework, number, name }: { homework: string; number: number; name?: string }) {
  const latest = useSignal<AnswerOf<"homework/exercise"> | null>(null);
  const ask = async (step?: string, signal?: AbortSignal) => {
    const fields = { homework, number: number - 1, name, steps: latest.peek()?.steps, step };
    const answer = await call("homework/exercise", fields, signal);
    // A step that was taken meanwhile is the later one.
    if (answer.steps.length >= (latest.peek()?.steps.length ?? 0)) latest.value = answer;
  };
  const search = useLoading("exercise", (signal) => ask(undefined, signal));
  const answer = useOneAtATime((step: string) => ask(step));
  const at = (...parts: number[]) => place(name ? "tarea" : "resultados", homework, ...parts);
  if (!latest.value) {
    return (
      <div class="card">
        <Awaiting search={search} text={t("page.preparing")} />
        {search.error && <LinkButton label={t("homework.back")} href={at()} />}
      </div>
    );
  }
  const { game, count, done, view } = latest.value;
  const giveUp = async () => {
    const solution = t("page.solution");
    if (!name || (await confirmed(solution, t("homework.give_up_sure"), solution, t("page.think_again"))))
      await answer("?");
  };
  const View = gameCalled(game)!.SetExercise;
  const isLast = number === count;
  return (
    <View title={t("homework.exercise_of", { number, count })} view={view} answer={answer}>
      <Actions>
        {!done && <Button label={t("page.solution")} act={giveUp} />}
        {!isLast && <LinkButton label={t("page.next")} href={at(number + 1)} class={done ? "primary" : ""} />}
        <LinkButton label={t("homework.back")} href={at()} class={done && isLast ? "primary" : ""} />
      </Actions>
    </View>
  );
}

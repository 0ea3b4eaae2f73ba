// A decision that is the same for everybody: the puzzle of the day, or an exercise of the course.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

import { Actions, Button } from "../parts/buttons";
import { Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { needed, useLoading } from "../state/answers";
import { call } from "../state/api";
import { useLifetime, useOneAtATime } from "../state/hooks";
import { t } from "../state/words";
import { Decision, Question, verdictOn } from "./decision";
import { emptyTray, keeping, rolled } from "./tray";

type Answer = FieldsOf<"generala/answer"> & { give_up?: boolean };

type Props = Parent<{
  title: string;
  nick: string;
  exercise: string;
  answered?: () => unknown;
  /** The buttons for when it is over. */
  onward?: (task: GeneralaTask) => ComponentChildren;
}>;

/** The screen of an exercise, with any other cards. A change of language asks about the last answer again. */
export function Task({ title, nick, exercise, answered, onward, children }: Props) {
  const task = useSignal<GeneralaTask | null>(null);
  const tried = useSignal<Answer>({});
  const tray = useSignal(emptyTray);
  const lifetime = useLifetime();
  const load = async (signal: AbortSignal) => {
    const asked = tried.peek();
    const set = await call("generala/task", { nick, exercise, ...asked, again: true }, signal);
    if (!task.peek()) tray.value = rolled(tray.peek(), set.dice);
    return asked === tried.peek() && (task.value = set);
  };
  needed(useLoading(exercise, load));
  const answer = useOneAtATime(async (choice: Answer) => {
    const judged = await call("generala/task", { nick, exercise, ...choice }, lifetime);
    [task.value, tried.value] = [judged, choice];
    const result = judged.result!;
    if ("options" in result) tray.value = keeping(tray.peek(), result.options[0].keep ?? []);
    announce(verdictOn(result));
    answered?.();
  });
  if (!task.value) return [<Title text={title} />, <p class="card">{t("page.preparing")}</p>];

  const { result, lesson, label } = task.value;
  return (
    <Decision title={title} exercise={task.value} tray={tray} answer={!result?.done && answer}>
      <div class="card first">
        <Question {...task.value} />
        {lesson && <p>{lesson}</p>}
        <Actions>
          {result?.done ? (
            onward?.(task.value)
          ) : (
            <Button label={t("page.solution")} act={() => answer({ give_up: true })} />
          )}
        </Actions>
        <p class="faint">{label}</p>
      </div>
      {children}
    </Decision>
  );
}

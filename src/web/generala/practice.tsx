// Practice: decisions that went wrong in past games, and then puzzles.
import { useRef } from "preact/hooks";

import { Actions, Button } from "../parts/buttons";
import { Field, Select } from "../parts/forms";
import { Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { Awaiting } from "../parts/progress";
import { useLoading } from "../state/answers";
import { call } from "../state/api";
import { useLifetime, useOneAtATime } from "../state/hooks";
import { recall, remember } from "../state/memory";
import { keptSignal } from "../state/route";
import { t } from "../state/words";
import { Decision, Question, verdictOn } from "./decision";
import { lastTable } from "./last_table";
import { emptyTray, keeping, rolled } from "./tray";

/** The exercise that was set in some round. */
type Task = GeneralaExercise & { round: number };

/** The task on show and its dice, which outlive a change of language, and Back; and the way to the next. */
function useTask() {
  const round = keptSignal("round", 0);
  const restart = useRef(true);
  const task = keptSignal<Task | null>("task", null);
  const tray = keptSignal("tray", emptyTray);
  const search = useLoading(String(round.value), async (signal) => {
    const last = task.peek();
    const again = last?.round === round.peek();
    const name = recall("pupil") ?? lastTable().seats.find((seat) => seat.level === 0)?.name;
    const exercise = await call("generala/exercise", { again, restart: restart.current, name }, signal);
    // Another tab, or a later visit, may have had the service set another.
    if (!again || String(last.dice) !== String(exercise.dice)) {
      tray.value = rolled(tray.peek(), exercise.dice);
      announce(exercise.text);
    }
    return (task.value = { ...exercise, round: round.peek() });
  });
  const next = (fromStart: boolean) => {
    restart.current = fromStart;
    round.value++;
  };
  return { task, tray, search, isSet: task.value?.round === round.value, next };
}

/** The list of the people whose mistakes can be practised, if there are others than the pupil. */
function Pupils({ pupil, people, changed }: GeneralaExercise & { changed: () => void }) {
  const choose = (name: string) => {
    remember("pupil", name);
    changed();
  };
  if (people.length === 0) return null;
  return (
    <div class="card">
      <Field label={t("page.practice_for")}>
        <Select choices={[pupil, ...people].map((name) => [name, name])} chosen={pupil} choose={choose} />
      </Field>
    </div>
  );
}

/** The screen. */
export function Practice() {
  const { task, tray, search, isSet, next } = useTask();
  const lifetime = useLifetime();
  /** Tries a choice or, with none, gives up. */
  const answer = useOneAtATime(async (choice: FieldsOf<"generala/answer">) => {
    const result = await call("generala/answer", choice, lifetime);
    task.value = { ...task.peek()!, result };
    if ("options" in result) tray.value = keeping(tray.peek(), result.options[0].keep ?? []);
    announce(verdictOn(result));
  });
  const awaiting = <Awaiting search={search} text={t("page.preparing")} job="solver" />;
  if (!task.value) return [<Title text={t("page.practise")} />, <div class="card">{awaiting}</div>];

  const exercise = task.value;
  const isOpen = isSet && !exercise.result?.done;
  return (
    <Decision title={t("page.practise")} exercise={exercise} tray={tray} answer={isOpen && answer}>
      <div class="card first">
        {isSet ? (
          <>
            <Question {...exercise} />
            <Actions>
              {isOpen ? (
                <Button label={t("page.solution")} act={() => answer({})} />
              ) : (
                <Button label={t("page.next_exercise")} act={() => next(false)} class="primary" />
              )}
            </Actions>
          </>
        ) : (
          awaiting
        )}
      </div>
      <Pupils {...exercise} changed={() => next(true)} />
    </Decision>
  );
}

// One exercise after another on a board: its task, the answers to it, and what the coach says of each.
import type { ComponentChildren } from "preact";

import { Actions, Button } from "../parts/buttons";
import { announce } from "../parts/notices";
import { Awaiting } from "../parts/progress";
import { useLoading } from "../state/answers";
import { call } from "../state/api";
import { useLifetime, useOneAtATime, useSignalFor } from "../state/hooks";
import { keptSignal } from "../state/route";
import { t } from "../state/words";
import { BoardView } from "./board";
import { CoachLayout } from "./layout";
import { DiagramChooser, RemarkNote, useTrace } from "./remark";

/** The exercise that was set in some round, the latest answer to it, and what was said of that. */
type Task = {
  round: number;
  exercise: Connect4Exercise;
  tried?: FieldsOf<"conecta4/answer">;
  attempt?: Connect4Attempt;
};

type Props = Parent<{
  title: string;
  nick: string;
  /** The fields that choose an exercise, after the last one if there was one. */
  choose: (last?: Connect4Exercise) => ExerciseChoice;
  /** The buttons for when it is over, if no other follows on this screen and its round has no `more`. */
  onward?: ComponentChildren;
  answered?: () => unknown;
}>;

/** All that the coach says of an answer. */
function verdictOn({ right, text, rating_text }: Connect4Attempt) {
  return [right && t("practice.right"), text, rating_text].filter(Boolean).join(" ");
}

/** The idea that is only a tap away, since the player's own move or four stays on show; with its button's label. */
function asideOf({ warning, right, board, diagram }: Connect4Attempt): [string, Diagram] | null {
  if (warning) return [t("coach.show_column", { column: warning.discs[0].column }), warning];
  return right && board.ending && diagram ? [t("coach.show_idea"), diagram] : null;
}

/** The task on show, which outlives a change of language, and Back; and the way to the next. */
function useTask({ nick, choose }: Props) {
  const round = keptSignal(`round of ${nick}`, 0);
  const task = keptSignal<Task | null>(`task of ${nick}`, null);
  const search = useLoading(String(round.value), async (signal) => {
    const last = task.peek();
    const isSame = last?.round === round.peek();
    const which = isSame ? { ...choose(), exercise: last.exercise.exercise } : choose(last?.exercise);
    const exercise = await call("conecta4/exercise", { nick, ...which }, signal);
    if (!isSame) announce(exercise.text);
    const tried = isSame ? task.peek()?.tried : undefined;
    const attempt = tried && (await call("conecta4/answer", { ...tried, again: true }, signal));
    // An answer that was given meanwhile is the later one.
    const told = isSame && task.peek()?.tried !== tried ? task.peek() : { tried, attempt };
    return (task.value = { ...told, round: round.peek(), exercise });
  });
  return { task, search, isSet: task.value?.round === round.value, next: () => round.value++ };
}

/** The screen of an exercise, with any other cards. */
export function Exercise(props: Props) {
  const { task, search, isSet, next } = useTask(props);
  const { exercise, attempt } = task.value ?? {};
  const aside = attempt && asideOf(attempt);
  const trace = useTrace(attempt, aside ? null : attempt?.diagram);
  const isRetrying = useSignalFor([attempt], false);
  const lifetime = useLifetime();

  /** Tries a column or, with none, gives up. */
  const answer = useOneAtATime(async (column?: number) => {
    const tried = { nick: props.nick, exercise: exercise!.exercise, played: attempt?.played ?? "-", column };
    const judged = await call("conecta4/answer", tried, lifetime);
    task.value = { ...task.peek()!, tried, attempt: judged };
    announce(verdictOn(judged));
    props.answered?.();
  });
  // The reply comes so soon that the second half of a double tap would play another disc.
  const play = (column: number, taps: number) => taps < 2 && answer(column);
  const tryAgain = () => ([isRetrying.value, trace.value] = [true, null]);

  const told = isRetrying.value ? undefined : attempt;
  const isWrong = told && !told.right && !told.done && task.value?.tried?.column !== undefined;
  const heading = <h2>{exercise?.text}</h2>;
  const { label } = attempt ?? exercise ?? {};
  const board = exercise && (
    <BoardView board={(attempt ?? exercise).board} play={isSet && !attempt?.done && play} trace={trace.value} />
  );
  return (
    <CoachLayout title={props.title} board={board}>
      <div class="card exercise">
        {isSet ? (
          <>
            {told ? (
              <RemarkNote text={verdictOn(told)} trace={trace} tone={told.right ? "good" : isWrong ? "bad" : ""}>
                {aside && <DiagramChooser trace={trace} choices={[aside]} />}
              </RemarkNote>
            ) : (
              heading
            )}
            <Actions>
              {isWrong && <Button label={t("coach.try_again")} act={tryAgain} />}
              {attempt?.done ? (
                (!attempt.more && props.onward) || <Button label={t("page.next_exercise")} act={next} class="primary" />
              ) : (
                <Button label={t("page.solution")} act={() => answer()} />
              )}
            </Actions>
            {told && heading}
            {label && <p class="faint">{label}</p>}
          </>
        ) : (
          <Awaiting search={search} text={t("page.preparing")} job="review" />
        )}
      </div>
      {props.children}
    </CoachLayout>
  );
}

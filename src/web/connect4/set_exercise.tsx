// An exercise of a homework, on its board.
import { Button } from "../parts/buttons";
import { Card, Paragraphs } from "../parts/layout";
import { announce } from "../parts/notices";
import { useChange, useSignalFor } from "../state/hooks";
import { t } from "../state/words";
import { BoardView } from "./board";
import { CoachLayout } from "./layout";
import { RemarkNote, useTrace } from "./remark";

/** The screen. The exercises of a lesson come with its text. */
export function SetProblem({ title, view, answer, children }: SetExerciseProps<SetExercises["conecta4"]>) {
  const { text, lesson, attempt } = view;
  const trace = useTrace(attempt, attempt?.right && attempt.board.ending ? null : attempt?.diagram);
  const isRetrying = useSignalFor([attempt], false);
  const verdict = attempt && !isRetrying.value && [attempt.right && t("practice.right"), attempt.text];
  const said = verdict ? verdict.filter(Boolean).join(" ") : "";
  useChange(attempt, () => announce(said));
  // The reply comes so soon that the second half of a double tap would play another disc.
  const play = (column: number, taps: number) => taps < 2 && answer(String(column));
  const tryAgain = () => ([isRetrying.value, trace.value] = [true, null]);
  const isWrong = attempt && !attempt.right && !attempt.done;
  const board = <BoardView board={(attempt ?? view).board} play={!attempt?.done && play} trace={trace.value} />;
  return (
    <CoachLayout title={title} board={board}>
      <div class="card exercise">
        {said && <RemarkNote text={said} trace={trace} tone={isWrong ? "bad" : attempt?.right ? "good" : ""} />}
        {said && isWrong && <Button label={t("coach.try_again")} act={tryAgain} />}
        <h2>{text}</h2>
        {children}
      </div>
      {lesson && (
        <Card title={lesson.title}>
          <Paragraphs texts={lesson.text.split("\n")} />
        </Card>
      )}
    </CoachLayout>
  );
}

// The puzzle of the day.
import { useSignal } from "@preact/signals";

import { ForSomebody } from "../parts/somebody";
import { DailyResult, useOpeningDate, useToday } from "../parts/today";
import { t } from "../state/words";
import { Task } from "./task";

/** The puzzle, and how it has gone for a person. */
function Puzzle({ nick }: { nick: string }) {
  const date = useOpeningDate();
  const answers = useSignal(0);
  const today = useToday("generala", date, nick, [answers.value]);
  return (
    <Task title={t("today.puzzle")} nick={nick} exercise={`daily/${date}`} answered={() => answers.value++}>
      <DailyResult game="generala" today={today} class={today?.done ? "first" : ""} />
    </Task>
  );
}

/** The screen. */
export function Daily() {
  return <ForSomebody>{(nick) => <Puzzle nick={nick} />}</ForSomebody>;
}

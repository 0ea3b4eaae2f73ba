// The puzzle of the day.
import { useSignal } from "@preact/signals";

import { ForSomebody } from "../parts/somebody";
import { DailyResult, useOpeningDate, useToday } from "../parts/today";
import { t } from "../state/words";
import { Exercise } from "./exercise";
import { LoggedIn } from "./login";

/** The puzzle, and how it has gone for a player. */
function Puzzle({ nick }: { nick: string }) {
  const date = useOpeningDate();
  const answers = useSignal(0);
  const today = useToday("conecta4", date, nick, [answers.value]);
  return (
    <Exercise
      title={t("today.puzzle")}
      nick={nick}
      choose={() => ({ exercise: `daily/${date}` })}
      answered={() => answers.value++}
      onward={<></>}
    >
      <DailyResult game="conecta4" today={today} />
    </Exercise>
  );
}

/** The screen. */
export function Daily() {
  return <ForSomebody>{() => <LoggedIn>{({ nick }) => <Puzzle nick={nick} />}</LoggedIn>}</ForSomebody>;
}

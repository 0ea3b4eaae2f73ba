// What is due today in each game: its puzzle of the day, drills of its course, and mistakes to put right.
import { games } from "../games";
import { LinkButton } from "../parts/buttons";
import { Card, Line } from "../parts/layout";
import { localDate, useToday } from "../parts/today";
import { storedEdition } from "../state/api";
import { recall } from "../state/memory";
import { address } from "../state/route";
import { t } from "../state/words";

/** The screen at which each kind of thing is practised. */
const screens = { drills: "repaso", mistakes: "practicar" };

/** One game's lines. The puzzle's is there from the start, so that nothing moves under a finger. */
function GameLines({ name, title }: Game) {
  void storedEdition.value; // A page that is left open overnight gets the new date when the player is back.
  const today = useToday(name, localDate(), recall("nick"));
  const state = today ? [today.done && today.text, today.streak > 0 && today.streak_text] : [];
  return (
    <>
      <Line title={title} details={[[`${t("today.puzzle")}.`, ...state].filter(Boolean).join(" ")]}>
        <LinkButton
          label={t(today?.done ? "today.see" : "today.solve")}
          href={address(name, "hoy")}
          class={today?.done ? "small" : "small primary"}
        />
      </Line>
      {today?.due.map(({ kind, text }) => (
        <Line title={title} details={[text]}>
          <LinkButton label={t("today.practise")} href={address(name, screens[kind])} class="small" />
        </Line>
      ))}
    </>
  );
}

/** The card. */
export function Due() {
  return (
    <Card title={t("today.title")} class="due">
      <ul class="lines">
        {games.map((game) => (
          <GameLines key={game.name} {...game} />
        ))}
      </ul>
    </Card>
  );
}

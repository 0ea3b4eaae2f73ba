// How a game's puzzle of the day stands, and the way to share it.
import "./today.css";

import { type Inputs, useState } from "preact/hooks";

import { useListing } from "../state/answers";
import { recall } from "../state/memory";
import { address } from "../state/route";
import { t } from "../state/words";
import { Actions, Button, LinkButton } from "./buttons";
import { ask } from "./dialogs";
import { linkTo } from "./invitation";
import { Card, classes, Paragraphs } from "./layout";
import { toast } from "./notices";

/** Today's date where this device is: "2027-01-04". */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date on which a screen was opened, so that midnight does not take a puzzle away. */
export function useOpeningDate() {
  return useState(localDate)[0];
}

/** What a game has for a person on a date, asked again `upon` any change of some values. */
export function useToday(game: GameName, date: string, nick: string | null, upon: Inputs = []) {
  const fields = { date, nick: nick || undefined, pupil: recall("pupil") ?? undefined };
  return useListing(`${game}/today`, fields, { upon }).answer;
}

/** Hands a result to a chat, or else copies it, or else shows it to be copied by hand. */
async function shareResult(text: string) {
  try {
    if (typeof navigator.share === "function") return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(t("today.copied"));
  } catch (error) {
    if ((error as Error).name !== "AbortError") await ask(t("today.result"), <Paragraphs texts={text.split("\n")} />);
  }
}

/** A square for each try. */
function Tries({ tries, misses, solved }: Today) {
  return (
    <div class="tries" aria-hidden="true">
      {Array.from({ length: tries }, (_, index) => {
        const marks = { missed: index < misses, solved: solved && index === misses };
        return <i class={classes(marks)}>{marks.missed ? "×" : marks.solved && "✓"}</i>;
      })}
    </div>
  );
}

/** The card with the day's result so far and the streak. */
export function DailyResult({ game, today, class: look }: { game: GameName; today?: Today; class?: string }) {
  if (!today) return null;
  const { text, streak_text, best_text, share } = today;
  return (
    <Card title={t("today.result")} class={look}>
      <Tries {...today} />
      <p>{[text, streak_text, best_text].filter(Boolean).join(" ")}</p>
      {share && (
        <Actions>
          <Button
            label={t("today.share")}
            act={() => shareResult(`${share}\n${linkTo(address(game, "hoy"))}`)}
            class="primary"
          />
          <LinkButton label={t("page.home")} href={address()} />
        </Actions>
      )}
    </Card>
  );
}

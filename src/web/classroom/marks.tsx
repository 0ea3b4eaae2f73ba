// How far a pupil has come in an exercise, as a sign and in words.
import { type Key, t } from "../state/words";

const marks: Record<Work["mark"], { sign: string; words: Key }> = {
  first_try: { sign: "✓", words: "homework.first_try" },
  solved: { sign: "✓", words: "homework.with_mistakes" },
  given_up: { sign: "✕", words: "homework.given_up" },
  begun: { sign: "…", words: "homework.begun" },
  none: { sign: "·", words: "homework.untouched" },
};

/** The sign, with the count of any wrong answers. */
export function Mark({ mark, wrong }: Work) {
  const words = t(marks[mark].words) + (wrong > 0 ? ` (${t("homework.mistakes", { count: wrong })})` : "");
  return (
    <span class={`work ${mark}`} role="img" aria-label={words} title={words}>
      {marks[mark].sign}
      {wrong > 0 && <sub>{wrong}</sub>}
    </span>
  );
}

/** What each sign means. */
export function Legend() {
  return (
    <ul class="signs faint" aria-hidden="true">
      {Object.entries(marks).map(([mark, { words }]) => (
        <li>
          <Mark mark={mark as Work["mark"]} wrong={mark === "solved" ? 2 : 0} /> {t(words)}
        </li>
      ))}
    </ul>
  );
}

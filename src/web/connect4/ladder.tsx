// The player's rating, and the ladder of rivals to beat.
import "./ladder.css";

import { Button } from "../parts/buttons";
import { Card, classes } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { t } from "../state/words";
import { Face } from "./faces";

export { Face };

/** The latest ratings as a line, from the lowest of them to the highest. */
function Growth({ course }: { course: number[] }) {
  const lowest = Math.min(...course);
  const span = Math.max(...course, lowest + 50) - lowest;
  const points = course.map((rating, index) => [
    5 + (150 * index) / (course.length - 1),
    45 - (40 * (rating - lowest)) / span,
  ]);
  const [cx, cy] = points[points.length - 1];
  const label = t("ladder.growth", { from: course[0], to: course[course.length - 1] });
  return (
    <svg class="growth" viewBox="0 0 160 50" role="img" aria-label={label}>
      <polyline points={points.join(" ")} />
      <circle cx={cx} cy={cy} r="4" />
    </svg>
  );
}

/** A rival of the ladder, as the button that starts a game against them. */
function Rung({ rival, play }: { rival: LadderRung; play: () => unknown }) {
  const { name, face, rating, beaten, next } = rival;
  const label = (
    <>
      <Face face={face} />
      <span>{name}</span>
      <small>{rating}</small>
      {beaten && <i role="img" aria-label={t("ladder.beaten")} />}
      {next && <em>{t("ladder.next")}</em>}
    </>
  );
  return <Button label={label} act={play} data-key={face} class={classes({ beaten, next })} />;
}

/** The card: the player's rating and how it has grown, the rival who fits it, and all the others. */
export function Ladder({ nick, start }: { nick: string; start: (rival: RatedRival) => unknown }) {
  const ladder = needed(useListing("conecta4/ladder", { nick }));
  if (!ladder) return null;
  const { rating, best, games, course, fitting, rivals } = ladder;
  const fitted = (
    <>
      <Face face={fitting.face} size={44} />
      <span>
        {t("ladder.adaptive")}
        <small>{t("ladder.today", { name: fitting.name })}</small>
      </span>
    </>
  );
  const count = rivals.filter(({ beaten }) => beaten).length;
  return (
    <Card title={t("ladder.title")} class="ladder">
      <div class="own-rating">
        <p>
          {t("ladder.rating")} <strong>{rating}</strong>
          {best > rating && <small>{t("ladder.best", { best })}</small>}
        </p>
        {games > 0 ? <Growth course={course} /> : <p class="faint">{t("ladder.how")}</p>}
      </div>
      <Button label={fitted} act={() => start({ adaptive: true })} data-key="adaptive" class="primary large fitted" />
      <p class="faint">{count > 0 ? t("ladder.count", { count, all: rivals.length }) : t("ladder.choose")}</p>
      <ol class="rungs">
        {rivals.map((rival) => (
          <li>
            <Rung rival={rival} play={() => start({ rating: rival.rating })} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** What a finished game did to the player's rating. Against a level or a person, it is nothing. */
export function RatingNews({ state }: { state: Connect4State }) {
  if (!state.rival || !state.rating_news) return null;
  const { before, after, text } = state.rating_news;
  const change = (after ?? 0) - (before ?? 0);
  return (
    <div class={classes({ note: true, "rating-news": true, good: change > 0 })} role="status">
      <Face face={state.rival.face} />
      <p>
        {text}
        {after !== null && (
          <span>
            {t("ladder.rating")} <strong>{after}</strong>{" "}
            {change !== 0 && <b>{change > 0 ? `+${change}` : `−${-change}`}</b>}
          </span>
        )}
      </p>
    </div>
  );
}

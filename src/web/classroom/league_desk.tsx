// The teacher's desk in a competition: pairing the rounds, their results, and who is there.
import { Actions, Button, LinkButton } from "../parts/buttons";
import { ask, confirmed } from "../parts/dialogs";
import { Field, Form } from "../parts/forms";
import { share } from "../parts/invitation";
import { Card, Line, TwoStacks } from "../parts/layout";
import { change } from "../state/api";
import { useOneAtATime } from "../state/hooks";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { download, EraseButton, Heading, place } from "./common";
import { goToTable, playBout } from "./league_table";
import { Bracket, Champions, scoreText, stageOf, Standings } from "./standings";

type Props = { league: string; state: League; teacher: TeachersLeague };
type Desk = Props & { send: (fields: LeagueChange) => Promise<unknown> };

/** The bouts of a round, counted from 1, with what can be done about each. */
function Bouts({ league, teacher, send, round }: Desk & { round: number }) {
  const { bouts, scores } = teacher.rounds[round - 1];
  const giveScore = async (bout: Bout, title: string) => {
    const { first, second } = bout;
    const choices = scores
      .filter((score) => score !== bout.score)
      .map((score): [string, Score] => [
        score === "pending" ? t("league.play_again") : scoreText({ ...bout, score }),
        score,
      ]);
    const score = await ask(title, t("league.score_note"), choices, { class: "scoring" });
    if (score) await send({ action: "score", round, first, second, score });
  };
  return (
    <ul class="lines">
      {bouts.map((bout) => {
        const { first, second, table } = bout;
        const title = second ? t("league.versus", { first, second }) : first;
        const isDue = bout.score === "pending" && !teacher.closed;
        const button = (label: string, act: () => unknown, look = "small") => (
          <Button label={label} act={act} class={look} aria-label={`${label}: ${title}`} data-key={label + title} />
        );
        return (
          <Line key={title} title={title} details={[scoreText(bout)]}>
            {isDue && !hasOtherDevices && button(t("page.play"), () => playBout(league, first), "small primary")}
            {isDue && hasOtherDevices && button(t("league.play_here"), () => playBout(league, first, true))}
            {table && (hasOtherDevices || !isDue) && button(t("page.watch"), () => goToTable(league, table))}
            {second && scores.length > 0 && button(t("league.score"), () => giveScore(bout, title))}
          </Line>
        );
      })}
    </ul>
  );
}

/** The latest round, the way to the next, and the earlier ones. */
function Rounds(desk: Desk) {
  const { state, teacher, send } = desk;
  const { round } = state;
  return (
    <Card title={round > 0 ? t("league.round", { round }) : t("league.not_begun")}>
      {teacher.may_pair && (
        <Button label={t("league.pair", { round: round + 1 })} act={() => send({ action: "pair" })} class="primary" />
      )}
      {round > 0 ? <Bouts {...desk} round={round} /> : <p>{t("league.before")}</p>}
      {teacher.rounds.slice(0, -1).map((_, index) => (
        <details>
          <summary>{t("league.round", { round: index + 1 })}</summary>
          <Bouts {...desk} round={index + 1} />
        </details>
      ))}
    </Card>
  );
}

/** Who takes part, in alphabetical order, and the box for a latecomer. */
function People({ teacher: { standings }, send }: Desk) {
  const button = (label: string, action: "join" | "leave" | "remove", who: string, look = "small") => (
    <Button label={label} act={() => send({ action, who })} class={look} aria-label={`${label}: ${who}`} />
  );
  return (
    <Card title={t("league.people", { count: standings.length })}>
      <Form key={standings.length} submit={({ who }) => send({ action: "join", who })}>
        <Field label={t("league.latecomer")}>
          <input name="who" required maxLength={32} autocomplete="off" autocapitalize="words" />
        </Field>
        <button>{t("page.join_now")}</button>
      </Form>
      <ul class="lines">
        {[...standings]
          .sort((one, other) => one.name.localeCompare(other.name))
          .map(({ name, present, removable }) => (
            <Line key={name} title={name} details={present ? [] : [t("league.absent")]}>
              {removable && button(t("class.remove"), "remove", name, "small understated")}
              {present ? button(t("league.absent"), "leave", name) : button(t("league.is_back"), "join", name)}
            </Line>
          ))}
      </ul>
    </Card>
  );
}

/** The screen. */
export function LeagueDesk(props: Props) {
  const { league, state, teacher } = props;
  const send = useOneAtATime((fields: LeagueChange) => change("league/change", { league, ...fields }));
  const desk = { ...props, send };
  const close = async () => {
    if (await confirmed(t("league.close"), t("league.close_note"), t("league.close"), t("page.play_on_instead")))
      await send({ action: "close" });
  };
  const isBracket = state.format === "knockout";
  return (
    <>
      <Heading {...state} details={stageOf(state)} />
      <Champions {...teacher} />
      <Actions>
        {hasOtherDevices && <Button label={t("league.invite")} act={() => share(t("league.invite"))} />}
        <LinkButton label={t("league.projector")} href={place("proyector", league)} />
        <Button label={t("class.download")} act={() => download(teacher.csv, state.title, "csv")} />
        {teacher.closed && <Button label={t("league.reopen")} act={() => send({ action: "reopen" })} />}
        {!state.over && state.round > 0 && <Button label={t("league.close")} act={close} />}
      </Actions>
      <TwoStacks first={<Rounds {...desk} />}>
        {state.round > 0 && (
          <Card title={t(isBracket ? "league.bracket" : "page.standings")}>
            {isBracket ? (
              <Bracket {...teacher} />
            ) : (
              [<Standings {...teacher} />, <small>{t("league.points_note")}</small>]
            )}
          </Card>
        )}
        {!teacher.closed && <People {...desk} />}
        <EraseButton id={league} title={state.title} />
      </TwoStacks>
    </>
  );
}

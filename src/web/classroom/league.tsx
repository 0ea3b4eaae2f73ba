// A competition's screen: a pupil's next game or, for the teacher, the desk from which it is run.
import { Actions, Button } from "../parts/buttons";
import { Card } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { change } from "../state/api";
import { t } from "../state/words";
import { following, Heading, NameCard, NotMeButton, pupilsName, rememberPupil } from "./common";
import { LeagueDesk } from "./league_desk";
import { playBout } from "./league_table";
import { scoreText, stageOf } from "./standings";

/** What a pupil has to do now. */
function OwnBout({ league, own, over }: League & { league: string }) {
  const { name, present, out, bout } = own!;
  const isDue = bout?.score === "pending" && !over;
  const waiting = over ? "league.over" : out ? "league.you_are_out" : present ? "league.wait" : "league.you_are_absent";
  return (
    <Card title={t("page.hello", { nick: name })}>
      {bout?.second && <h3>{t("league.versus", { first: bout.first, second: bout.second })}</h3>}
      <p role="status">
        {bout && `${scoreText(bout)}. `}
        {!isDue && t(waiting)}
      </p>
      {isDue && (
        <Actions>
          <Button label={t("page.play")} act={() => playBout(league, name)} class="primary large" />
          <Button label={t("league.both_here")} act={() => playBout(league, name, true)} />
        </Actions>
      )}
      <NotMeButton name={name} />
    </Card>
  );
}

/** The screen. */
export function LeagueScreen({ parts: [league = ""] }: Address) {
  const state = needed(useListing("league/show", { league, name: pupilsName() }, following));
  if (!state) return null;
  if (state.teacher) return <LeagueDesk league={league} state={state} teacher={state.teacher} />;
  const join = async (name: string) => rememberPupil((await change("league/join", { league, name })).own!.name);
  return (
    <div class="stack founding">
      <Heading {...state} details={stageOf(state)} />
      {state.own ? (
        <OwnBout {...state} league={league} />
      ) : (
        <NameCard take={join}>
          <Actions>
            {state.names.map((name) => (
              <Button key={name} label={name} act={() => rememberPupil(name)} class="small" />
            ))}
          </Actions>
          <p>{t("league.sign_up")}</p>
        </NameCard>
      )}
    </div>
  );
}

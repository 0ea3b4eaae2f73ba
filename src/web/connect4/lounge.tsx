// A player's corner: a new game, the coach, the history and the standings.
import { askName } from "../home/who";
import { Button, LinkButton } from "../parts/buttons";
import { CoachCard } from "../parts/coach";
import { History } from "../parts/history";
import { Card, Paragraphs, Title, TwoStacks } from "../parts/layout";
import { recall } from "../state/memory";
import { isSpare } from "../state/people";
import { address } from "../state/route";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { Ladder } from "./ladder";
import { LoggedIn } from "./login";
import { Setup } from "./setup";
import { Statistics, TopTen } from "./standings";

/** The corner of one player. */
function Corner({ profile, pick }: { profile: Profile; pick: (nick: string) => void }) {
  const { nick } = profile;
  const playing = (
    <>
      <Setup profile={profile} />
      <Ladder nick={nick} start={(rival) => openTable("conecta4", { nick, ...rival })} />
      <CoachCard game="conecta4">
        <LinkButton label={t("coach.puzzles")} href={address("conecta4", "practicar", "problemas")} />
        <LinkButton label={t("coach.course")} href={address("conecta4", "practicar", "curso")} />
        <LinkButton label={t("path.title")} href={address("conecta4", "nivel5")} />
        <LinkButton label={t("page.analysis")} href={address("conecta4", "analisis")} />
        <LinkButton label={t("page.last_game")} href={address("conecta4", "revisar", nick)} />
      </CoachCard>
    </>
  );
  return (
    <>
      <div class="heading">
        <Title text={isSpare(nick) ? "Conecta 4" : t("page.hello", { nick })} />
        {isSpare(nick) ? (
          <Button label={t("page.give_name")} act={() => askName().then(() => pick(recall("nick")!))} class="small" />
        ) : (
          <Button label={t("page.change_nick")} act={() => pick("")} class="small" />
        )}
      </div>
      <TwoStacks first={playing}>
        <History game="conecta4" nick={nick} />
        <Statistics {...profile} />
        <TopTen nick={nick} />
        <Card title={t("page.rules")}>
          <Paragraphs texts={t("page.connect4_rules").split("\n")} />
        </Card>
      </TwoStacks>
    </>
  );
}

/** The screen. */
export function Lounge() {
  return <LoggedIn>{(profile, pick) => <Corner profile={profile} pick={pick} />}</LoggedIn>;
}

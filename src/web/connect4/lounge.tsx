// A player's corner: a new game, the coach, the history and the standings.
import { Button, LinkButton } from "../parts/buttons";
import { CoachCard } from "../parts/coach";
import { History } from "../parts/history";
import { Title, TwoStacks } from "../parts/layout";
import { address } from "../state/route";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { Ladder } from "./ladder";
import { LoggedIn } from "./login";
import { Setup } from "./setup";
import { Statistics, TopTen } from "./standings";

/** The corner of one player. */
function Corner({ profile, logOut }: { profile: Profile; logOut: () => void }) {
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
        <Title text={t("page.hello", { nick })} />
        <Button label={t("page.change_nick")} act={logOut} class="small" />
      </div>
      <TwoStacks first={playing}>
        <History game="conecta4" nick={nick} />
        <Statistics {...profile} />
        <TopTen nick={nick} />
      </TwoStacks>
    </>
  );
}

/** The screen. */
export function Lounge() {
  return <LoggedIn>{(profile, logOut) => <Corner profile={profile} logOut={logOut} />}</LoggedIn>;
}

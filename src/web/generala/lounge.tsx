// Generala's first screen: a new table, the history, the standings and the rules.
import { LinkButton } from "../parts/buttons";
import { CoachCard } from "../parts/coach";
import { History } from "../parts/history";
import { Card, Paragraphs, Title, TwoStacks } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { address } from "../state/route";
import { t } from "../state/words";
import { lastTableText } from "./last_table";
import { Setup } from "./setup";
import { Standings } from "./standings";

/** The screen. It waits for the form, which would push the history from under a finger. */
export function Lounge() {
  const offer = needed(useListing("generala/rules", {}, { upon: [lastTableText()] }));
  if (!offer) return null;
  return (
    <>
      <div class="heading">
        <Title text="Generala" />
      </div>
      <TwoStacks first={<Setup offer={offer} />}>
        <History game="generala" />
        <Standings />
        <CoachCard game="generala">
          <LinkButton label={t("coach.course")} href={address("generala", "curso")} />
        </CoachCard>
        <Card title={t("page.rules")}>
          <Paragraphs texts={t("page.rules_text").split("\n")} />
        </Card>
      </TwoStacks>
    </>
  );
}

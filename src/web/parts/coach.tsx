// The card that leads to practice, in any game.
import { address } from "../state/route";
import { t } from "../state/words";
import { Actions, LinkButton } from "./buttons";
import { Card } from "./layout";

/** The card, with any other ways to the game's coach. */
export function CoachCard({ game, children }: Parent<{ game: GameName }>) {
  return (
    <Card title={t("page.coach")}>
      <p class="faint">{t("page.coach_note")}</p>
      <Actions>
        <LinkButton label={t("page.practise")} href={address(game, "practicar")} />
        <LinkButton label={t("today.puzzle")} href={address(game, "hoy")} />
        {children}
      </Actions>
    </Card>
  );
}

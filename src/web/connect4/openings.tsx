// The analysis board as an explorer of openings, and what its values mean.
import { Button, LinkButton } from "../parts/buttons";
import { Card, Line, Paragraphs } from "../parts/layout";
import { useCall } from "../state/answers";
import { recall } from "../state/memory";
import { t } from "../state/words";
import { positionOf } from "./discs";
import { pathAddress } from "./path";

/** What the course and this device's player have played on a board, with a button that follows each branch. */
export function Openings({ board, play }: { board: Board; play: (column: number) => unknown }) {
  const fields = { ...positionOf(board), nick: recall("nick") || undefined };
  const opening = useCall("conecta4/opening", board.ending ? null : fields).answer;
  if (board.ending) return null;
  return (
    <Card title={opening?.name ? `${t("opening.title")}: ${opening.name}` : t("opening.title")} class="openings">
      {opening?.text && <p>{opening.text}</p>}
      <ul class="lines">
        {opening?.branches.map(({ column, details }) => (
          <Line title={t("analysis.column", { column })} details={details}>
            <Button label={t("opening.play", { column })} act={() => play(column)} class="small" />
          </Line>
        ))}
      </ul>
      {opening?.chapter && <LinkButton label={t("path.see_chapter")} href={pathAddress(opening.chapter)} />}
    </Card>
  );
}

/** What the verdicts mean, folded away. */
export function Legend() {
  return (
    <details class="legend">
      <summary>{t("opening.legend_title")}</summary>
      <Paragraphs texts={t("opening.legend").split("\n")} class="faint" />
    </details>
  );
}

// The standings over all the finished games, and who beats whom.
import "./standings.css";

import { Growing, useGrowing } from "../parts/growing";
import { Card, HeadedTable, Line } from "../parts/layout";
import { t } from "../state/words";

const playersAtFirst = 20;

/** One player's figures. */
function Row({ name, place, games, won, tied, withdrawn, average, best, generalas }: GeneralaStanding) {
  return (
    <tr tabIndex={-1}>
      <th scope="row">
        {`${place}. ${name}`}
        <small>{t("page.generalas", { count: generalas })}</small>
        {tied > 0 && <small>{t("page.ties", { count: tied })}</small>}
        {withdrawn > 0 && <small>{t("page.withdrawals", { count: withdrawn })}</small>}
      </th>
      {[won, games, Math.round(average), best].map((figure) => (
        <td>{figure}</td>
      ))}
    </tr>
  );
}

/** The card; nothing until a game has been finished. */
export function Standings() {
  const { answer, error, room } = useGrowing("generala/standings", playersAtFirst);
  if (error) return <p class="note bad">{error.message}</p>;
  if (!answer?.standings.length) return null;
  return (
    <Card title={t("page.standings")}>
      <Growing lines={answer.standings} room={room}>
        {(shown) => (
          <HeadedTable class="family-standings" headings={t("page.standings_headings").split("|")}>
            {shown.map((standing) => (
              <Row {...standing} />
            ))}
          </HeadedTable>
        )}
      </Growing>
      <details>
        <summary>{t("standings.rivalries")}</summary>
        <ul class="lines">
          {answer.standings.slice(0, room.value).map(({ name, rivals }) => (
            <Line title={name} details={[rivals.map((rival) => rival.text).join(", ")]} />
          ))}
        </ul>
      </details>
    </Card>
  );
}

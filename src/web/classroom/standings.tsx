// A competition as everybody looks at it: its format, its bouts, its standings and its bracket.
import { classes, HeadedTable } from "../parts/layout";
import { type Key, t } from "../state/words";

export const formats: Record<League["format"], { name: Key; note: Key }> = {
  swiss: { name: "league.swiss", note: "league.swiss_note" },
  league: { name: "league.league", note: "league.league_note" },
  knockout: { name: "league.knockout", note: "league.knockout_note" },
};

const scores: Record<Score, Key> = {
  pending: "league.pending",
  first: "league.first_won",
  second: "league.second_won",
  draw: "league.draw",
  first_alone: "league.second_absent",
  second_alone: "league.first_absent",
  nobody: "league.both_absent",
  bye: "league.bye",
  rest: "league.rest",
};

/** How a bout stands, in words. */
export function scoreText({ first, second, score, table, draws }: Bout) {
  if (score === "pending" && table) return t("league.playing");
  return t(score === "pending" && draws > 0 ? "league.replay" : scores[score], { first, second });
}

/** A competition's format, and how far it has come. */
export function stageOf({ format, round, over }: League) {
  return [
    t(formats[format].name),
    t(over ? "league.over" : round > 0 ? "league.round" : "league.not_begun", { round }),
  ];
}

/** Who has won, once somebody has. */
export function Champions({ champions }: TeachersLeague) {
  const words = { count: champions.length, names: champions.join(", ") };
  return champions.length > 0 ? <p class="note champions">{t("league.champions", words)}</p> : null;
}

/** Some bouts as small cards, with the winners marked. */
export function BoutCards({ bouts }: { bouts: Bout[] }) {
  return (
    <ul class="bouts">
      {bouts.map((bout) => (
        <li class={classes({ pending: bout.score === "pending" })}>
          {[bout.first, bout.second].map((name, side) => (
            <span class={classes({ winner: bout.winner === side, away: bout.winner === 1 - side })}>{name}</span>
          ))}
          {bout.winner === null && bout.score !== "pending" && <small>{scoreText(bout)}</small>}
        </li>
      ))}
    </ul>
  );
}

/** A knock-out's rounds, side by side. Those before the last `most` are left out. */
export function Bracket({ rounds, most = rounds.length }: TeachersLeague & { most?: number }) {
  const columns = rounds.map(({ bouts }, index) => (
    <div>
      <strong>{t("league.round", { round: index + 1 })}</strong>
      <BoutCards bouts={bouts} />
    </div>
  ));
  return (
    <div class="sideways bracket" role="region" tabIndex={0} aria-label={t("league.bracket")}>
      {columns.slice(-most)}
    </div>
  );
}

/** The standings. A `brief` table has only the points. */
export function Standings({ standings, brief }: { standings: Placing[]; brief?: boolean }) {
  const columns = brief ? 3 : 7;
  return (
    <HeadedTable class="register placings" headings={t("league.headings").split("|").slice(0, columns)}>
      {standings.map(({ place, name, present, points, won, drawn, lost, tie_break }) => (
        <tr key={name} class={classes({ away: !present, leader: place === 1 && points > 0 })}>
          {[place, name, points, won, drawn, lost, tie_break].slice(0, columns).map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </HeadedTable>
  );
}

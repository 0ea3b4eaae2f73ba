// A past game, turn by turn: each choice's grade, and how much was luck and how much skill.
import "./review.css";

import { Actions, LinkButton } from "../parts/buttons";
import { Card, classes, Title, TwoStacks } from "../parts/layout";
import { Awaiting } from "../parts/progress";
import { Chart, GradeBadge, Moments, type Plot, Stepper, timelineTo } from "../parts/timeline";
import { useCall } from "../state/answers";
import { tableAddress } from "../state/route";
import { t } from "../state/words";
import { GameLinkButton } from "../table/ending";
import { DiceRow } from "./dice";
import { Paper } from "./sheet";

type Which = FieldsOf<"generala/review">;

/** With a decimal point, as in the service's sentences beside it. */
const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1, signDisplay: "exceptZero" });

/** The sheet after the first `step` turns. */
function sheetAfter({ sheet, turns }: GeneralaReview, step: number): Sheet {
  const played = turns.slice(0, step).reverse();
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map(
      (_, player) => played.find((turn) => turn.player === player && turn.row === row.label)?.points ?? null,
    ),
  }));
  return { ...sheet, rows, totals: played[0]?.totals ?? sheet.totals };
}

/** Everyone's chances, or for two the first player's. If they are unknown, it is everyone's total. */
function plotOf({ sheet: { names }, turns, start, chances, moments }: GeneralaReview): Plot {
  const title = t("review.chart_by_turn");
  const spread = (shares: number[]) => shares.map((share) => 2 * share - 1);
  if (chances) return { title, names, series: chances.map(spread) };
  if (start !== null) {
    const series = [spread([start, ...turns.map((turn) => turn.chance ?? start)])];
    return { title, names, series, marked: moments.map(({ turn }) => turn + 1) };
  }
  const most = Math.max(1, ...turns.flatMap((turn) => turn.totals));
  const series = names.map((_, player) => spread([0, ...turns.map((turn) => turn.totals[player] / most)]));
  return { title: t("page.score_chart"), names, series };
}

/** What the dice gave each player, and what their choices cost. */
function Balances({ sheet, balances }: GeneralaReview) {
  const scale = Math.max(0.01, ...balances.flatMap(({ luck, loss }) => [Math.abs(luck), loss]));
  const bar = (label: string, amount: number) => (
    <div class="balance">
      <span>{label}</span>
      <i class={classes({ behind: amount < 0 })} style={{ "--share": Math.abs(amount) / scale }} />
      <strong>{percent.format(amount)}</strong>
    </div>
  );
  return (
    <Card title={t("review.balance_title")}>
      {balances.map(({ luck, loss }, player) => (
        <div>
          <h3>{sheet.names[player]}</h3>
          {bar(t("page.luck"), luck)}
          {bar(t("page.skill"), -loss)}
        </div>
      ))}
    </Card>
  );
}

/** A review that has come. */
function Replay({ review, which }: { review: GeneralaReview; which: Which }) {
  const { turns, moments, why_not, estimate } = review;
  const timeline = timelineTo(turns.length);
  const turn: ReviewedTurn | undefined = turns[timeline.step - 1];
  const visit = (step: number) => {
    timeline.go(step);
    scrollTo(0, 0);
  };
  const course = (
    <>
      <div class="card">
        {why_not && <p class="note">{why_not}</p>}
        {estimate && <p class="note">{estimate}</p>}
        <div class="timeline">
          <Chart {...timeline} {...plotOf(review)} />
          <Stepper {...timeline} />
        </div>
        <div class="comment" aria-live="polite">
          <h3>{turn?.text ?? t("page.start")}</h3>
          {turn?.decisions.map(({ dice, grade, text }) => (
            <div class="decision">
              <DiceRow faces={dice} />
              <GradeBadge grade={grade} />
              <p>{text}</p>
            </div>
          ))}
        </div>
      </div>
      {!why_not && <Moments moments={moments.map(({ turn, text }) => ({ step: turn + 1, text }))} visit={visit} />}
    </>
  );
  return (
    <TwoStacks first={course}>
      {!why_not && <Balances {...review} />}
      <Paper sheet={sheetAfter(review, timeline.step)} active={turn && [turn.player]} last={turn} />
      {"game" in which && (
        <Actions>
          <LinkButton label={t("page.back_to_table")} href={tableAddress(`generala/${which.game}`)} />
        </Actions>
      )}
    </TwoStacks>
  );
}

/** The review of a game. With no `title`, it is called after its players. */
function Review({ title, which }: { title?: string; which: Which }) {
  const search = useCall("generala/review", which);
  return (
    <>
      <div class="heading">
        <Title text={title ?? search.answer?.sheet.names.join(" · ") ?? t("link.title")} />
        <GameLinkButton game="generala" {...("link" in which ? which : { table: `generala/${which.game}` })} />
      </div>
      {search.answer ? (
        <Replay review={search.answer} which={which} />
      ) : (
        <div class="card">
          <Awaiting search={search} text={t("progress.review")} job="solver" />
        </div>
      )}
    </>
  );
}

/** The screen of a saved game. */
export function SavedReview({ parts: [number] }: Address) {
  return <Review title={t("page.review_number", { number })} which={{ game: Number(number) }} />;
}

/** The screen of the game that a link holds. */
export function LinkedReview({ parts: [link = ""] }: Address) {
  return <Review which={{ link }} />;
}

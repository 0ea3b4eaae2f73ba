// A past game, move by move. It can be replayed at once, and the coach's summary and verdicts join it as they are ready.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { Card, Paragraphs } from "../parts/layout";
import { Awaiting } from "../parts/progress";
import { Chart, GradeBadge, Moments, Stepper, timelineTo } from "../parts/timeline";
import { type Loading, needed, useCall } from "../state/answers";
import { useChange } from "../state/hooks";
import { address } from "../state/route";
import { t } from "../state/words";
import { GameLinkButton } from "../table/ending";
import { BoardView, revealBesideBoard } from "./board";
import { analysisAddress, discSentences, positionOf, upTo } from "./discs";
import { CoachLayout } from "./layout";
import { DiagramChooser, useTrace } from "./remark";

/** A review with no `title` is called after its players. One of a stored `table` can be sent. */
type Props = { title?: string; which: PastConnect4; table?: string };

/** The ways on from a summary: to the move that it is about, and to the lesson on its theme. */
function Onward({
  review: { lesson, decisive, theme },
  visit,
}: {
  review: Connect4Review;
  visit: (step: number) => void;
}) {
  const lead = lesson ?? decisive;
  return (
    <Actions>
      {lead !== null && <Button label={t("coach.show_turn")} act={() => visit(lead + 1)} class="primary small" />}
      {theme && (
        <LinkButton label={t("coach.learn")} href={address("conecta4", "practicar", "curso", theme)} class="small" />
      )}
    </Actions>
  );
}

/** The review of a game whose moves have come. */
function Replay({ title, which, table, game }: Props & { game: AnswerOf<"conecta4/game"> }) {
  const look = useCall("conecta4/review", { ...which, first_look: true }) as Loading<FirstLook>;
  const search = useCall("conecta4/review", look.answer ? which : null) as Loading<Connect4Review>;
  const review = search.answer;
  const values = review?.moves.map((move) => move.value) ?? look.answer?.values;
  const timeline = timelineTo(game.discs.length);
  const board = upTo(game, timeline.step);
  const move = review?.moves[timeline.step - 1];
  const trace = useTrace(move);
  const verdict = useRef<HTMLDivElement>(null);
  const visits = useSignal(0);
  const visit = (step: number) => {
    timeline.go(step);
    visits.value++;
  };
  useChange(visits.value, () => revealBesideBoard(verdict.current));
  const labelled = (diagram: Diagram): [string, Diagram] => {
    const { column } = diagram.discs[0];
    return [t(column === board.discs.at(-1)?.column ? "coach.show_idea" : "coach.show_column", { column }), diagram];
  };
  const best = move?.grade === "best" ? undefined : move?.best;
  return (
    <CoachLayout
      title={title ?? game.names.join(" · ")}
      board={<BoardView board={board} best={best} trace={trace.value} />}
    >
      <Card title={t("summary.title")} class="first">
        <div class="summary">
          <Paragraphs texts={(review ?? look.answer)?.summary ?? []} />
        </div>
        {review ? (
          <Onward review={review} visit={visit} />
        ) : (
          <Awaiting search={look.error ? look : search} text={t("progress.review")} job="review" />
        )}
      </Card>
      <div class="card" ref={verdict}>
        <Stepper {...timeline} />
        <div class="comment" aria-live="polite">
          <div class="diagrams">
            {move && <GradeBadge grade={move.grade} />}
            <DiagramChooser trace={trace} choices={move?.diagrams.map(labelled) ?? []} />
          </div>
          <p>
            {move?.text ??
              `${discSentences(board.discs.slice(-1), game.names) || t("page.start")} ${board.ending ?? ""}`}
          </p>
        </div>
      </div>
      <div class="card">
        {values && (
          <Chart
            {...timeline}
            title={t("review.chart_by_move")}
            names={game.names.map((disc) => t("review.wins", { disc }))}
            series={[[0, ...values]]}
            marked={review?.moments.map((index) => index + 1)}
          />
        )}
        <Actions>
          <LinkButton label={t("page.analyse_this")} href={analysisAddress(positionOf(board))} />
          <GameLinkButton game="conecta4" {...("link" in which ? which : { table })} />
        </Actions>
      </div>
      {review && (
        <Moments
          moments={review.moments.map((index) => ({ step: index + 1, text: review.moves[index].text }))}
          visit={visit}
        />
      )}
    </CoachLayout>
  );
}

/** The review of a game. */
function Review(props: Props) {
  const game = needed(useCall("conecta4/game", props.which));
  return game && <Replay {...props} game={game} />;
}

/** The screen of a saved game. With no number, it is the player's last. */
export function SavedReview({ parts: [nick, number] }: Address) {
  const which = { nick, game: number ? Number(number) : undefined };
  return <Review title={t("page.review_of", { nick })} which={which} table={number && `conecta4/${number}/${nick}`} />;
}

/** The screen of the game that a link holds. */
export function LinkedReview({ parts: [link = ""] }: Address) {
  return <Review which={{ link }} />;
}

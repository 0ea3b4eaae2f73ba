// The course "Gana al nivel 5". The address says which part:
//
//     #/conecta4/nivel5      …/nivel5/CHAPTER/CARD      …/nivel5/ensayo      #/conecta4/repaso      …/repaso/CHAPTER
import "./path.css";
import "./practice.css";

import { useSignal } from "@preact/signals";

import { Actions, Button, LinkButton } from "../parts/buttons";
import { Card, classes, Paragraphs, Title, TwoStacks } from "../parts/layout";
import { announce } from "../parts/notices";
import { needed, useListing, useLoading } from "../state/answers";
import { call } from "../state/api";
import { useChange } from "../state/hooks";
import { address, readdress } from "../state/route";
import { t } from "../state/words";
import { openTable } from "../table/table";
import { BoardView } from "./board";
import { Exercise } from "./exercise";
import { CoachLayout } from "./layout";
import { LoggedIn } from "./login";
import { RemarkNote, useTrace } from "./remark";

type Pupil = { nick: string };

/** The address of a part of the course. */
export const pathAddress = (...parts: (string | number)[]) => address("conecta4", "nivel5", ...parts);

/** The way back to the list of chapters. */
function BackToPath({ class: look }: { class?: string }) {
  return <LinkButton label={t("coach.back_to_course")} href={pathAddress()} class={look} />;
}

/** The button that starts the game that the course is for. */
function PlayLevel5({ nick }: Pupil) {
  return (
    <Button label={t("path.play")} act={() => openTable("conecta4", { nick, level: 5, size: "7x6", moves: "" })} />
  );
}

/** The rules, in order. */
function Rules({ rules }: Path) {
  return (
    <>
      <p class="faint">{t("path.rules_note")}</p>
      <ol class="numbered">
        {rules.split("\n").map((rule) => (
          <li>{rule}</li>
        ))}
      </ol>
    </>
  );
}

/** The same, folded away beside an exercise. */
function RulesAtHand({ path }: { path?: Path }) {
  if (!path) return null;
  return (
    <details class="card">
      <summary>{t("path.the_rules")}</summary>
      <Rules {...path} />
    </details>
  );
}

/** The course: what it is, its chapters, and its rules. */
function Overview({ nick }: Pupil) {
  const path = needed(useListing("conecta4/path", { nick }));
  if (!path) return null;
  const chapters = (
    <>
      <div class="card">
        <Paragraphs texts={path.text.split("\n")} />
        {path.due > 0 && (
          <Actions>
            <LinkButton
              label={t("path.review", { count: path.due })}
              href={address("conecta4", "repaso")}
              class="primary"
            />
          </Actions>
        )}
      </div>
      <Card title={t("path.chapters")} class="course">
        <ul class="lines">
          {path.chapters.map(({ title, progress, learnt }, index) => (
            <li class={classes({ learnt })}>
              <a href={pathAddress(index + 1)}>
                {title}
                <small>{progress}</small>
              </a>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
  return (
    <>
      <div class="heading">
        <Title text={t("path.title")} />
      </div>
      <TwoStacks first={chapters}>
        <Card title={t("path.the_rules")}>
          <Rules {...path} />
        </Card>
        <div class="card">
          <Actions>
            <LinkButton label={t("path.rehearse")} href={pathAddress("ensayo")} />
            <PlayLevel5 nick={nick} />
          </Actions>
          <p class="faint">{path.limits}</p>
        </div>
      </TwoStacks>
    </>
  );
}

/** A chapter, a card at a time. The last one stays on show until the next has come. */
function Chapter({ chapter, first }: { chapter: number; first: number }) {
  const card = useSignal(first);
  const load = (signal: AbortSignal) => call("conecta4/card", { chapter, card: card.value }, signal);
  const shown = needed(useLoading("card", load, { upon: [card.value] }));
  const trace = useTrace(shown, shown?.remark.diagram);
  useChange(shown?.card, () => announce(shown!.remark.text));
  if (!shown) return null;
  const turnTo = (other: number) => () => readdress(pathAddress(chapter, (card.value = other)));
  const isLast = shown.card === shown.cards;
  const lesson = (
    <div class={classes({ card: true, first: shown.card === 1 })}>
      <Paragraphs texts={shown.text.split("\n")} />
    </div>
  );
  return (
    <CoachLayout title={shown.title} board={<BoardView key={shown.card} board={shown.board} trace={trace.value} />}>
      <div class="card">
        <RemarkNote text={shown.remark.text} trace={trace} />
        <Actions>
          <Button label={t("path.previous")} act={turnTo(shown.card - 1)} enabled={shown.card > 1} />
          {isLast ? (
            <LinkButton label={t("path.drill")} href={address("conecta4", "repaso", chapter)} class="primary" />
          ) : (
            <Button label={t("path.next")} act={turnTo(shown.card + 1)} class="primary" />
          )}
        </Actions>
        <p class="faint">{t("path.position", shown as { card: number; cards: number })}</p>
      </div>
      {lesson}
      <Actions>
        {!isLast && <LinkButton label={t("path.drill")} href={address("conecta4", "repaso", chapter)} />}
        <BackToPath />
      </Actions>
    </CoachLayout>
  );
}

/** A whole game, in which each move is checked. */
function Rehearsal({ nick }: Pupil) {
  return (
    <Exercise title={t("path.rehearse")} nick={nick} choose={() => ({ exercise: "rehearsal" })}>
      <RulesAtHand path={useListing("conecta4/path", { nick }).answer} />
      <Actions>
        <PlayLevel5 nick={nick} />
        <BackToPath />
      </Actions>
    </Exercise>
  );
}

/** The cards of a chapter or, with none, those that are due. */
function Round({ nick, chapter }: Pupil & { chapter?: string }) {
  const path = useListing("conecta4/path", { nick }).answer;
  const choose = (last?: Connect4Exercise) => ({ exercise: `drill/${chapter || "due"}`, after: last?.exercise });
  return (
    <Exercise title={t("path.title")} nick={nick} choose={choose} onward={<BackToPath class="primary" />}>
      <RulesAtHand path={path} />
    </Exercise>
  );
}

/** The screen of the course. */
export function PathScreen({ parts: [part, card] }: Address) {
  if (part && part !== "ensayo") return <Chapter chapter={Number(part)} first={Number(card ?? 1)} />;
  return <LoggedIn>{({ nick }) => (part ? <Rehearsal nick={nick} /> : <Overview nick={nick} />)}</LoggedIn>;
}

/** The screen of its drills. */
export function Drills({ parts: [chapter] }: Address) {
  return <LoggedIn>{({ nick }) => <Round nick={nick} chapter={chapter} />}</LoggedIn>;
}

// Practice: the player's own mistakes, puzzles, and the course. The address says which:
//
//     #/conecta4/practicar      …/problemas/THEME      …/curso/THEME/NUMBER      (each last part is optional)
import "./practice.css";

import { Actions, LinkButton } from "../parts/buttons";
import { type Choices, Field, Select } from "../parts/forms";
import { Card, classes, Paragraphs, Title } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { address, go } from "../state/route";
import { t } from "../state/words";
import { BoardView } from "./board";
import { Exercise } from "./exercise";
import { CoachLayout } from "./layout";
import { LoggedIn } from "./login";
import { RemarkNote, useTrace } from "./remark";

/** The address of a part of practice. */
const place = (...parts: (string | number)[]) => address("conecta4", "practicar", ...parts);

/** The links to the parts of practice other than the one on show. */
function OtherParts({ part }: { part: string }) {
  return (
    <Actions>
      {part !== "" && <LinkButton label={t("coach.mistakes")} href={place()} />}
      {part !== "problemas" && <LinkButton label={t("coach.puzzles")} href={place("problemas")} />}
      {part !== "curso" && <LinkButton label={t("coach.course")} href={place("curso")} />}
    </Actions>
  );
}

/** The player's mistakes that are due, and then puzzles. */
function Mistakes({ nick }: { nick: string }) {
  return (
    <Exercise title={t("page.practise")} nick={nick} choose={(last) => ({ after: last?.exercise })}>
      <OtherParts part="" />
    </Exercise>
  );
}

/** Puzzles of one theme, or of any. */
function Puzzles({ nick, lessons, theme }: { nick: string; lessons: Lesson[]; theme: string }) {
  const themes: Choices = [["any", t("coach.any_theme")]];
  for (const lesson of lessons) themes.push([lesson.theme, lesson.name]);
  return (
    <Exercise title={t("coach.puzzles")} nick={nick} choose={() => ({ theme })}>
      <div class="card">
        <Field label={t("coach.theme")}>
          <Select choices={themes} chosen={theme} choose={(other) => go(place("problemas", other))} />
        </Field>
        <OtherParts part="problemas" />
      </div>
    </Exercise>
  );
}

/** The list of lessons. */
function Lessons({ lessons }: { lessons: Lesson[] }) {
  return (
    <div class="card course">
      <Title text={t("coach.course")} />
      <p class="faint">{t("coach.course_note")}</p>
      <ul class="lines">
        {lessons.map(({ theme, title, progress, exercises }) => (
          <li class={classes({ learnt: exercises.every(({ solved }) => solved) })}>
            <a href={place("curso", theme)}>
              {title}
              <small>{progress}</small>
            </a>
          </li>
        ))}
      </ul>
      <LinkButton label={t("path.title")} href={address("conecta4", "nivel5")} />
      <OtherParts part="curso" />
    </div>
  );
}

/** A lesson's text and example. */
function LessonPage({ theme, title, text, board, example, exercises }: OpenLesson) {
  const trace = useTrace(theme, example.diagram);
  const firstUnsolved = exercises.findIndex(({ solved }) => !solved) + 1 || 1;
  return (
    <CoachLayout title={t("coach.example")} board={<BoardView board={board} trace={trace.value} />}>
      <Card title={title} class="first">
        <Paragraphs texts={text.split("\n")} />
      </Card>
      <div class="card">
        <RemarkNote text={example.text} trace={trace} />
        <Actions>
          <LinkButton label={t("coach.start_exercises")} href={place("curso", theme, firstUnsolved)} class="primary" />
          <LinkButton label={t("coach.back_to_course")} href={place("curso")} />
        </Actions>
      </div>
    </CoachLayout>
  );
}

/** One of a lesson's exercises, counted from 1. */
function LessonExercise({
  nick,
  lesson: { theme, exercises },
  number,
}: {
  nick: string;
  lesson: Lesson;
  number: number;
}) {
  const onward =
    number < exercises.length ? (
      <LinkButton label={t("page.next_exercise")} href={place("curso", theme, number + 1)} class="primary" />
    ) : (
      <>
        <LinkButton label={t("coach.back_to_course")} href={place("curso")} class="primary" />
        <LinkButton label={t("coach.more_puzzles")} href={place("problemas", theme)} />
      </>
    );
  const { exercise } = exercises[number - 1];
  return <Exercise title={t("coach.course")} nick={nick} choose={() => ({ exercise })} onward={onward} />;
}

/** The parts of practice that go by the course's themes. */
function Themed({ nick, parts: [part, theme = "any", number] }: Address & { nick: string }) {
  const course = needed(useListing("conecta4/course", { nick, theme }));
  if (!course) return null;
  const { lessons, lesson } = course;
  if (part === "problemas") return <Puzzles nick={nick} lessons={lessons} theme={theme} />;
  if (!lesson) return <Lessons lessons={lessons} />;
  if (!lesson.exercises[Number(number) - 1]) return <LessonPage {...lesson} />;
  return <LessonExercise nick={nick} lesson={lesson} number={Number(number)} />;
}

/** The screen. */
export function Practice({ parts }: Address) {
  return (
    <LoggedIn>{({ nick }) => (parts[0] ? <Themed nick={nick} parts={parts} /> : <Mistakes nick={nick} />)}</LoggedIn>
  );
}

// The course: rules of thumb, each with its worth and its exercises.
//
//     #/generala/curso      …/curso/RULE/NUMBER      #/generala/repaso, which is the first rule that is due
import "./course.css";

import { useRef } from "preact/hooks";

import { LinkButton } from "../parts/buttons";
import { Card, classes, Paragraphs, Title } from "../parts/layout";
import { ForSomebody } from "../parts/somebody";
import { needed, useListing } from "../state/answers";
import { recall } from "../state/memory";
import { address } from "../state/route";
import { t } from "../state/words";
import { Task } from "./task";

/** The address of an exercise, by its name. */
const placeOf = (exercise: string) => address("generala", "curso", ...exercise.split("/").slice(1));

/** The course for this device's player. */
function useCourse() {
  return needed(useListing("generala/course", { nick: recall("nick") || undefined }));
}

/** One rule. */
function Rule({ title, text, worth, progress, learnt, due, exercise }: Thumb) {
  return (
    <div class={classes({ thumb: true, learnt })}>
      <h3>{title}</h3>
      <p>{text}</p>
      <p class="note">{worth}</p>
      <div class="heading">
        <span class="faint">{progress}</span>
        <LinkButton label={t("thumbs.try")} href={placeOf(exercise)} class={due ? "small primary" : "small"} />
      </div>
    </div>
  );
}

/** All the rules. */
function Rules() {
  const course = useCourse();
  if (!course) return null;
  return (
    <div class="thumbs">
      <Title text={t("thumbs.title")} />
      <div class="card">
        <Paragraphs texts={course.text.split("\n")} />
      </div>
      {course.parts.map(({ title, rules }) => (
        <Card title={title}>
          {rules.map((rule) => (
            <Rule {...rule} />
          ))}
        </Card>
      ))}
    </div>
  );
}

/** An exercise. */
function RuleExercise({ exercise }: { exercise: string }) {
  const onward = ({ next }: GeneralaTask) => (
    <>
      {next && <LinkButton label={t("page.next_exercise")} href={placeOf(next)} class="primary" />}
      <LinkButton label={t("coach.back_to_course")} href={address("generala", "curso")} />
    </>
  );
  const title = t("thumbs.title");
  return <ForSomebody>{(nick) => <Task title={title} nick={nick} exercise={exercise} onward={onward} />}</ForSomebody>;
}

/** The screen of the course. */
export function Course({ parts }: Address) {
  return parts[0] ? <RuleExercise exercise={["course", ...parts].join("/")} /> : <Rules />;
}

/** The screen of its drills. It keeps to the rule that was due when it opened. */
export function Drills() {
  const course = useCourse();
  const exercise = useRef<string>();
  exercise.current ??= course?.parts.flatMap(({ rules }) => rules).find(({ due }) => due)?.exercise;
  return exercise.current ? <RuleExercise exercise={exercise.current} /> : course && <Rules />;
}

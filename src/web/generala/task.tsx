// A decision that is the same for everybody, and the name of the person for whom it counts.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

import { Actions, Button } from "../parts/buttons";
import { Field, Form, type Values } from "../parts/forms";
import { Card, Title } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { announce } from "../parts/notices";
import { needed, useLoading } from "../state/answers";
import { call } from "../state/api";
import { useLifetime, useOneAtATime } from "../state/hooks";
import { recall, remember } from "../state/memory";
import { t } from "../state/words";
import { Decision, Question, verdictOn } from "./decision";
import { emptyTray, keeping, rolled } from "./tray";

type Answer = FieldsOf<"generala/answer"> & { give_up?: boolean };

type Props = Parent<{
  title: string;
  nick: string;
  exercise: string;
  answered?: () => unknown;
  /** The buttons for when it is over. */
  onward?: (task: GeneralaTask) => ComponentChildren;
}>;

/** Draws a screen for this device's player, after asking for a name if it has none. */
export function Named({ title, children }: { title: string; children: (nick: string) => ComponentChildren }) {
  const nick = recall("nick");
  if (nick) return children(nick);
  const enter = async (values: Values) => {
    const [settled] = await settledNames([values.nick]);
    remember("nick", (await call("generala/course", { nick: settled })).nick ?? "");
  };
  return (
    <div class="narrow">
      <Title text={title} />
      <Card title={t("page.who")}>
        <Form submit={enter}>
          <Field label={t("connect4.prompt_nick")}>
            <NameInput name="nick" required />
          </Field>
          <button class="primary">{t("page.enter")}</button>
        </Form>
      </Card>
    </div>
  );
}

/** The screen of an exercise, with any other cards. A change of language asks about the last answer again. */
export function Task({ title, nick, exercise, answered, onward, children }: Props) {
  const task = useSignal<GeneralaTask | null>(null);
  const tried = useSignal<Answer>({});
  const tray = useSignal(emptyTray);
  const lifetime = useLifetime();
  const load = async (signal: AbortSignal) => {
    const asked = tried.peek();
    const set = await call("generala/task", { nick, exercise, ...asked, again: true }, signal);
    if (!task.peek()) tray.value = rolled(tray.peek(), set.dice);
    return asked === tried.peek() && (task.value = set);
  };
  needed(useLoading(exercise, load));
  const answer = useOneAtATime(async (choice: Answer) => {
    const judged = await call("generala/task", { nick, exercise, ...choice }, lifetime);
    [task.value, tried.value] = [judged, choice];
    const result = judged.result!;
    if ("options" in result) tray.value = keeping(tray.peek(), result.options[0].keep ?? []);
    announce(verdictOn(result));
    answered?.();
  });
  if (!task.value) return [<Title text={title} />, <p class="card">{t("page.preparing")}</p>];

  const { result, lesson, label } = task.value;
  return (
    <Decision title={title} exercise={task.value} tray={tray} answer={!result?.done && answer}>
      <div class="card first">
        <Question {...task.value} />
        {lesson && <p>{lesson}</p>}
        <Actions>
          {result?.done ? (
            onward?.(task.value)
          ) : (
            <Button label={t("page.solution")} act={() => answer({ give_up: true })} />
          )}
        </Actions>
        <p class="faint">{label}</p>
      </div>
      {children}
    </Decision>
  );
}

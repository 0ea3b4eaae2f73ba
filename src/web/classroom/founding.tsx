// The teacher's forms for a new homework and a new competition.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

import { type Choices, Field, Form, numbers, Select, Strip, Toggle, type Values } from "../parts/forms";
import { Title } from "../parts/layout";
import { Waiting } from "../parts/progress";
import { needed, useCall } from "../state/answers";
import { call } from "../state/api";
import { go } from "../state/route";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { gameCalled, place } from "./common";
import { formats } from "./standings";

type Props = {
  title: string;
  /** What the list of names is for. */
  note: string;
  /** Stores what the form asks for, and gives the address of its screen. */
  found: (common: NewClasswork, values: Values) => Promise<string>;
  /** The controls for a game. */
  children: (subject: Subject) => ComponentChildren;
};

/** Some offers, as choices. */
const choicesOf = (offers: Offer[]): Choices => offers.map(({ value, label }) => [value, label]);

/** A form with a title, a game, that game's controls and the class's names. */
function Founding({ title, note, found, children }: Props) {
  const subjects = needed(useCall("class/list", { most: 0 }))?.games;
  const chosen = useSignal("");
  const isBusy = useSignal(false);
  if (!subjects) return null;
  const subject = subjects.find(({ game }) => game === chosen.value) ?? subjects[0];
  const submit = async (values: Values) => {
    isBusy.value = true;
    const common = { game: subject.game, title: values.title, names: values.names };
    go(await found(common, values).finally(() => (isBusy.value = false)));
  };
  return (
    <div class="card founding">
      <Title text={title} />
      <Form submit={submit}>
        <Field label={t("class.its_title")}>
          <input name="title" required maxLength={60} autocomplete="off" />
        </Field>
        <Strip
          legend={t("class.game")}
          name="game"
          choices={subjects.map(({ game }) => [game, gameCalled(game)!.title])}
          chosen={subject.game}
          choose={(game) => (chosen.value = game)}
        />
        <div class="stack" key={subject.game}>
          {children(subject)}
        </div>
        <Field label={t("class.names")}>
          <textarea name="names" rows={5} />
          <small>{note}</small>
        </Field>
        {isBusy.value && <Waiting text={t("page.searching")} />}
        <button class="primary">{t("class.create")}</button>
      </Form>
    </div>
  );
}

/** The lessons and the puzzles that a game has. It keeps what has been chosen while the form around it changes. */
function Exercises({ lessons, themes }: Subject) {
  const [puzzles, theme, difficulty] = [useSignal(5), useSignal(""), useSignal(0)];
  const difficulties: Choices = t("homework.difficulties")
    .split("|")
    .map((label, index) => [index, label]);
  return (
    <>
      {lessons.length > 0 && (
        <fieldset class="syllabus">
          <legend>{t("homework.lessons")}</legend>
          {lessons.map(({ value, label }) => (
            <Toggle name={`lesson ${value}`} label={label} note="" />
          ))}
        </fieldset>
      )}
      <Field label={t("coach.puzzles")}>
        <Select
          name="puzzles"
          choices={numbers(0, 20)}
          chosen={puzzles.value}
          choose={(count) => (puzzles.value = Number(count))}
        />
      </Field>
      {themes.length > 0 && puzzles.value > 0 && (
        <>
          <Field label={t("coach.theme")}>
            <Select
              name="theme"
              choices={[["", t("coach.any_theme")], ...choicesOf(themes)]}
              chosen={theme.value}
              choose={(other) => (theme.value = other)}
            />
          </Field>
          <Strip
            legend={t("homework.difficulty")}
            name="difficulty"
            choices={difficulties}
            chosen={difficulty.value}
            choose={(other) => (difficulty.value = Number(other))}
          />
        </>
      )}
    </>
  );
}

/** The form for a homework. */
export function NewHomework() {
  const found = async (common: NewClasswork, values: Values) => {
    const lessons = Object.keys(values).flatMap((name) => name.split(" ").slice(1));
    const puzzles = {
      theme: values.theme,
      puzzles: Number(values.puzzles),
      difficulty: Number(values.difficulty ?? 0),
    };
    const { homework } = await call("homework/set", { ...common, lessons: lessons.join(" "), ...puzzles });
    return place("resultados", homework);
  };
  return (
    <Founding title={t("homework.new")} note={t("homework.names_note")} found={found}>
      {(subject) => <Exercises {...subject} />}
    </Founding>
  );
}

/** The form for a competition. */
export function NewLeague() {
  const format = useSignal<League["format"]>("swiss");
  const variant = useSignal("");
  const found = async (common: NewClasswork, values: Values) =>
    place("liga", (await call("league/new", { ...common, format: values.format, variant: values.variant })).league);
  return (
    <Founding title={t("league.new")} note={t(hasOtherDevices ? "league.names_note" : "league.later")} found={found}>
      {({ variants }) => (
        <>
          <Field label={t("league.variant")}>
            <Select
              name="variant"
              choices={choicesOf(variants)}
              chosen={variant.value}
              choose={(other) => (variant.value = other)}
            />
          </Field>
          <Strip
            legend={t("league.format")}
            name="format"
            choices={Object.entries(formats).map(([value, { name }]) => [value, t(name)])}
            chosen={format.value}
            choose={(other) => (format.value = other as League["format"])}
          />
          <p class="faint">{t(formats[format.value].note)}</p>
        </>
      )}
    </Founding>
  );
}

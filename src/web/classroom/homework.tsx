// A pupil's homework: their name, its exercises, and handing it in where no server takes note.
import { Actions, Button, LinkButton } from "../parts/buttons";
import { linkTo, showLink } from "../parts/invitation";
import { Card } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { change } from "../state/api";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { download, Heading, NameCard, NotMeButton, place, pupilsName, rememberPupil } from "./common";
import { SetExercise } from "./exercise";
import { Mark } from "./marks";

/** The card from which the answers so far go to the teacher. */
function HandIn({ title, pupil, hand_in }: OpenHomework) {
  if (hasOtherDevices) return <p class="note">{t("homework.is_noted")}</p>;
  const link = linkTo(place("entrega", hand_in!));
  const message = `${pupil!.name}: ${title}`;
  return (
    <Card title={t("homework.hand_in")}>
      <p>{t("homework.hand_in_note")}</p>
      <Actions>
        <Button
          label={t("homework.as_link")}
          act={() => showLink(t("homework.hand_in"), link, t("homework.send_it"), message)}
          class={pupil!.done === pupil!.marks.length ? "primary" : ""}
        />
        <Button label={t("homework.as_file")} act={() => download(`${message}\n${link}\n`, message, "txt")} />
      </Actions>
    </Card>
  );
}

/** The exercises, each with how it has gone. */
function Progress({ homework, pupil: { name, marks, done, solved } }: { homework: string; pupil: Pupil }) {
  const next = marks.findIndex(({ mark }) => mark === "none" || mark === "begun") + 1;
  return (
    <Card title={t("page.hello", { nick: name })}>
      <p>{t("homework.progress", { done, solved, total: marks.length })}</p>
      <div class="worksheet">
        {marks.map((work, index) => (
          <a class="button" href={place("tarea", homework, index + 1)}>
            {index + 1} <Mark {...work} />
          </a>
        ))}
      </div>
      {next > 0 && (
        <LinkButton
          label={t(done > 0 ? "page.resume" : "coach.start_exercises")}
          href={place("tarea", homework, next)}
          class="primary"
        />
      )}
      <NotMeButton name={name} />
    </Card>
  );
}

/** The screen of a homework, which its id or its link names, or of one of its exercises. */
export function Homework({ parts: [which = "", number] }: Address) {
  const source = which.startsWith("homework-") ? { homework: which } : { link: which };
  const name = pupilsName();
  const open = needed(useListing("homework/open", { ...source, name }));
  if (!open) return null;
  const { homework, pupil, count } = open;
  if (pupil && number) return <SetExercise homework={homework} number={Number(number)} name={name} />;
  const begin = async (typed: string) => {
    await change("homework/open", { ...source, name: typed, begin: true });
    rememberPupil(typed);
  };
  return (
    <div class="stack founding">
      <Heading {...open} details={[t("homework.exercises", { count })]} />
      {pupil ? (
        [<Progress homework={homework} pupil={pupil} />, <HandIn {...open} />]
      ) : (
        <NameCard take={begin}>
          {name && <Button label={t("page.i_am", { name })} act={() => begin(name)} class="primary" />}
        </NameCard>
      )}
    </div>
  );
}

// The teacher's screen of a homework: its link, who did what, and the hardest exercises.
import { Actions, Button, LinkButton } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { linkTo, share, showLink } from "../parts/invitation";
import { Card, Line, TwoStacks } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { change } from "../state/api";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { CollectButtons } from "./collecting";
import { download, EraseButton, following, Heading, place } from "./common";
import { SetExercise } from "./exercise";
import { Legend, Mark } from "./marks";

type Props = HomeworkResults & { homework: string };

/** One pupil's row. */
function PupilRow({ homework, pupil: { id, name, marks, solved, first_try } }: { homework: string; pupil: Pupil }) {
  const label = t("class.remove_who", { name });
  const remove = async () => {
    if (await confirmed(label, t("homework.remove_sure"), t("class.remove"), t("page.cancel")))
      await change("homework/results", { homework, remove: id });
  };
  return (
    <tr class={id ? "" : "away"}>
      <th scope="row">{name}</th>
      <td>{id && `${solved}/${marks.length}`}</td>
      <td>{id && first_try}</td>
      {marks.map((work) => (
        <td>
          <Mark {...work} />
        </td>
      ))}
      <td>{id && <Button label={t("class.remove")} act={remove} class="small understated" aria-label={label} />}</td>
    </tr>
  );
}

/** The table of pupils and exercises. */
function WhoDidWhat({ homework, pupils, exercises }: Props) {
  return (
    <div class="sideways" role="region" tabIndex={0} aria-label={t("homework.table")}>
      <table class="register">
        <thead>
          <tr>
            {[t("class.name"), t("homework.solved"), t("homework.first_try")].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
            {exercises.map(({ title }, index) => (
              <th scope="col">
                <a href={place("resultados", homework, index + 1)} title={title}>
                  {index + 1}
                </a>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <PupilRow key={pupil.id || pupil.name} homework={homework} pupil={pupil} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Some exercises, by their places, each with how the class has fared and the way to try it. */
function ExerciseLines({ homework, exercises, places }: Props & { places: number[] }) {
  return (
    <ul class="lines">
      {places.map((index) => {
        const { title, ...counts } = exercises[index];
        return (
          <Line title={`${index + 1}. ${title}`} details={counts.tried > 0 ? [t("homework.fared", counts)] : []}>
            <LinkButton label={t("page.watch")} href={place("resultados", homework, index + 1)} class="small" />
          </Line>
        );
      })}
    </ul>
  );
}

/** The screen of a homework's results. */
function Overview({ homework }: { homework: string }) {
  const results = needed(useListing("homework/results", { homework }, following));
  if (!results) return null;
  const { title, link, csv, pupils, exercises, hardest } = results;
  const props = { ...results, homework };
  const handOut = () =>
    hasOtherDevices
      ? share(t("homework.link"), place("tarea", homework))
      : showLink(t("homework.link"), linkTo(place("tarea", link)), t("homework.link_note"), title);
  const finished = pupils.filter(({ done }) => done === exercises.length).length;
  const handingOut = (
    <Card title={t("homework.hand_out")}>
      <p>{t(hasOtherDevices ? "homework.on_server" : "homework.on_site")}</p>
      <Button label={t("homework.link")} act={handOut} class="primary" />
      {!hasOtherDevices && <CollectButtons homework={homework} />}
    </Card>
  );
  return (
    <>
      <Heading {...results} details={[t("homework.exercises", { count: exercises.length })]} />
      <TwoStacks first={handingOut}>
        <Card title={t("homework.hardest")}>
          {hardest.length > 0 ? <ExerciseLines {...props} places={hardest} /> : <p>{t("homework.none_hard")}</p>}
          <details>
            <summary>{t("homework.all")}</summary>
            <ExerciseLines {...props} places={[...exercises.keys()]} />
          </details>
        </Card>
      </TwoStacks>
      <Card title={t("homework.table")}>
        <p>{t("homework.finished", { finished, total: pupils.length })}</p>
        {pupils.length > 0 && [<WhoDidWhat {...props} />, <Legend />]}
        <Actions>
          <Button label={t("class.download")} act={() => download(csv, title, "csv")} />
          <EraseButton id={homework} title={title} />
        </Actions>
      </Card>
    </>
  );
}

/** That screen, or the teacher's try at one exercise. */
export function Results({ parts: [homework = "", number] }: Address) {
  return number ? <SetExercise homework={homework} number={Number(number)} /> : <Overview homework={homework} />;
}

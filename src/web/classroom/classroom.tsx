// The screens of a class, and its list of homework and competitions. The address says which:
//
//     #/clase   …/nueva-tarea   …/tarea/ID-OR-LINK/NUMBER   …/resultados/ID/NUMBER   …/entrega/LINK
//               …/nueva-liga    …/liga/ID   …/proyector/ID                      (a NUMBER is optional)
import "./classroom.css";

import type { ComponentType } from "preact";

import { Actions, LinkButton } from "../parts/buttons";
import { Growing, type Room, useGrowing } from "../parts/growing";
import { Card, Line, Title, TwoStacks } from "../parts/layout";
import { needed } from "../state/answers";
import { t } from "../state/words";
import { CollectButtons, HandedIn } from "./collecting";
import { EraseButton, following, gameCalled, place } from "./common";
import { NewHomework, NewLeague } from "./founding";
import { Homework } from "./homework";
import { LeagueScreen } from "./league";
import { Projector } from "./projector";
import { Results } from "./results";

const linesAtFirst = 10;

/** Some homework or competitions, each with the way to the screen that `screenOf` names. */
function Lines({ lines, room, screenOf }: { lines: ClassLine[]; room: Room; screenOf: (line: ClassLine) => string }) {
  return (
    <Growing lines={lines} room={room}>
      {(shown) => (
        <ul class="lines">
          {shown.map((line) => (
            <Line key={line.id} title={line.title} details={[gameCalled(line.game)?.title ?? ""]}>
              {line.game ? (
                <LinkButton label={t("link.open")} href={place(screenOf(line), line.id)} class="small" />
              ) : (
                <EraseButton {...line} />
              )}
            </Line>
          ))}
        </ul>
      )}
    </Growing>
  );
}

/** The list. */
function Classwork() {
  const { room, ...listing } = useGrowing("class/list", linesAtFirst, following);
  const list = needed(listing);
  if (!list) return null;
  const homework = (
    <Card title={t("homework.title")}>
      <p>{t(list.host ? "homework.blurb" : list.homework.length > 0 ? "class.pick" : "class.nothing")}</p>
      <Lines lines={list.homework} room={room} screenOf={({ yours }) => (yours ? "resultados" : "tarea")} />
      {list.host && (
        <>
          <LinkButton label={t("homework.new")} href={place("nueva-tarea")} class="primary" />
          <CollectButtons />
        </>
      )}
    </Card>
  );
  return (
    <>
      <Title text={t("class.title")} />
      <TwoStacks first={homework}>
        <Card title={t("league.title")}>
          <p>{t(list.host ? "league.blurb" : list.leagues.length > 0 ? "class.pick" : "class.nothing")}</p>
          <Lines lines={list.leagues} room={room} screenOf={() => "liga"} />
          {list.host && <LinkButton label={t("league.new")} href={place("nueva-liga")} class="primary" />}
        </Card>
      </TwoStacks>
    </>
  );
}

const screens: Record<string, ComponentType<Address>> = {
  "nueva-tarea": NewHomework,
  tarea: Homework,
  resultados: Results,
  entrega: HandedIn,
  "nueva-liga": NewLeague,
  liga: LeagueScreen,
  proyector: Projector,
};

/** The screen of an address under `#/clase`. */
export function Classroom({ parts: [name, ...parts] }: Address) {
  const Screen = Object.hasOwn(screens, name) ? screens[name] : Classwork;
  return <Screen parts={parts} />;
}

/** The first screen's way to the class. */
export function ClassCard() {
  return (
    <Card title={t("class.title")}>
      <p>{t("class.blurb")}</p>
      <Actions>
        <LinkButton label={t("class.enter")} href={place()} />
      </Actions>
    </Card>
  );
}

// Which screen an address shows, and what stands in for one that cannot be opened.
import "./scene.css";

import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";

import { Arrival } from "../apart/arrival";
import { Classroom } from "../classroom/classroom";
import { BackToLeague } from "../classroom/league_table";
import { games } from "../games";
import { Home } from "../home/home";
import { Actions, Button, LinkButton } from "../parts/buttons";
import { dismissQuestions } from "../parts/dialogs";
import { Title } from "../parts/layout";
import { needed, useCall } from "../state/answers";
import { Refusal } from "../state/api";
import { useChange } from "../state/hooks";
import { address } from "../state/route";
import { language, t } from "../state/words";

/** A game's table, once its first state has come. */
function TableScreen({ game, table }: { game: Game; table: string }) {
  const first = needed(useCall("table/show", { table }));
  return first && [<BackToLeague table={table} />, <game.Table first={first} />];
}

/** The screen of an address: `#/GAME/SCREEN/…`, `#/mesa/GAME/…`, or else the first one. */
function ScreenAt({ hash }: { hash: string }) {
  const [first, second = "", ...rest] = hash.slice(2).split("/").map(decodeURIComponent);
  if (first === "clase") return <Classroom parts={[second, ...rest]} />;
  const game = games.find(({ name }) => name === (first === "mesa" ? second : first));
  if (game && first === "mesa") return <TableScreen game={game} table={[second, ...rest].join("/")} />;
  if (game && second === "partida") return <Arrival link={rest[0] ?? ""} />;
  if (!game || !Object.hasOwn(game.screens, second)) return <Home />;
  const Screen = game.screens[second];
  return <Screen parts={rest} />;
}

/** Why a screen could not be opened, and the ways on. */
function Trouble({ error }: { error: unknown }) {
  const isWrongAddress =
    !(error instanceof Refusal) || ["history.no_such_game", "advice.bad_field"].includes(error.key);
  return (
    <div class="narrow card">
      <Title text={t("page.trouble")} class="status" />
      <p>{isWrongAddress ? t("web.not_found") : error.message}</p>
      <Actions>
        <Button label={t("page.retry")} act={() => location.reload()} />
        <LinkButton label={t("page.home")} href={address()} />
      </Actions>
    </div>
  );
}

/** One visit to a screen. It starts at the top and, unless it is the page's first, with the focus. */
export function Scene({ hash, isFirst }: { hash: string; isFirst: boolean }) {
  const [error, tryAgain] = useErrorBoundary((cause) => {
    if (!(cause instanceof Refusal || cause instanceof URIError)) reportError(cause);
  });
  useChange(language.value, tryAgain);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isFirst && !root.current?.contains(document.activeElement)) root.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    return dismissQuestions;
  }, []);
  return (
    <div class="scene" tabIndex={-1} ref={root}>
      {error ? <Trouble error={error} /> : <ScreenAt hash={hash} />}
    </div>
  );
}

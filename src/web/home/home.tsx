// The first screen: the games, this device's tables, and those at which somebody is playing now.
import "./home.css";

import { InviteCard, useLiveLines } from "../apart/inviting";
import { ClassCard } from "../classroom/classroom";
import { games } from "../games";
import { Actions, Button, LinkButton } from "../parts/buttons";
import { Growing, type Room, useGrowing } from "../parts/growing";
import { Card, Line, Title } from "../parts/layout";
import { needed, useListing } from "../state/answers";
import { useOneAtATime } from "../state/hooks";
import { somebody } from "../state/people";
import { address, reviewAddress, tableAddress } from "../state/route";
import { hasOtherDevices } from "../state/transport";
import { t, when } from "../state/words";
import { hasRoom, isSeated } from "../table/holders";
import { Due } from "./due";
import { Keeping } from "./keeping";
import { Who } from "./who";

/** How often a server is asked who is playing, in milliseconds. */
const lookAround = 3000;
const tablesAtFirst = 10;

/** A table that can be joined, or a game that can be reviewed. */
function TableItem({ table, seats, started, ending, shared }: TableLine) {
  const title = games.find(({ name }) => table.startsWith(`${name}/`))?.title ?? "";
  const label = t(isSeated(seats) ? "page.resume" : hasRoom(seats) ? "page.join" : "page.watch");
  return (
    <Line
      title={title}
      details={[seats.map((seat) => seat.name).join(" · "), ...(ending ? [ending] : []), when(started)]}
    >
      {ending ? (
        <LinkButton label={t("page.review")} href={reviewAddress(table)} class="small" />
      ) : (
        <LinkButton
          label={label}
          href={tableAddress(table)}
          class={(shared ? shared.waits_for_you : hasRoom(seats)) ? "small primary" : "small"}
        />
      )}
    </Line>
  );
}

/** A card with some tables, if there are any. */
function Tables({ title, lines = [], room }: { title: string; lines?: TableLine[]; room: Room }) {
  if (lines.length === 0) return null;
  return (
    <Card title={title}>
      <Growing lines={lines} room={room}>
        {(shown) => (
          <ul class="lines">
            {shown.map((line) => (
              <TableItem key={line.table} {...line} />
            ))}
          </ul>
        )}
      </Growing>
    </Card>
  );
}

/** A game's box, which leads to its lounge, and the buttons that start it at once. */
function Box({ name, title, blurb, Cover, quick }: Game) {
  const play = useOneAtATime(async (start: Game["quick"][0]["start"]) => start(await somebody()));
  return (
    <div class="card boxed">
      <a class="box" href={address(name)}>
        <div class={`lid ${name}`} aria-hidden="true">
          <Cover />
        </div>
        <h2>{title}</h2>
        <p>{t(blurb)}</p>
      </a>
      <Actions>
        {quick.map(({ label, start }) => (
          <Button label={t(label)} act={() => play(start)} class="primary" />
        ))}
      </Actions>
    </div>
  );
}

/** The screen. */
export function Home() {
  const { room, ...listing } = useGrowing("tables", tablesAtFirst, hasOtherDevices ? { every: lookAround } : {});
  const now = needed(listing);
  // A game can only have finished if it has left the others.
  const upon = [now?.tables.map(({ table }) => table).join()];
  const past = useListing("tables", now && hasOtherDevices ? { finished: true, most: 0 } : null, { upon }).answer;
  useLiveLines(now?.tables);
  const waiting = now?.tables.filter(({ shared }) => shared?.waits_for_you);
  const others = now?.tables.filter((line) => !waiting?.includes(line));
  const live = others
    ?.filter((line) => line.live)
    .sort((a, b) => Number(isSeated(b.seats)) - Number(isSeated(a.seats)));
  return (
    <>
      <div class="welcome">
        <Title text={t("lobby.prompt")} />
        <p>{t("page.welcome")}</p>
      </div>
      <Who />
      <Tables title={t("apart.waiting_for_you")} lines={waiting} room={room} />
      <Tables title={t("page.live")} lines={live} room={room} />
      <div class="boxes">
        {games.map((game) => (
          <Box {...game} />
        ))}
      </div>
      <InviteCard />
      <Due />
      <Tables title={t("page.unfinished")} lines={others?.filter((line) => !line.live)} room={room} />
      <Tables title={t("page.finished")} lines={past?.finished} room={room} />
      <ClassCard />
      {(now?.host || !hasOtherDevices) && <Keeping />}
    </>
  );
}

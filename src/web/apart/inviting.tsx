// The first screen's part in playing apart: starting a game with somebody, and hearing of those that go on.
import { useSignal } from "@preact/signals";

import { games } from "../games";
import { Actions, Button } from "../parts/buttons";
import { fillIn } from "../parts/dialogs";
import { Field, numbers, Select, Strip } from "../parts/forms";
import { Card } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { PasteLinkButton } from "../parts/pasted_link";
import { useCall } from "../state/answers";
import { call, storedEdition } from "../state/api";
import { useWork } from "../state/hooks";
import { introduce } from "../state/people";
import { t } from "../state/words";
import { ownName } from "../table/holders";
import { lastEnded, playsLive } from "./choice";
import { Live, type LiveTable } from "./live";
import { HintsToggle } from "./sending";

/** How many games the first screen follows. Each is a stream, of which a relay allows few. */
const mostFollowed = 3;

/** The controls that say who invites, to which game and for how many. */
function InvitationForm() {
  const chosen = useSignal<string>(games[0].name);
  const { mostPlayers } = games.find(({ name }) => name === chosen.value)!;
  return (
    <>
      <Field label={t("page.your_name")}>
        <NameInput name="name" required defaultValue={ownName()} />
      </Field>
      <Strip
        legend={t("apart.game")}
        name="game"
        choices={games.map(({ name, title }) => [name, title])}
        chosen={chosen.value}
        choose={(name) => (chosen.value = name)}
      />
      {mostPlayers > 2 && (
        <Field label={t("apart.how_many")}>
          <Select name="players" choices={numbers(2, mostPlayers)} />
        </Field>
      )}
      <HintsToggle />
    </>
  );
}

/** Asks that, and opens the table. */
async function openInvitation() {
  const values = await fillIn(t("apart.invite"), <InvitationForm />, t("page.next"));
  if (!values) return;
  const [nick] = await settledNames([values.name.trim()]);
  await call("names", { typed: [{ name: nick }], as_nick: true });
  await introduce(nick);
  await games.find(({ name }) => name === values.game)!.invite(nick, Number(values.players ?? 2), "hints" in values);
}

/** The card that starts a shared game, or opens a link to one. */
export function InviteCard() {
  return (
    <Card title={t("apart.title")}>
      <p>{t("apart.blurb")}</p>
      <Actions>
        <Button label={t("apart.invite")} act={openInvitation} class="primary" />
        <PasteLinkButton />
      </Actions>
    </Card>
  );
}

/** Lets the latest live games among some lines catch up by themselves, and the rematch of one that has just ended arrive. */
export function useLiveLines(lines: TableLine[] = []) {
  const table = lastEnded();
  const ended = useCall("table/show", table ? { table } : null).answer;
  const all: LiveTable[] = [
    ...lines,
    ...(ended && lines.every(({ shared }) => shared?.key !== ended.shared?.key) ? [ended] : []),
  ];
  const followed = all.filter(({ shared }) => playsLive(shared)).slice(0, mostFollowed);
  const follow = (line: LiveTable, signal: AbortSignal) => {
    const take = (state: AnyState) => {
      line = state;
      storedEdition.value++;
    };
    return new Live(() => line, take, signal);
  };
  useWork((signal) => followed.map((line) => follow(line, signal)), [followed.map(({ table }) => table).join()]);
}

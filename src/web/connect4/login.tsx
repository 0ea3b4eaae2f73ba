// Who is playing on this device.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { People } from "../home/who";
import { Actions, Button } from "../parts/buttons";
import { Field, Form, type Values } from "../parts/forms";
import { Card, Title } from "../parts/layout";
import { NameInput, settledNames } from "../parts/names";
import { needed, useListing } from "../state/answers";
import { call, change } from "../state/api";
import { recall } from "../state/memory";
import { become, spareName } from "../state/people";
import { t } from "../state/words";
import { SizeChooser } from "./size";

/** A question that fills the screen, with the focus in its box. */
function Question({ title, submit, children }: Parent<{ title: string; submit: (values: Values) => unknown }>) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector("input")?.focus(), [title]);
  return (
    <div class="narrow" ref={root}>
      <Title text="Conecta 4" />
      <Card title={title}>
        <Form submit={submit}>
          {children}
          <button class="primary">{t("page.enter")}</button>
        </Form>
      </Card>
    </div>
  );
}

/** Draws a screen for this device's player, after asking for whatever is not known. Another tab's nick is its own. */
export function LoggedIn({
  children,
}: {
  children: (profile: Profile, pick: (nick: string) => void) => ComponentChildren;
}) {
  const [nick, setNick] = useState(() => recall("nick"));
  const profile = needed(useListing("conecta4/player", nick ? { nick } : null));
  const pick = (other: string) => {
    become(other);
    setNick(other);
  };
  if (!nick) {
    const logIn = async (values: Values) => {
      const [settled] = await settledNames([values.nick]);
      pick((await call("conecta4/player", { nick: settled })).nick);
    };
    return (
      <Question title={t("page.who")} submit={logIn}>
        <Actions>
          <People pick={pick} />
          <Button label={t("people.nameless")} act={async () => pick(await spareName())} class="small" />
        </Actions>
        <Field label={t("page.your_name")}>
          <NameInput name="nick" required />
        </Field>
      </Question>
    );
  }
  if (profile?.size_error) {
    const setSize = ({ columns, rows }: Values) => change("conecta4/player", { nick, size: `${columns}x${rows}` });
    return (
      <Question title={t("page.which_board")} submit={setSize}>
        <p class="note bad">{profile.size_error}</p>
        <SizeChooser columns={null} rows={null} />
      </Question>
    );
  }
  return profile && children(profile, pick);
}

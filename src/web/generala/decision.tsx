// A decision to get right, on the felt and the sheet, and what is said of an answer to it.
import type { Signal } from "@preact/signals";

import { Title } from "../parts/layout";
import { t } from "../state/words";
import { Felt, RollButton } from "./felt";
import { offer, OptionList, Paper } from "./sheet";
import { type emptyTray, keptIn, Tray } from "./tray";

type Props = Parent<{
  title: string;
  exercise: GeneralaDecision;
  tray: Signal<typeof emptyTray>;
  /** Takes a choice, while one can be made. */
  answer: false | ((choice: FieldsOf<"generala/answer">) => unknown);
}>;

/** All that is said of an answer. */
export function verdictOn({ right, text }: Judgement) {
  return right ? `${t("practice.right")} ${text}` : text;
}

/** What a decision asks, and the verdict on the last answer. */
export function Question({ text, result }: GeneralaDecision) {
  return (
    <>
      <h2>{text}</h2>
      {result && <p class={`note ${result.right ? "good" : result.done ? "" : "bad"}`}>{verdictOn(result)}</p>}
      {result && "options" in result && <OptionList {...result} />}
    </>
  );
}

/** The dice and the sheet, with some cards beside them. */
export function Decision({ title, exercise: { sheet, player, roll, phase }, tray, answer, children }: Props) {
  const isOpen = answer !== false;
  const kept = keptIn(tray.value);
  const score = isOpen && ((row: RowLabel) => answer({ row }));
  const keep = () => isOpen && answer({ keep: kept });
  return (
    <div class="play generala">
      <Felt
        top={[<Title text={title} class="status" />, <p>{t("page.roll_number", { roll })}</p>]}
        dice={<Tray tray={tray} tappable={isOpen && phase === "keep"} />}
        buttons={<RollButton phase={phase} roll={roll} kept={kept} act={keep} enabled={isOpen} />}
        guidance={isOpen && t(phase === "keep" ? "page.tap_dice" : "page.pick_row")}
      />
      <Paper sheet={sheet} active={[player]} cell={(row, column) => column === player && offer(row, score)} />
      <div class="side">{children}</div>
    </div>
  );
}

// An exercise of a homework, with its dice and its sheet.
import { useSignal } from "@preact/signals";

import { Title } from "../parts/layout";
import { announce } from "../parts/notices";
import { useChange, useWork } from "../state/hooks";
import { t } from "../state/words";
import { Felt, RollButton } from "./felt";
import { offer, OptionList, Paper } from "./sheet";
import { emptyTray, keeping, keptIn, rolled, Tray } from "./tray";

/** The screen. */
export function SetDecision({ title, view, answer, children }: SetExerciseProps<SetExercises["generala"]>) {
  const { text, sheet, player, dice, roll, phase, result } = view;
  const tray = useSignal(rolled(emptyTray, dice));
  const options = result && "options" in result ? result : null;
  const verdict = result?.right ? `${t("practice.right")} ${result.text}` : result?.text;
  useWork(() => options && (tray.value = keeping(tray.peek(), options.options[0].keep ?? [])), [options]);
  useChange(verdict, () => announce(verdict ?? ""));
  const isOpen = !result?.done;
  const kept = keptIn(tray.value);
  const score = (row: RowLabel) => answer(`r${row}`);
  return (
    <div class="play generala">
      <Felt
        top={[<Title text={title} class="status" />, <p>{t("page.roll_number", { roll })}</p>]}
        dice={<Tray tray={tray} tappable={isOpen && phase === "keep"} />}
        buttons={<RollButton phase={phase} roll={roll} kept={kept} act={() => answer(`k${kept}`)} enabled={isOpen} />}
        guidance={isOpen && t(phase === "keep" ? "page.tap_dice" : "page.pick_row")}
      />
      <Paper sheet={sheet} active={[player]} cell={(row, column) => column === player && offer(row, isOpen && score)} />
      <div class="side">
        <div class="card first">
          <h2>{text}</h2>
          {result && <p class={`note ${result.right ? "good" : result.done ? "" : "bad"}`}>{verdict}</p>}
          {options && <OptionList {...options} />}
          {children}
        </div>
      </div>
    </div>
  );
}

// Buttons, and links that look like them.
import "./buttons.css";

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";

import { t } from "../state/words";
import { hasSound, toggleSound } from "./sounds";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "label"> & {
  label: ComponentChildren;
  act: () => unknown;
  enabled?: boolean;
};

/**
 * A button. While it is not `enabled` it does nothing, but can keep the focus. Its `data-key`, by default its label,
 * says what it is for: frame/taps.ts tells by it that another button has come under a finger.
 */
export function Button({ label, act, enabled = true, ...attributes }: Props) {
  return (
    <button
      type="button"
      aria-disabled={!enabled || undefined}
      data-key={typeof label === "string" ? label : undefined}
      onClick={() => enabled && act()}
      {...attributes}
    >
      {label}
    </button>
  );
}

/** A link to one of the page's screens. */
export function LinkButton({ label, href, class: look = "" }: { label: string; href: string; class?: string }) {
  return (
    <a class={`button ${look}`} href={href}>
      {label}
    </a>
  );
}

/** The switch of the sounds and the buzz. */
export function SoundButton() {
  return (
    <Button
      label={t(hasSound() ? "page.sound_off" : "page.sound_on")}
      act={toggleSound}
      data-key="sound"
      class="small understated"
    />
  );
}

/** A row of buttons. */
export function Actions({ children }: Parent) {
  return <div class="actions">{children}</div>;
}

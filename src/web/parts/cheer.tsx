// Celebrating a win or a great throw, by name.
import "./cheer.css";

import { signal } from "@preact/signals";

import { sound } from "./sounds";

const [milliseconds, pieces] = [3200, 36];

const cheered = signal<{ text: string } | null>(null);

/** Celebrates something that the screen also says in its own words. */
export function cheer(text: string) {
  const occasion = (cheered.value = { text });
  sound("cheer");
  setTimeout(() => cheered.peek() === occasion && (cheered.value = null), milliseconds);
}

/** The ribbon and its confetti, which take no tap. */
export function Cheer() {
  if (!cheered.value) return null;
  return (
    <div class="cheer" key={cheered.value} aria-hidden="true">
      {Array.from({ length: pieces }, (_, piece) => (
        <i style={{ "--across": (piece * 0.618) % 1, "--wait": (piece * 0.377) % 1, "--hue": piece * 47 }} />
      ))}
      <strong data-text={cheered.value.text} />
    </div>
  );
}

// The page's sentences, which are one file of the terminal's catalogue. Both languages come with the page.
import { effect, signal } from "@preact/signals";

import en from "../../views/words/en/page.json";
import es from "../../views/words/es/page.json";
import { recallChoice } from "./memory";

export type Key = keyof typeof es;

const sentences: Record<Language, Record<string, string | string[]>> = { es, en };

/** The first of the browser's languages that the page speaks, unless the address asks for one. */
const preferred = [new URLSearchParams(location.search).get("lang"), ...navigator.languages]
  .map((tag) => tag?.slice(0, 2).toLowerCase())
  .find((code) => code === "es" || code === "en");

/** The language that this device chose, or else that one, or else the one in which the page was served. */
export const language = signal<Language>(
  recallChoice("language", ["es", "en"]) ?? preferred ?? (document.documentElement.lang as Language),
);
effect(() => void (document.documentElement.lang = language.value));

/** A stored time, "2026-03-14 21:05", as people say it. */
export function when(time: string) {
  const date = new Date(time.replace(" ", "T"));
  if (isNaN(date.getTime())) return time;
  const days = Math.round((new Date(date).setHours(12, 0, 0, 0) - new Date().setHours(12, 0, 0, 0)) / 86_400_000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day =
    days === 0 || days === -1
      ? new Intl.RelativeTimeFormat(language.value, { numeric: "auto" }).format(days, "day")
      : date.toLocaleDateString(language.value, { day: "numeric", month: "long", year });
  return `${day}, ${time.slice(11)}`;
}

/** The sentence with this key, filled in. */
export function t(key: Key, values: Record<string, string | number> = {}) {
  const words = sentences[language.value];
  const lines = [(values.count === 1 && words[`${key}.one`]) || words[key]].flat();
  return lines.join("\n").replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

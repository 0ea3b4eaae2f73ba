// Keeping one name for each person: offering those that are known, and asking about a near one.
import { signal } from "@preact/signals";
import type { InputHTMLAttributes } from "preact";

import { call } from "../state/api";
import { t } from "../state/words";
import { ask } from "./dialogs";

const listId = "known-names";
const known = signal<string[]>([]);
/** Whether more names are known than one answer gives. */
let hasMore = false;

/** The one list that every field for a name offers. */
export function KnownNames() {
  return (
    <datalist id={listId}>
      {known.value.map((name) => (
        <option value={name} />
      ))}
    </datalist>
  );
}

/** Offers the known names or, if they are too many for one list, those that start with what has been typed. */
async function offer(field: HTMLInputElement, isTyping: boolean) {
  if (isTyping && !hasMore) return;
  const start = isTyping ? field.value : "";
  const answer = await call("names", { start }).catch(() => null);
  if (!answer || (isTyping && field.value !== start)) return;
  known.value = answer.names;
  if (!isTyping) hasMore = answer.more;
}

/** A field for a name, which offers the known ones. */
export function NameInput(attributes: InputHTMLAttributes<HTMLInputElement>) {
  return (
    <input
      list={listId}
      autocomplete="off"
      autocapitalize="words"
      onFocus={(event) => offer(event.currentTarget, false)}
      onInputCapture={(event) => offer(event.currentTarget, true)}
      {...attributes}
    />
  );
}

/**
 * The names that were typed, each changed for a near one if its person says that it is theirs. Turning the question
 * down calls off whatever the names were for. The `others` are there already, and so are not asked about.
 */
export async function settledNames(typed: string[], others: string[] = []) {
  if (!typed.some(Boolean)) return typed;
  const { near } = await call("names", { typed: typed.map((name) => ({ name })) });
  const names = [...typed];
  for (const [index, name] of near.entries()) {
    if (!name || [...names, ...others].some((each) => each.trim().toLowerCase() === name.toLowerCase())) continue;
    const words = { name, typed: typed[index] };
    const meant = await ask(t("page.near_asks", words), t("page.near_note", words), [
      [t("page.near_yes", words), name],
      [t("page.near_no"), typed[index]],
    ]);
    if (meant === null) throw new DOMException("", "AbortError");
    names[index] = meant;
  }
  return names;
}

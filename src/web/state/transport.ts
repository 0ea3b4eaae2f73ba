// How the page reaches the service: over HTTP. The site's build puts site/transport.js in this file's place.
import type { ComponentType } from "preact";

/** Whether other devices can come to these tables. */
export const hasOtherDevices: boolean = true;

/** The ntfy server that carries live games, if any does. A served page reaches nothing but its own server. */
export const relay: string = "";

/** What the place that keeps the games adds to the page. A server's folder needs nothing. */
export const additions: Partial<Record<"Notes" | "Where", ComponentType>> = {};

/** Says that advice from the shipped table may soon be wanted. A server has nothing to fetch for it. */
export function foreseeAdvice() {}

/** Makes a call, and gives its answer or its error. Throws if the service cannot be reached. */
export async function send(name: string, fields: object, language: Language, signal?: AbortSignal): Promise<Delivery> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  const response = await fetch(`/api/${name}?lang=${language}`, { ...request, signal });
  return { ok: response.ok, answer: await response.json() };
}

/** Opens the stream of a table's states. */
export function openStream(table: string, language: Language, tab = ""): Source {
  return new EventSource(`/api/events?${new URLSearchParams({ table, lang: language, tab })}`);
}

/** Imports a zip or, with none, exports one, which is then the answer's `zip`. Throws as `send` does. */
export async function transfer(body: Uint8Array<ArrayBuffer> | undefined, language: Language): Promise<Delivery> {
  const [name, type] = body ? ["import", "application/zip"] : ["export", "application/json"];
  const request = { method: "POST", headers: { "Content-Type": type }, body: body ?? "{}" };
  const response = await fetch(`/api/${name}?lang=${language}`, request);
  const isZip = response.ok && !body;
  return { ok: response.ok, answer: isZip ? { zip: await response.arrayBuffer() } : await response.json() };
}

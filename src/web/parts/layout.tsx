// The pieces of which screens are made: titles, cards, stacks and lists.
import "./layout.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { recallChoice, remember } from "../state/memory";
import { t } from "../state/words";

/** The names of the classes whose conditions hold. */
export function classes(conditions: Record<string, unknown>) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/** The screen's one heading, which also names the tab. */
export function Title({ text, class: look }: { text: string; class?: string }) {
  useLayoutEffect(() => {
    document.title = `${text} · Sobremesa`;
    return () => void (document.title = "Sobremesa");
  }, [text]);
  return <h1 class={look}>{text}</h1>;
}

/** A card with a heading. */
export function Card({ title, class: look = "", children }: Parent<{ title: string; class?: string }>) {
  return (
    <section class={`card ${look}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What few people need, behind one word. Whoever opens it finds it open the next time. */
export function More({ children }: Parent) {
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) =>
    remember("more", currentTarget.open ? "open" : "closed");
  return (
    <details class="more" open={recallChoice("more", ["open"]) === "open"} onToggle={onToggle}>
      <summary>{t("page.more")}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A paragraph for each text. */
export function Paragraphs({ texts, class: look }: { texts: string[]; class?: string }) {
  return texts.map((text) => <p class={look}>{text}</p>);
}

/** An item of a list of `lines`: what it is, and then its buttons. */
export function Line({ title, details, children }: Parent<{ title: string; details: string[] }>) {
  return (
    <li tabIndex={-1}>
      <span>
        <strong>{title}</strong>
        {details.map((detail) => (
          <small>{detail}</small>
        ))}
      </span>
      {children}
    </li>
  );
}

/** A table under a row of headings. */
export function HeadedTable({ class: look, headings, children }: Parent<{ class: string; headings: string[] }>) {
  return (
    <table class={look}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** Two stacks of cards, side by side where there is room. */
export function TwoStacks({ first, children }: Parent<{ first: ComponentChildren }>) {
  return (
    <div class="lounge">
      <div class="stack">{first}</div>
      <div class="stack">{children}</div>
    </div>
  );
}

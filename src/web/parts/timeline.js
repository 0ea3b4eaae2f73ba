// Stepping through a game: by its chart, by a slider or by buttons. Step 0 is before the first move.
import { button, card, h, redraw, svg } from "./dom.js";
import { t } from "./words.js";

const width = 400;
const height = 120;
const margin = 8;

/** A grade, in words and in its colour. @param {Grade} grade */
export function gradeBadge(grade) {
  return h("span", { class: `grade ${grade}` }, t(`grade.${grade}`));
}

/** The chart and the controls under it. */
export class Timeline {
  chart = h("div", { class: "chart" });
  #cursor = svg("line", { class: "cursor", y1: 0, y2: height });
  step = 0;

  /**
   * @param {number} last The last step. @param {(step: number) => void} show
   * @param {() => void} reveal Scrolls to where a step is shown.
   */
  constructor(last, show, reveal = () => scrollTo(0, 0)) {
    this.reveal = reveal;
    this.last = last;
    this.show = show;
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      "aria-label": t("page.step"),
      oninput: () => this.go(this.slider.valueAsNumber),
    });
    this.stepper = h(
      "div",
      { class: "stepper" },
      button("‹", () => this.go(this.step - 1), { "aria-label": t("page.previous") }),
      this.slider,
      button("›", () => this.go(this.step + 1), { "aria-label": t("page.next") }),
    );
    this.element = h("div", { class: "timeline" }, this.chart, this.stepper);
  }

  /** Where a step lies across the chart. @param {number} step */
  #x(step) {
    return margin + ((width - 2 * margin) * step) / Math.max(this.last, 1);
  }

  /** Shows a step. @param {number} step */
  go(step) {
    this.step = Math.max(0, Math.min(this.last, step));
    this.slider.valueAsNumber = this.step;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, String(this.#x(this.step)));
    this.show(this.step);
  }

  /**
   * Draws the chart. One series is a tug of war, filled towards the side that leads; several are a line each.
   * @param {string} title @param {string[]} names @param {number[][]} series For each step, from -1 to 1.
   * @param {number[]} marked The steps that get a dot.
   */
  plot(title, names, series, marked = []) {
    /** @param {number} value */
    const y = (value) => height / 2 - value * (height / 2 - margin);
    /** @param {number[]} values */
    const points = (values) => values.map((value, step) => `${this.#x(step)},${y(value)}`).join(" ");
    const area = `${this.#x(0)},${y(0)} ${points(series[0])} ${this.#x(this.last)},${y(0)}`;
    const halves = [0, 1].map((side) => {
      const top = (side * height) / 2;
      const half = { y: top, width, height: height / 2, viewBox: `0 ${top} ${width} ${height / 2}` };
      return svg("svg", half, svg("polygon", { class: `area tint-${side}`, points: area }));
    });
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const box = chart.getBoundingClientRect();
      this.go(
        Math.round(((((event.clientX - box.left) / box.width) * width - margin) / (width - 2 * margin)) * this.last),
      );
    };
    const isDuel = series.length === 1;
    const chart = svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, onclick },
      isDuel && [halves, svg("line", { class: "axis", x1: 0, x2: width, y1: y(0), y2: y(0) })],
      series.map((values, index) => svg("polyline", { class: isDuel ? "" : `tint-${index}`, points: points(values) })),
      this.#cursor,
      marked.map((step) => svg("circle", { cx: this.#x(step), cy: y(series[0][step]), r: 4.5 })),
    );
    const legend = names.map((name, index) =>
      h("span", { class: `tint-${index}` }, isDuel && ["↑ ", "↓ "][index], name),
    );
    redraw(this.chart, h("h2", {}, title), chart, h("p", { class: "legend" }, legend));
  }

  /**
   * The moments that decided the game, each of which leads to its step.
   * @param {{step: number, text: string}[]} moments
   */
  momentsCard(moments) {
    const lines = moments.map(({ step, text }) =>
      h(
        "li",
        {},
        button(text, () => this.visit(step)),
      ),
    );
    return card(
      t("review.moments"),
      lines.length > 0 ? h("ul", { class: "moments" }, lines) : h("p", { class: "faint" }, t("review.no_moments")),
    );
  }

  /** Shows a step, and goes back up to it, since on a phone it is out of sight. @param {number} step */
  visit(step) {
    this.go(step);
    this.reveal();
  }
}

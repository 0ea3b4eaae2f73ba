// The part of the form that chooses the house rules: by name, or one by one.
import { h, redraw } from "../parts/dom.js";
import { field, select } from "../parts/forms.js";
import { t } from "../parts/words.js";

/** The control of one rule. A number that may also be "no" is left blank for that. @param {RuleKey} rule @param {string} value */
function ruleControl({ key, least, most, words, word_labels }, value) {
  const name = `rule-${key}`;
  if (most === 0)
    return select(
      { name },
      words.map((word, index) => [word, word_labels[index]]),
      value,
    );
  const shown = words.includes(value) ? "" : value;
  const limits = { min: least, max: most, required: words.length === 0 };
  return h("input", {
    name,
    type: "number",
    inputmode: "numeric",
    value: shown,
    placeholder: word_labels[0],
    ...limits,
  });
}

/**
 * The picker's `element`, and a function that gives its `choice`.
 * @param {RulesForm} offer @param {Pick<TableSettings, "rules" | "rules_name">} first What it shows at first.
 */
export function rulesPicker({ choices, keys }, first) {
  const other = choices.length;
  const details = h("div", { class: "house-rules" });
  /** The rules that were last chosen by name, from which the others start. */
  let start = first.rules;

  /** Shows what the chosen rules say or, for others, a control for each. */
  const draw = () => {
    const chosen = choices[Number(list.value)];
    if (chosen) {
      start = chosen.rules;
      redraw(details, chosen.rules !== "" && h("p", { class: "faint" }, chosen.sentences.join(" ")));
      return;
    }
    const given = Object.fromEntries(start.split(",").map((item) => item.split("=")));
    const controls = keys.map((rule) => {
      const control = field(rule.label, ruleControl(rule, given[rule.key] ?? rule.usual));
      control.classList.toggle("short", rule.most > 0);
      return control;
    });
    const name = h("input", { name: "rules_name", value: first.rules_name, autocomplete: "off" });
    redraw(details, controls, field(t("page.rules_name"), name));
  };

  // A family's own name for some rules counts before a preset's.
  const known = first.rules_name === undefined ? choices.map(({ rules }) => rules).lastIndexOf(first.rules) : -1;
  const list = select(
    { name: "rules", onchange: draw },
    [...choices.map(({ name }) => name), t("rules.other")].map((name, index) => [index, name]),
    known < 0 ? other : known,
  );
  draw();

  /** @param {FormData} values */
  const choice = (values) => {
    if (Number(list.value) < other) return { rules: start };
    const items = keys.map(({ key, words }) => `${key}=${values.get(`rule-${key}`) || (words[0] ?? "")}`);
    return { rules: items.join(), rules_name: String(values.get("rules_name")) };
  };
  return { element: [field(t("page.house_rules"), list), details], choice };
}

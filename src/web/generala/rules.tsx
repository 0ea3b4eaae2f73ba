// The part of the form that chooses the house rules: by name, or one by one.
import "./rules.css";

import { useSignal } from "@preact/signals";

import { Button } from "../parts/buttons";
import { confirmed } from "../parts/dialogs";
import { Field, Select } from "../parts/forms";
import { classes } from "../parts/layout";
import { change } from "../state/api";
import { t } from "../state/words";

/** Some rules. Those that are set one by one have a `rules_name`, if only an empty one. */
type Choice = Pick<TableSettings, "rules" | "rules_name">;

/** The control of one rule. A number that may also be "no" is left blank for that. */
function RuleControl({ rule, value, set }: { rule: RuleKey; value: string; set: (value: string) => unknown }) {
  const { key, least, most, words, word_labels } = rule;
  if (most === 0)
    return (
      <Select
        name={`rule-${key}`}
        choices={words.map((word, at) => [word, word_labels[at]])}
        chosen={value}
        choose={set}
      />
    );
  return (
    <input
      name={`rule-${key}`}
      type="number"
      inputmode="numeric"
      min={least}
      max={most}
      required={words.length === 0}
      placeholder={word_labels[0]}
      value={words.includes(value) ? "" : value}
      onInput={(event) => set(event.currentTarget.value || (words[0] ?? ""))}
    />
  );
}

/** A control for each rule, and the box for their name. */
function OneByOne({
  keys,
  rules,
  rules_name = "",
  set,
}: Choice & { keys: RuleKey[]; set: (choice: Choice) => unknown }) {
  const given: Record<string, string> = Object.fromEntries(rules.split(",").map((item) => item.split("=")));
  const setRule = (key: string, value: string) => {
    const items = Object.entries({ ...given, [key]: value }).filter(([name]) => name !== "");
    set({ rules: items.map((item) => item.join("=")).join(), rules_name });
  };
  return (
    <>
      {keys.map((rule) => (
        <Field label={rule.label} class={classes({ short: rule.most > 0 })}>
          <RuleControl rule={rule} value={given[rule.key] ?? rule.usual} set={(value) => setRule(rule.key, value)} />
        </Field>
      ))}
      <Field label={t("page.rules_name")}>
        <input
          name="rules_name"
          autocomplete="off"
          value={rules_name}
          onInput={(event) => set({ rules, rules_name: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}

/** The picker. Rules that are set one by one start from those that were last chosen by name. */
export function RulesPicker({
  choices,
  keys,
  rules,
  rules_name,
  set,
}: RulesForm & Choice & { set: (choice: Choice) => unknown }) {
  const picked = useSignal(-1);
  // Unless another has been picked, a family's own name for some rules counts before a preset's.
  const named =
    choices[picked.value]?.rules === rules ? picked.value : choices.map((each) => each.rules).lastIndexOf(rules);
  const index = rules_name === undefined && named >= 0 ? named : choices.length;
  const choose = (value: string) => {
    picked.value = Number(value);
    const chosen = choices[Number(value)];
    set(chosen ? { rules: chosen.rules, rules_name: undefined } : { rules, rules_name: "" });
  };
  const forget = async () => {
    if (!(await confirmed(t("rules.forget_asks"), choices[index].name, t("rules.forget"), t("page.cancel")))) return;
    await change("generala/rules", { forget: rules });
    set({ rules: "", rules_name: undefined });
  };
  const names = [...choices.map(({ name }) => name), t("rules.other")];
  return (
    <>
      <Field label={t("page.house_rules")}>
        <Select name="rules" choices={names.map((name, at) => [at, name])} chosen={index} choose={choose} />
      </Field>
      <div class="house-rules">
        {choices[index] ? (
          <>
            {rules !== "" && <p class="faint">{choices[index].sentences.join(" ")}</p>}
            {choices[index].saved && <Button label={t("rules.forget")} act={forget} class="small" />}
          </>
        ) : (
          <OneByOne keys={keys} rules={rules} rules_name={rules_name} set={set} />
        )}
      </div>
    </>
  );
}

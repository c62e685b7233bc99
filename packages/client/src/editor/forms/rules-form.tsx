import "./rules-form.css";
import { type Rules, rulesSchema, TIMELINES } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../colony/jobs.ts";
import { Icon } from "../../page/icon.tsx";
import { Toggle } from "../../page/setting.tsx";
import type { EditorProps } from "../state/editor.ts";
import { NumberField, OptionalNumberField } from "./field.tsx";
import { RANGES, rangeOf } from "./ranges.ts";

type Rule = keyof Rules;

const STANDARD = rulesSchema.parse({});
/** By the first rule under each, in the schema's order, so that a new rule shows without being listed here. */
const HEADINGS: Partial<Record<Rule, string>> = {
  daySeconds: "Days, food and rain",
  load: "Foraging",
  workerCost: "Breeding",
  workerUpkeep: "Hunger and age",
  antsPerCell: "The nest",
  workerHealth: "Fighting",
  antsPerSpider: "Creatures and waves",
};

const GROUPS = [{ heading: "Switches", rules: [] as Rule[] }];
for (const rule of Object.keys(STANDARD) as Rule[]) {
  const heading = HEADINGS[rule];
  if (heading) GROUPS.push({ heading, rules: [] });
  GROUPS[GROUPS.length - 1].rules.push(rule);
}

const meaningOf = (rule: Rule): string => rulesSchema.shape[rule].description?.replaceAll("`", "") ?? rule;

export function RulesForm({ editor }: EditorProps): JSX.Element {
  const { timelines, rules } = editor.map;
  const [search, setSearch] = useState("");
  const words = search.trim().toLowerCase();
  const isChanged = (rule: Rule): boolean => rules[rule] !== STANDARD[rule];
  const isFound = (rule: Rule): boolean => `${rule} ${meaningOf(rule)}`.toLowerCase().includes(words);
  const groups = GROUPS.map((group) => ({ ...group, found: group.rules.filter(isFound) })).filter(
    ({ found }) => found.length > 0,
  );

  return (
    <>
      <h2 class="caption">Timelines, from 0 (frozen) to {RANGES.rate.most} times as fast</h2>
      <div class="fields">
        {TIMELINES.map((name) => (
          <NumberField
            key={name}
            label={capitalised(name)}
            path={`timelines.${name}`}
            value={timelines[name]}
            range={RANGES.rate}
            onSet={(rate): void => editor.set("a timeline", { timelines: { ...timelines, [name]: rate } })}
          />
        ))}
      </div>
      <h2 class="caption">Rules</h2>
      <input
        type="text"
        aria-label="Find a rule"
        placeholder="Find a rule"
        data-typing
        value={search}
        onInput={({ currentTarget }): void => setSearch(currentTarget.value)}
      />
      {groups.length === 0 && <p class="soft">No rule has those words.</p>}
      {groups.map(({ heading, found }) => (
        <details key={heading} class="rule-group" open={words !== ""}>
          <summary>
            <span class="grow">{heading}</span>
            {found.some(isChanged) && <small>{found.filter(isChanged).length} changed</small>}
            <Icon name="down" />
          </summary>
          {found.map((rule) => (
            <RuleField key={rule} editor={editor} rule={rule} />
          ))}
        </details>
      ))}
      {GROUPS.some((group) => group.rules.some(isChanged)) && (
        <button type="button" onClick={(): void => editor.set("the rules", { rules: STANDARD })}>
          Go back to the standard rules
        </button>
      )}
    </>
  );
}

/** A number that is left empty is the standard one. */
function RuleField({ editor, rule }: EditorProps & { rule: Rule }): JSX.Element {
  const { rules } = editor.map;
  const [value, standard] = [rules[rule], STANDARD[rule]];
  const set = (next: Rules[Rule]): void => editor.set("a rule", { rules: { ...rules, [rule]: next } });
  if (typeof value === "boolean") return <Toggle name={meaningOf(rule)} note={rule} on={value} onSet={set} />;
  if (typeof value === "string") {
    return (
      <Toggle
        name="A player is out when their first queen dies"
        note={rule}
        on={value === "firstQueen"}
        onSet={(on): void => set(on ? "firstQueen" : "lastQueen")}
      />
    );
  }
  return (
    <OptionalNumberField
      label={meaningOf(rule)}
      note={rule}
      path={`rules.${rule}`}
      blank={String(standard)}
      value={value === standard ? undefined : value}
      range={rangeOf(rulesSchema.shape[rule])}
      onSet={(next): void => set(next ?? standard)}
    />
  );
}

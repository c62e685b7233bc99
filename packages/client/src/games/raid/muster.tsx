import "./muster.css";
import {
  type Command,
  HEROES,
  type Hero,
  MARCHES,
  type March,
  NAMES,
  type RaidFacts,
} from "@formicary/protocol/raid";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { headlineOf, ReportLine } from "./ending.tsx";
import { Portrait } from "./portrait.tsx";
import { behaviours } from "./wording.ts";

const MARCH_WORDS: Record<March, [name: string, note: string]> = {
  straight: ["Straight", "They break the walls in their line."],
  round: ["Round", "They go round walls where a way exists."],
};

/** The choices before a level, under the field so that it can be studied meanwhile. */
export function Muster({ facts, send }: { facts: RaidFacts; send(command: Command): void }): JSX.Element {
  const [hero, setHero] = useState<Hero>("major");
  const [march, setMarch] = useState<March>("round");
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const last = facts.reports.at(-1);
  const isRetry = last?.level === facts.level;

  function begin(event: Event): void {
    event.preventDefault();
    send({ type: "begin", hero, march: facts.march ?? march });
  }

  return (
    <form ref={form} class="raid-muster" aria-label="Before the level" onSubmit={begin}>
      <fieldset>
        <legend class="caption">Hero for {facts.names[facts.level]}</legend>
        {HEROES.map((each) => (
          <Choice
            key={each}
            group="hero"
            on={each === hero}
            onPick={(): void => setHero(each)}
            words={[NAMES[each], behaviours(facts.rules)[each]]}
          >
            <Portrait kind={each} />
          </Choice>
        ))}
      </fieldset>
      {last ? (
        <div class="last-report">
          <h2 class="caption">{headlineOf(facts, last)}</h2>
          <ReportLine facts={facts} report={last} />
        </div>
      ) : (
        <fieldset>
          <legend class="caption">How ground troops march</legend>
          {MARCHES.map((each) => (
            <Choice
              key={each}
              group="march"
              on={each === march}
              onPick={(): void => setMarch(each)}
              words={MARCH_WORDS[each]}
            />
          ))}
        </fieldset>
      )}
      <div class="begin">
        <button type="submit" class="primary">
          {isRetry ? "Try again" : "Begin"}
        </button>
        <small class="soft">Destroy every building but the walls.</small>
      </div>
    </form>
  );
}

interface ChoiceProps {
  group: string;
  on: boolean;
  words: [name: string, note: string];
  onPick(): void;
  children?: JSX.Element;
}

function Choice({ group, on, words: [name, note], onPick, children }: ChoiceProps): JSX.Element {
  return (
    <label class="button">
      <input class="unseen" type="radio" name={group} checked={on} onChange={onPick} />
      {children}
      <span>
        <b>{name}</b>
        <small>{note}</small>
      </span>
    </label>
  );
}

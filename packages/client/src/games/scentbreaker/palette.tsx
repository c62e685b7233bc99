import "./palette.css";
import { SCENTS, type TableFacts } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import type { Draft } from "./draft.ts";
import { Peg } from "./pegs.tsx";

export function Palette({
  facts,
  draft,
  barred,
}: {
  facts: TableFacts;
  draft: Draft;
  barred?: string;
}): JSX.Element {
  const isMaking = facts.boards[facts.yours ?? -1]?.state === "making";
  return (
    <section class="scent-palette" aria-label="Scents">
      {SCENTS.slice(0, facts.scents).map(({ name, key }, scent) => (
        <Control key={name} class="scent" label={name} barred={barred} onPress={(): void => draft.add(scent)}>
          <Peg scent={scent} />
          <small>
            <kbd>{key}</kbd> {name}
          </small>
        </Control>
      ))}
      <div class="row">
        <Control
          label="Take back"
          tip="Take back (Backspace)"
          barred={barred}
          onPress={(): void => draft.clear()}
        >
          <Icon name="undo" />
        </Control>
        <Control class={barred ? undefined : "primary"} tip="Enter" barred={barred} onPress={draft.send}>
          {isMaking ? "Hide it" : "Guess"}
        </Control>
      </div>
    </section>
  );
}

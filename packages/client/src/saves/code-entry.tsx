import { enterResumeCode } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownerKey } from "../match/memory.ts";
import { ErrandLine, useErrand } from "./errand.tsx";
import { accept } from "./resuming.ts";

export function CodeEntry(): JSX.Element {
  const [typed, setTyped] = useState("");
  const errand = useErrand();

  function enter(event: Event): void {
    event.preventDefault();
    errand.run({ doing: "Looking for the game…" }, async () => {
      location.assign(accept(await enterResumeCode(typed, undefined, { key: ownerKey() })));
      return "Resuming…";
    });
  }

  return (
    <section>
      <h3 class="caption">Have a code?</h3>
      <form class="row" onSubmit={enter}>
        <input
          class="grow code"
          type="text"
          aria-label="Resume code"
          placeholder="XXXXX-XXXXX"
          required
          maxLength={600}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event): void => setTyped(event.currentTarget.value)}
        />
        <button type="submit">Resume</button>
      </form>
      <ErrandLine errand={errand} />
    </section>
  );
}

import { LONGEST_SAVE_NAME, type NewSave, type ResumeCode } from "@formicary/protocol";
import { createResumeCode, saveMatch } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownerKey } from "../match/memory.ts";
import type { Visit, VisitProps } from "../match/visit.ts";
import { CodeCard } from "./code-card.tsx";
import { ErrandLine, useErrand } from "./errand.tsx";
import { MapExport } from "./map-export.tsx";

/** Saving the match that the page is at, stopping it for a code, or making a map of it. */
export function ThisGame({ visit, onSaved }: VisitProps & { onSaved(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [code, setCode] = useState<ResumeCode>();
  const errand = useErrand();
  const { match, map, game } = visit.roster.value;
  const newSave = (): NewSave => ({ match, token: visit.connection.token, name });

  function save(event: Event): void {
    event.preventDefault();
    errand.run({ doing: "Saving…" }, async () => {
      const saved = await saveMatch(newSave(), undefined, { key: ownerKey() });
      setName("");
      onSaved();
      return `Saved as “${saved.name}”.`;
    });
  }

  function stop(): void {
    errand.run({ doing: "Getting a code…" }, async () => {
      const paused = await pauseIfAlone(visit);
      setCode(await createResumeCode(newSave(), undefined, { key: ownerKey() }));
      onSaved();
      return `${paused ? "The game is paused." : "The match goes on here."} You can close this page.`;
    });
  }

  return (
    <section>
      <h3 class="caption">This game</h3>
      <form class="row" onSubmit={save}>
        <input
          class="grow"
          type="text"
          aria-label="Name of the save"
          placeholder={map}
          maxLength={LONGEST_SAVE_NAME}
          value={name}
          onInput={(event): void => setName(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Save
        </button>
      </form>
      <button type="button" onClick={stop}>
        Stop and get a code
      </button>
      {code && <CodeCard key={code.code} {...code} />}
      <ErrandLine errand={errand} />
      {game === "colony" && <MapExport visit={visit} />}
    </section>
  );
}

/** One person's leaving must not stop the game for others. Says whether it stands still. */
async function pauseIfAlone({ roster, hosting, connection }: Visit): Promise<boolean> {
  const { people, home, competitive, pace } = roster.value;
  const alone = people.every(({ id, seat }) => id === connection.person || seat === undefined);
  if (home || competitive || !alone || !hosting.value) return pace.paused;
  return (await connection.pace({ paused: true })).ok;
}

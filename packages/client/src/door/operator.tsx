import type { MatchListing, SaveListing } from "@formicary/protocol";
import { deleteAnySave, endMatch, listAllMatches, listAllSaves, RefusedError } from "@formicary/sdk";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { counted } from "../page/numbers.ts";
import { AllSaves } from "../saves/all-saves.tsx";
import { Doorstep } from "./doorstep.tsx";
import { MatchRow } from "./match-row.tsx";
import { takeOperatorKey } from "./operator-key.ts";

const REFRESH_MS = 2000;

let key = takeOperatorKey();
const matches = signal<MatchListing[]>();
const saves = signal<SaveListing[]>([]);
const failure = signal("");

async function refresh(): Promise<void> {
  try {
    matches.value = await listAllMatches(key);
    saves.value = await listAllSaves(key);
    failure.value = "";
  } catch (error) {
    report(error);
    // A database that fails must not keep the operator from the matches.
    if ((error as RefusedError).refusal.code !== "not-stored") matches.value = undefined;
  }
}

function report(error: unknown): void {
  if (!(error instanceof RefusedError)) throw error;
  failure.value = error.message;
}

function end(id: string): Promise<void> {
  return endMatch(id, key).then(refresh, report);
}

function discard(id: string): Promise<void> {
  return deleteAnySave(id, key).then(refresh, report);
}

function OperatorPage(): JSX.Element {
  const listed = matches.value;
  const people = listed?.reduce((sum, match) => sum + match.people, 0) ?? 0;
  return (
    <Doorstep title="Matches on this server" wide>
      {listed && (
        <>
          <p class="soft">
            {counted(listed.length, "match", "matches")} and {counted(people, "person", "people")}. Ending a
            match sends everyone away from it. The home match starts again by itself.
          </p>
          <ul>
            {listed.map((match) => (
              <MatchRow key={match.id} match={match} onEnd={(): Promise<void> => end(match.id)} />
            ))}
          </ul>
          <AllSaves saves={saves.value} onDelete={discard} />
        </>
      )}
      <p class="bad" role="alert">
        {failure}
      </p>
    </Doorstep>
  );
}

// A new link in the same tab differs only in its fragment, so it loads nothing.
addEventListener("hashchange", () => {
  key = takeOperatorKey();
  refresh();
});
setInterval(refresh, REFRESH_MS);
refresh();
render(<OperatorPage />, document.body);

import type { MatchListing } from "@formicary/protocol";
import { endMatch, listAllMatches, RefusedError } from "@formicary/sdk";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { counted } from "../page/numbers.ts";
import { Doorstep } from "./doorstep.tsx";
import { MatchRow } from "./match-row.tsx";
import { takeOperatorKey } from "./operator-key.ts";

const REFRESH_MS = 2000;

let key = takeOperatorKey();
const matches = signal<MatchListing[]>();
const failure = signal("");

async function refresh(): Promise<void> {
  try {
    matches.value = await listAllMatches(key);
    failure.value = "";
  } catch (error) {
    report(error);
    matches.value = undefined;
  }
}

function report(error: unknown): void {
  if (!(error instanceof RefusedError)) throw error;
  failure.value = error.message;
}

function end(id: string): Promise<void> {
  return endMatch(id, key).then(refresh, report);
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

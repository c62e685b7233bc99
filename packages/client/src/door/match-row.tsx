import type { MatchListing } from "@formicary/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../page/numbers.ts";

/** One match on the operator's page. Ending it takes a second press. */
export function MatchRow({ match, onEnd }: { match: MatchListing; onEnd(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { id, map, home, listed, people } = match;
  return (
    <li>
      <div class="grow">
        <p class="row">
          <b class="clipped">{map}</b>
          {home && <span class="caption tag">Home</span>}
          {!listed && <span class="caption tag">Unlisted</span>}
        </p>
        <p class="soft">{[stageOf(match), counted(people, "person", "people"), id].join(" · ")}</p>
      </div>
      <div class="row">
        {asking ? (
          <button type="button" class="final" onClick={onEnd}>
            End it for everyone
          </button>
        ) : (
          <a class="button quiet" href={`/m/${id}`} target="_blank" rel="noopener">
            Open
          </a>
        )}
        <button type="button" onClick={(): void => setAsking(!asking)}>
          {asking ? "Keep" : "End"}
        </button>
      </div>
    </li>
  );
}

function stageOf({ lobby, ended, tick }: MatchListing): string {
  if (lobby) return "In its lobby";
  return ended ? "Over" : `At tick ${tick.toLocaleString("en")}`;
}

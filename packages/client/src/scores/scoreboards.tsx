import "./scoreboards.css";
import type { Scoreboard, ScoreEntry } from "@formicary/protocol";
import { listScores } from "@formicary/sdk";
import type { JSX } from "preact";
import { STRENGTH_NAMES } from "../match/wording.ts";
import { useListing } from "../menu/listing.ts";
import { resultText } from "./wording.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const NAMES = new Intl.ListFormat("en-GB");

export function Scoreboards(): JSX.Element {
  const { items, failure } = useListing(listScores);
  if (failure) return <p class="bad">{failure}</p>;
  const isEmpty = ({ entries }: Scoreboard): number => Number(entries.length === 0);
  return (
    <div class="scoreboards">
      <p class="soft">
        The best games played on this server, by one side under standard rules. Choose one to watch it.
      </p>
      {items
        .toSorted((one, other) => isEmpty(one) - isEmpty(other))
        .map(({ map, title, entries }) => (
          <section key={map} aria-label={title}>
            <h3 class="caption">{title}</h3>
            {entries.length === 0 && <p class="soft">Nobody has a result here yet.</p>}
            <ol>
              {entries.map((entry, place) => (
                <Entry key={entry.replay} entry={entry} place={place + 1} />
              ))}
            </ol>
          </section>
        ))}
    </div>
  );
}

function Entry({ entry, place }: { entry: ScoreEntry; place: number }): JSX.Element {
  const { names, rivals, at, replay } = entry;
  return (
    <li>
      <a class="button" href={`/r/${encodeURIComponent(replay)}`}>
        <span class="place">{place}</span>
        <b class="clipped">{NAMES.format(names)}</b>
        <b class="result">{resultText(entry)}</b>
        <small class="soft">
          {DAY.format(at)}
          {rivals && ` · Against the computer on ${STRENGTH_NAMES[rivals]}`}
        </small>
      </a>
    </li>
  );
}

import "./scoreboards.css";
import type { ScoreEntry } from "@formicary/protocol";
import { listScores } from "@formicary/sdk";
import type { JSX } from "preact";
import { STRENGTH_NAMES } from "../match/wording.ts";
import { useListing } from "../menu/listing.ts";
import { addressOfReplay } from "../replays/address.ts";
import { resultText } from "./wording.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const LIST = new Intl.ListFormat("en-GB");

export function Scoreboards(): JSX.Element {
  const { items, failure } = useListing(listScores);
  if (failure) return <p class="bad">{failure}</p>;
  const unplayed = items.filter(({ entries }) => entries.length === 0).map(({ title }) => title);
  return (
    <div class="scoreboards">
      <p class="soft">
        The best games played on this server, by one side under standard rules. Choose one to watch it.
      </p>
      {items
        .filter(({ entries }) => entries.length > 0)
        .map(({ map, title, entries }) => (
          <section key={map} aria-label={title}>
            <h3 class="caption">{title}</h3>
            <ol>
              {entries.map((entry, place) => (
                <Entry key={entry.replay} entry={entry} place={place + 1} />
              ))}
            </ol>
          </section>
        ))}
      {unplayed.length > 0 && (
        <div>
          <h3 class="caption">No results yet</h3>
          <p class="soft">{LIST.format(unplayed)}.</p>
        </div>
      )}
    </div>
  );
}

function Entry({ entry, place }: { entry: ScoreEntry; place: number }): JSX.Element {
  const { names, rivals, at, replay } = entry;
  return (
    <li>
      <a class="button" href={addressOfReplay(replay)}>
        <span class="place">{place}</span>
        <b class="clipped">{LIST.format(names)}</b>
        <b class="result">{resultText(entry)}</b>
        <small class="soft">
          {DAY.format(at)}
          {rivals && ` · Against the computer on ${STRENGTH_NAMES[rivals]}`}
        </small>
      </a>
    </li>
  );
}

import "./match-list.css";
import type { MatchListing } from "@formicary/protocol";
import { listMatches } from "@formicary/sdk";
import type { JSX } from "preact";
import { addressOf, HOME_ADDRESS, matchInAddress } from "../match/address.ts";
import { passFor } from "../match/memory.ts";
import { counted } from "../page/numbers.ts";
import { useListing } from "./listing.ts";

export function MatchList(): JSX.Element {
  const { items, failure } = useListing(listMatches);
  if (failure) return <p class="bad">{failure}</p>;
  const running = items.filter(({ ended, home }) => home || !ended);
  return (
    <ul class="match-list">
      {running.map((match) => (
        <li key={match.id}>
          <a class="button" href={match.home ? HOME_ADDRESS : addressOf(match.id)}>
            <b class="clipped">{match.map}</b>
            <span class="grow soft">{standingOf(match)}</span>
            <span class="soft">{counted(match.people, "person", "people")}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function standingOf({ id, home }: MatchListing): string {
  const here = home ? matchInAddress() === undefined : matchInAddress() === id;
  return [home && "Home match", passFor(id).hostToken && "Yours", here && "You are here"]
    .filter(Boolean)
    .join(" · ");
}

import "./match-list.css";
import type { MatchListing } from "@formicary/protocol";
import { listMatches } from "@formicary/sdk";
import type { JSX } from "preact";
import { addressOf, HOME_ADDRESS, matchInAddress } from "../match/address.ts";
import { passFor } from "../match/memory.ts";
import { counted } from "../page/numbers.ts";
import { useListing } from "./listing.ts";

const REFRESH_MS = 2000;

export function MatchList(): JSX.Element {
  const { items, failure } = useListing(listMatches, REFRESH_MS);
  if (failure) return <p class="bad">{failure}</p>;
  const running = items.filter(({ ended, home }) => home || !ended);
  return (
    <ul class="match-list">
      {running
        .toSorted((one, other) => Number(other.lobby) - Number(one.lobby))
        .map((match) => (
          <li key={match.id}>
            <a class="button" href={match.home ? HOME_ADDRESS : addressOf(match.id)}>
              <b class="clipped">{match.map}</b>
              {match.lobby && <small class="in-lobby">Lobby</small>}
              <span class="grow soft">{standingOf(match)}</span>
              <span class="soft">{offerOf(match)}</span>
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

function offerOf({ people, lobby, seats, freeSeats, watchable }: MatchListing): string {
  return [
    counted(people, "person", "people"),
    freeSeats > 0 ? `${freeSeats} of ${counted(seats, "seat")} free` : "No free seat",
    !lobby && (watchable ? "Open to watch" : "No spectators"),
  ]
    .filter(Boolean)
    .join(" · ");
}

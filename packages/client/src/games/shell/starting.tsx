import "./starting.css";
import type { MapListing, NewMatch } from "@formicary/protocol";
import { listMaps, mapPreviewAddress } from "@formicary/sdk";
import type { ComponentChildren, JSX } from "preact";
import { startMatch } from "../../match/start.ts";
import type { Visit } from "../../match/visit.ts";
import { type Errand, useErrand } from "../../saves/errand.tsx";

/** By way of a lobby that starts by itself, so that the computer does not play while the page loads. */
export function startSeated(newMatch: NewMatch): Promise<void> {
  return startMatch({ listed: false, ...newMatch }, "normal");
}

/** For a launcher: starts a match, and tells in `errand` if it cannot. */
export function useStarting(): { errand: Errand; start(begin: () => Promise<void>): void } {
  const errand = useErrand();
  const words = { doing: "Starting…", failed: "It cannot be played." };
  return { errand, start: (begin) => void errand.run(words, () => begin().then(() => words.doing)) };
}

/** The same map, for the scoreboard again if this one was. */
export async function playAgain({ roster }: Visit): Promise<void> {
  const { game, match, map, ranked } = roster.value;
  const maps = ranked ? await listMaps() : [];
  const shipped = maps.find((each) => each.game === game && each.title === map && each.rankable);
  return startSeated(shipped ? { map: shipped.name, ranked } : { mapOfMatch: match, seed: freshSeed() });
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** For a list with the class `maps`. */
export function MapChoice(props: {
  map: MapListing;
  onPick(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { name, title, description } = props.map;
  return (
    <li>
      <button type="button" onClick={props.onPick}>
        <img class="preview" src={mapPreviewAddress(name)} alt="" />
        <b>{title}</b>
        <span class="soft">{description}</span>
        <small>{props.children}</small>
      </button>
    </li>
  );
}

import type { ReplayListing } from "@formicary/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameNamed } from "../games/catalogue.ts";
import { Icon } from "../page/icon.tsx";
import { clock } from "../page/numbers.ts";
import { playerStyle } from "../stage/players.ts";
import { addressOfReplay } from "./address.ts";
import { Download, Pin } from "./keeping.tsx";
import { resultOf, timeOf } from "./wording.ts";

interface RowProps {
  listing: ReplayListing;
  onChange(listing: ReplayListing): void;
  onDelete(listing: ReplayListing): void;
  onRefused(why: string): void;
}

export function ReplayRow({ listing, onChange, onDelete, onRefused }: RowProps): JSX.Element {
  const [doomed, setDoomed] = useState(false);
  const { id, game, map, seats, seconds, uploaded, ranked, home, deletable } = listing;
  const name = `${map} at ${timeOf(listing)}`;
  // The one seat of such a game has a name that no player has seen.
  const soleGame = seats.length === 1 ? gameNamed(game)?.title : undefined;
  const note = [uploaded && "Uploaded", ranked && "Ranked", home && "Home match"].filter(Boolean).join(" · ");
  return (
    <li class="row">
      <a class="button grow" href={addressOfReplay(id)}>
        <span class="soft when">{timeOf(listing)}</span>
        <span class="clipped map">
          <b>{map}</b> <small class="soft">{note}</small>
        </span>
        <span class="clipped players">
          {soleGame ??
            seats.map((seat, place) => (
              <span key={seat}>
                <span aria-hidden="true" style={{ color: playerStyle(place).colour }}>
                  {playerStyle(place).marking}
                </span>{" "}
                {seat}{" "}
              </span>
            ))}
        </span>
        <span class="clipped result">{resultOf(listing)}</span>
        <span class="soft length">{clock(seconds)} long</span>
      </a>
      <Pin listing={listing} label={`Pin ${name}`} onChange={onChange} onRefused={onRefused} />
      <Download listing={listing} label={`Download ${name}`} />
      {deletable && (
        <button
          type="button"
          class={doomed ? "bad" : undefined}
          aria-label={doomed ? undefined : `Delete ${name}`}
          title="Delete"
          onClick={(): void => (doomed ? onDelete(listing) : setDoomed(true))}
          onBlur={(): void => setDoomed(false)}
        >
          {doomed ? "Delete for good?" : <Icon name="bin" />}
        </button>
      )}
    </li>
  );
}

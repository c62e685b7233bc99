import "./map-cards.css";
import type { MapListing } from "@formicary/protocol";
import { mapPreviewAddress } from "@formicary/sdk";
import type { JSX } from "preact";
import { addressToEdit } from "../editor/address.ts";
import { counted } from "../page/numbers.ts";

export function MapCards({
  maps,
  onPick,
}: {
  maps: MapListing[];
  onPick(map: MapListing): void;
}): JSX.Element {
  return (
    <ul class="maps">
      {maps.map((map) => (
        <MapCard key={map.name} map={map} onPick={onPick} />
      ))}
    </ul>
  );
}

function MapCard({ map, onPick }: { map: MapListing; onPick(map: MapListing): void }): JSX.Element {
  const { name, title, description, goal, players, errors } = map;
  const isBroken = errors.length > 0;
  const playedFor = players > 1 ? `${goal} · ${counted(players, "player")}` : goal;
  return (
    <li>
      <button type="button" onClick={(): void => onPick(map)}>
        {isBroken ? (
          <span class="preview" />
        ) : (
          <img class="preview" src={mapPreviewAddress(name)} alt="" loading="lazy" />
        )}
        <b>{title}</b>
        <span class="soft">{description}</span>
        <small class={isBroken ? "bad" : undefined}>
          {isBroken ? counted(errors.length, "error") : playedFor}
        </small>
      </button>
      {!isBroken && (
        <a class="button" href={addressToEdit(name)} aria-label={`Edit a copy of ${title}`}>
          Edit
        </a>
      )}
    </li>
  );
}

import "./more-games.css";
import { listMaps } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useListing } from "../menu/listing.ts";
import { MORE_GAMES, type OtherGame } from "./catalogue.ts";
import type { GameParts } from "./parts.ts";

/** The menu's tab. */
export function MoreGames(): JSX.Element {
  const maps = useListing(listMaps);
  const [opened, setOpened] = useState<{ id: string; Launcher?: GameParts["Launcher"] }>();

  async function open({ id, load }: OtherGame): Promise<void> {
    setOpened({ id, Launcher: (await load().catch(() => undefined))?.Launcher });
  }

  return (
    <div class="more-games">
      <ul>
        {MORE_GAMES.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              aria-pressed={game.id === opened?.id}
              onClick={(): Promise<void> => open(game)}
            >
              <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
                <path d={game.emblem} />
              </svg>
              <b>{game.title}</b>
              <span>{game.blurb}</span>
            </button>
          </li>
        ))}
      </ul>
      {maps.failure && <p class="bad">{maps.failure}</p>}
      {opened?.Launcher && <opened.Launcher maps={maps.items.filter(({ game }) => game === opened.id)} />}
      {opened && !opened.Launcher && <p class="bad">The server cannot be reached.</p>}
    </div>
  );
}

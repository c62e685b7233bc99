import type { ColonyMap } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { playerStyle } from "../../stage/players.ts";
import { playersOf } from "../map/teams.ts";

/** The colour and the marking that a player will have in a match. */
export function Emblem({ map, player }: { map: ColonyMap; player: string }): JSX.Element {
  const { colour, marking } = playerStyle(playersOf(map).indexOf(player));
  return (
    <span aria-hidden="true" class="player-mark" style={{ color: colour }}>
      {marking}
    </span>
  );
}

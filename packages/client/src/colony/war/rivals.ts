import type { ColonyFacts, Entrance, OverviewFacts, PlayerFacts } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";

/** An entrance is drawn wider than its cell. */
export const DOOR_REACH = 2.5;

export interface Door {
  colony: ColonyFacts;
  entrance: Entrance;
}

/** The known colonies of other sides. A watcher has no rivals. */
export function rivalsOf({ colonies, players }: OverviewFacts, own: PlayerFacts | undefined): ColonyFacts[] {
  return Object.values(colonies).filter(({ player }) => own && players[player].team !== own.team);
}

/** The nearest of the colonies' entrances within reach of a surface cell, as a flag's ring chooses it. */
export function doorNear(colonies: readonly ColonyFacts[], { x, y }: Spot, reach: number): Door | undefined {
  const offBy = ({ entrance }: Door): number => Math.hypot(entrance.x - x, entrance.y - y);
  return colonies
    .flatMap((colony) => colony.entrances.map((entrance) => ({ colony, entrance })))
    .filter((door) => offBy(door) <= reach)
    .sort((one, other) => offBy(one) - offBy(other))
    .at(0);
}

/** Game seconds until two players may fight. */
export function truceBetween(one: PlayerFacts, other: PlayerFacts): number {
  return Math.max(one.truceSeconds ?? 0, other.truceSeconds ?? 0);
}

/** Game seconds until `own` may fight anyone, or for a watcher until any two sides may. */
export function truceLeft(players: readonly PlayerFacts[], own: PlayerFacts | undefined): number {
  const standing = players.filter(({ lost }) => !lost);
  const truces = (own ? [own] : standing).flatMap((one) =>
    standing.filter(({ team }) => team !== one.team).map((other) => truceBetween(one, other)),
  );
  return truces.length === 0 ? 0 : Math.min(...truces);
}

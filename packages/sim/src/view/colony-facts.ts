import { pointOf } from "@formicary/engine";
import type { ColonyFacts } from "@formicary/protocol/colony";
import { stateOf } from "../life/sightings.ts";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";
import { type Audience, knowledgeOf } from "./audience.ts";

/** What shows of a known colony from outside: under fog, a rival's as it was last seen. */
export function colonyFacts(world: World, audience: Audience, colony: Colony): ColonyFacts {
  const { surface, players } = world;
  const { number, name, player, nest } = colony;
  const remembered = knowledgeOf(world, audience)?.colonies.get(colony.id);
  const { entrances, mound, queenAlive } = remembered ?? { entrances: colony.entrances, ...stateOf(colony) };
  // Spelt out, since an object that starts with a spread gets a hidden class of its own, which lives long.
  const doors = entrances.map((entrance) => {
    const [{ x, y }, inside] = [pointOf(surface, entrance.surface), pointOf(nest, entrance.nest)];
    return { x, y, nestX: inside.x, nestY: inside.y };
  });
  return {
    id: number,
    name,
    player,
    x: doors[0].x,
    y: doors[0].y,
    entrances: doors,
    mound,
    // Everyone is told when a player is out.
    queenAlive: queenAlive && !(remembered && players[player].lost),
  };
}

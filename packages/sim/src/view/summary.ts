import { pointOf } from "@formicary/engine";
import { forEachName, JOBS, type WorldSummary } from "@formicary/protocol/colony";
import { remainingFood } from "../ledger.ts";
import { NO_ANT } from "../state/ants.ts";
import { broodCount, populationOf, storeCapacity, storedFood } from "../state/colonies.ts";
import { daylightOf } from "../state/daylight.ts";
import type { World } from "../state/world.ts";

export function summaryOf(world: World): WorldSummary {
  const { day, night } = daylightOf(world);
  return {
    daylight: { day, night },
    food: { ...world.ledger, remaining: remainingFood(world) },
    piles: [...world.surface.piles.values()].map(({ cell, amount }) => ({
      ...pointOf(world.surface, cell),
      amount,
    })),
    players: world.players.map(({ name, lost }) => ({ name, lost })),
    colonies: world.colonies.map((colony) => ({
      id: colony.number,
      name: colony.name,
      player: world.players[colony.player].name,
      queenAlive: colony.queen !== NO_ANT,
      ants: populationOf(colony),
      jobs: forEachName(JOBS, (_, job) => colony.inJob[job]),
      brood: broodCount(colony),
      generation: colony.generation,
      stored: storedFood(colony),
      capacity: storeCapacity(world.rules, colony),
      delivered: colony.delivered,
      dug: colony.dug,
      unearthed: colony.unearthed,
      deaths: { ...colony.deaths },
      kills: { ...colony.kills },
    })),
  };
}

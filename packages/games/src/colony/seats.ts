import type { Ruling } from "@formicary/engine";
import { type Refusal, refuse, type Starter } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { playersOn } from "@formicary/sim";
import { cover } from "./autopilot/memory.ts";
import type { ColonyState } from "./state.ts";

export function lineupOf(map: ColonyMap): Starter[] {
  return playersOn(map).map(({ name, team }) => ({ seat: name, team, strength: "normal" }));
}

export function seatsOf({ world, autopilots }: ColonyState): Starter[] {
  return world.players.map(({ name, team }, player) => ({
    seat: name,
    team,
    strength: autopilots[player].strength,
  }));
}

export function playerIn({ world }: ColonyState, seat: string | undefined): number {
  return world.players.findIndex(({ name }) => name === seat);
}

export function obey(state: ColonyState, ruling: Ruling): Refusal | undefined {
  if (ruling.type !== "cover") return refuse("no-room", "This match cannot take another seat.");
  cover(state.autopilots[playerIn(state, ruling.seat)], ruling.covered);
  return undefined;
}

import type { Layers } from "@formicary/protocol/colony";
import { type Audience, nestView, overview, scentView, surfaceView } from "@formicary/sim";
import { thoughtsOn } from "./autopilot/memory.ts";
import { goalOf } from "./goal.ts";
import type { ColonyState } from "./state.ts";

const NEST_LAYER = /^nest:(0|[1-9]\d?)$/;

export function layerOf(
  state: ColonyState,
  audience: Audience,
  layer: string,
): Layers[keyof Layers] | undefined {
  const { world, autopilots } = state;
  if (layer === "surface") return surfaceView(world, audience);
  if (layer === "scent") return scentView(world, audience);
  if (layer === "overview") {
    return overview(world, audience, {
      map: state.map,
      goal: goalOf(state, audience),
      outcome: state.outcome,
      autopilot: (player) => autopilots[player].areas,
      thinking: ({ id, player }) => thoughtsOn(autopilots[player], id),
    });
  }
  const colony = world.colonies[Number(NEST_LAYER.exec(layer)?.[1])];
  return colony && nestView(world, audience, colony);
}

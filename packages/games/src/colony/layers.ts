import type { Layers } from "@formicary/protocol/colony";
import { type Audience, type Gathering, nestView, overview, scentView, surfaceView } from "@formicary/sim";
import { thoughtsOn } from "./autopilot/memory.ts";
import { goalOf } from "./goal.ts";
import type { ColonyState } from "./state.ts";

const NEST_LAYER = /^nest:(0|[1-9]\d{0,2})$/;

export function layerOf(
  state: ColonyState,
  audience: Audience,
  layer: string,
  gather?: Gathering,
): Layers[keyof Layers] | undefined {
  const { world, autopilots } = state;
  if (layer === "surface") return surfaceView(world, audience, gather);
  if (layer === "scent") return scentView(world, audience);
  if (layer === "overview") {
    return overview(world, audience, {
      map: state.map,
      goal: goalOf(state, audience),
      outcome: state.outcome,
      autopilot: (player) => autopilots[player].areas,
      thinking: ({ number, player }) => thoughtsOn(autopilots[player], number),
    });
  }
  return nestView(world, audience, Number(NEST_LAYER.exec(layer)?.[1]), gather);
}

import { type Cell, cellAt, contains } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type Brush, type CommandOf, Ground, isDiggable, Plan } from "@formicary/protocol/colony";
import { callMiners } from "../life/errands.ts";
import { dropStrandedPlans, isWithinReach, planWaysTo, setPlan } from "../life/plans.ts";
import { canReach } from "../space/routes.ts";
import { cellGoal } from "../state/goals.ts";
import type { Nest } from "../state/nest.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownColony } from "./targets.ts";

interface Stroke {
  plan: Plan;
  suits(nest: Nest, cell: Cell): boolean;
  /** Why a stroke that suited no cell is refused. */
  otherwise: string;
}

/** A room in the top row would be open to the sky. */
const suitsRoom = ({ ground, width }: Nest, cell: Cell): boolean =>
  cell >= width && (isDiggable(ground[cell]) || ground[cell] === Ground.Tunnel);

const STROKES: Record<Brush, Stroke> = {
  tunnel: {
    plan: Plan.Tunnel,
    suits: ({ ground }, cell) => isDiggable(ground[cell]),
    otherwise: "There is nothing there to dig: only soil, clay and plugs can be.",
  },
  store: {
    plan: Plan.Store,
    suits: suitsRoom,
    otherwise: "A store can only be made of soil, clay or tunnel.",
  },
  nursery: {
    plan: Plan.Nursery,
    suits: suitsRoom,
    otherwise: "A nursery can only be made of soil, clay or tunnel.",
  },
  plug: {
    plan: Plan.Plug,
    suits: ({ ground }, cell) => ground[cell] === Ground.Tunnel,
    otherwise: "Only a tunnel can be plugged.",
  },
  cancel: {
    plan: Plan.None,
    suits: ({ plan }, cell) => plan[cell] !== Plan.None,
    otherwise: "Nothing is planned there.",
  },
};

/** A stroke is rough, so cells that do not suit the brush are passed over as long as one does. */
export function paint(world: World, player: number, command: CommandOf<"paint">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const { nest } = colony;
  const { plan, suits, otherwise } = STROKES[command.brush];
  const suited = command.cells
    .filter(([x, y]) => contains(nest, x, y))
    .map(([x, y]) => cellAt(nest, x, y))
    .filter((cell) => suits(nest, cell));
  if (suited.length === 0) return refuse("nothing-to-paint", otherwise);
  // No tunnel is planned to a plug, so miners must be able to walk to it.
  const cells = suited.filter((cell) =>
    plan === Plan.Plug
      ? canReach(world, nestSpace(colony.id), cell, cellGoal(nest.throne))
      : isWithinReach(nest, cell),
  );
  if (cells.length === 0) return refuse("no-way", "That place is shut off from the nest.");

  const urgent = plan !== Plan.None && (command.urgent ?? true);
  for (const cell of cells) setPlan(nest, cell, plan, urgent);
  if (plan === Plan.None) dropStrandedPlans(nest);
  else if (plan !== Plan.Plug) planWaysTo(nest, cells, urgent);
  if (urgent) callMiners(world, colony);
  return undefined;
}

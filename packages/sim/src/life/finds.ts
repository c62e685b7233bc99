import { type Cell, scramble, yOf } from "@formicary/engine";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import type { Find } from "../state/nest.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { dropFood } from "./piles.ts";

/** Seeds work their way into the top rows, so the first digging is soon rewarded. */
const TOPSOIL_ROWS = 12;
const FINDS_PER_THOUSAND = { topsoil: 70, deeper: 25 };

/** Worked out when the cell is dug, from the secret and the place alone, so there is nothing to leak before. */
function randomFind(world: World, colony: Colony, cell: Cell, isLucky: boolean): Find | undefined {
  const luck = world.secret.reduce(scramble, scramble(cell, colony.number));
  const depth = yOf(colony.nest, cell);
  if (!isLucky && luck % 1000 >= FINDS_PER_THOUSAND[depth < TOPSOIL_ROWS ? "topsoil" : "deeper"])
    return undefined;
  const amount = 8 + depth + ((luck >>> 10) % (8 + depth));
  if (depth < TOPSOIL_ROWS) return { kind: "seeds", amount };
  const tenths = (luck >>> 20) % 10;
  if (tenths < 2) return { kind: "aphids", amount: amount * 3 };
  return { kind: tenths < 6 ? "grubs" : "seeds", amount };
}

/** Leaves whatever a newly dug cell held lying in it. */
export function unearth(world: World, colony: Colony, cell: Cell, isLucky = false): void {
  const { buried } = colony.nest;
  const find =
    buried.get(cell) ?? (world.rules.randomFinds ? randomFind(world, colony, cell, isLucky) : undefined);
  if (!find) return;
  buried.delete(cell);
  // An aphid root gives its food a little at a time.
  const atOnce = find.kind === "aphids" ? 0 : find.amount;
  dropFood(world, nestSpace(colony.id), cell, find.kind, atOnce).reserve += find.amount - atOnce;
  world.ledger.added += atOnce;
  colony.unearthed += find.amount;
  record(world, colony, nestSpace(colony.id), cell, {
    kind: "unearthed",
    food: find.kind,
    amount: find.amount,
  });
}

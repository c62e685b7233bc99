import { type Cell, cellsAround, squaredSpan } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, isOpen } from "@formicary/protocol/colony";
import { finish } from "../life/errands.ts";
import { areFoes, isRivalNest, type Mark, markOf, teamOf } from "../life/foes.ts";
import { gapBetween } from "../space/pursuit.ts";
import { canReach } from "../space/routes.ts";
import { knownEntrances, knownPile, sightIn } from "../space/sight.ts";
import { type Ant, Order } from "../state/ants.ts";
import { isDead } from "../state/creatures.ts";
import { homeGoal } from "../state/goals.ts";
import { nestSpace, type Space, SURFACE } from "../state/terrain.ts";
import { colonyOf, ownerOf, spaceOf, type World } from "../state/world.ts";
import { planTunnel } from "./dig.ts";
import { cellIn, hostOf, isRefusal, ownAnts } from "./targets.ts";

/** Each place that ants are sent to needs a distance field of its own. */
const MOST_PLACES = 32;
/** Piles and creatures are drawn wider than their cells, and creatures move. */
const NEAR_ENOUGH = 3;

interface Errand {
  order: Order;
  cell: Cell;
  ants: Ant[];
  mark?: Mark;
}

export function order(world: World, player: number, command: CommandOf<"order">): Refusal | undefined {
  const { ants } = world;
  const chosen = ownAnts(world, player, command.ants);
  if (isRefusal(chosen)) return chosen;
  const colony =
    command.nest === undefined ? undefined : hostOf(world, colonyOf(world, chosen[0]), command.nest);
  if (isRefusal(colony)) return colony;
  const space = colony ? nestSpace(colony.id) : SURFACE;
  const cell = cellIn(spaceOf(world, space), command);
  if (isRefusal(cell)) return cell;
  if (placesInUse(world, player, chosen) >= MOST_PLACES) {
    return refuse(
      "too-many-orders",
      `Your ants are under orders at ${MOST_PLACES} places already. Dismiss some first.`,
    );
  }

  const errand = { go, fetch, dig, attack }[command.order](world, chosen, space, cell);
  if (isRefusal(errand)) return errand;
  for (const ant of errand.ants) {
    ants.order[ant] = errand.order;
    ants.orderSpace[ant] = space;
    ants.orderCell[ant] = errand.cell;
    ants.orderMark[ant] = errand.mark ?? 0;
    finish(world, ant);
  }
  return undefined;
}

function placesInUse(world: World, player: number, except: readonly Ant[]): number {
  const { ants } = world;
  const leaving = new Set(except);
  const places = new Set<string>();
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (
      ants.order[ant] === Order.None ||
      ants.order[ant] === Order.Follow ||
      colonyOf(world, ant).player !== player ||
      leaving.has(ant)
    )
      continue;
    places.add(`${ants.orderSpace[ant]} ${ants.orderCell[ant]}`);
  }
  return places.size;
}

function go(world: World, chosen: Ant[], space: number, asked: Cell): Errand | Refusal {
  const where = spaceOf(world, space);
  // A refusal would tell how a rival has dug, so there they go as near as they can.
  const cell = isRivalNest(world, chosen[0], space) ? openCellNearest(where, asked) : asked;
  if (!isOpen(where.ground[cell])) return refuse("blocked", "Ants cannot walk there.");
  const outside =
    space === SURFACE
      ? cell
      : knownEntrances(world, teamOf(world, chosen[0]), ownerOf(world, space))[0].surface;
  const ants = chosen.filter((ant) => {
    const home = world.ants.colony[ant];
    return space === nestSpace(home) || canReach(world, SURFACE, outside, homeGoal(home));
  });
  return ants.length > 0
    ? { order: Order.Go, cell, ants }
    : refuse("no-way", "There is no way to walk there.");
}

function openCellNearest(where: Space, asked: Cell): Cell {
  const offBy = (cell: Cell): number => squaredSpan(where, cell, asked);
  return ([...where.ground.keys()] as Cell[])
    .filter((cell) => isOpen(where.ground[cell]))
    .reduce((best, cell) => (offBy(cell) < offBy(best) ? cell : best));
}

function fetch(world: World, chosen: Ant[], space: number, cell: Cell): Errand | Refusal {
  if (isRivalNest(world, chosen[0], space))
    return refuse("not-their-nest", "To take a rival's food, raid the stores with an attack flag.");
  const where = spaceOf(world, space);
  const offBy = (other: Cell): number => squaredSpan(where, cell, other);
  const [nearest] = cellsAround(where, cell, NEAR_ENOUGH)
    .filter((near) => knownPile(world, teamOf(world, chosen[0]), space, near)?.amount)
    .sort((first, second) => offBy(first) - offBy(second));
  if (nearest === undefined) return refuse("no-food", "There is no food there to fetch.");
  const errand = go(world, chosen, space, nearest);
  return isRefusal(errand) ? errand : { ...errand, order: Order.Fetch };
}

function dig(world: World, chosen: Ant[], space: number, cell: Cell): Errand | Refusal {
  const ants = chosen.filter((ant) => nestSpace(world.ants.colony[ant]) === space);
  if (ants.length === 0) return refuse("not-their-nest", "Ants dig only in their own nest.");
  return planTunnel(world, ownerOf(world, space), cell, true) ?? { order: Order.Dig, cell, ants };
}

function attack(world: World, chosen: Ant[], space: number, cell: Cell): Errand | Refusal {
  const { ants } = world;
  const foes = [...world.creatures.values()]
    .filter((creature) => creature.space === space && !isDead(creature))
    .map((creature) => ({ mark: markOf(creature), cell: creature.cell }));
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.space[ant] === space && areFoes(world, ant, chosen[0]))
      foes.push({ mark: ants.serial[ant], cell: ants.cell[ant] });
  }
  const offBy = (foe: { cell: Cell }): number => gapBetween(spaceOf(world, space), foe.cell, cell);
  const isInSight = sightIn(world, teamOf(world, chosen[0]), space);
  const [nearest] = foes
    .filter((foe) => offBy(foe) <= NEAR_ENOUGH && isInSight(foe.cell))
    .sort((first, second) => offBy(first) - offBy(second));
  if (!nearest) return refuse("no-foe", "There is nothing there to attack.");
  const errand = go(world, chosen, space, nearest.cell);
  return isRefusal(errand) ? errand : { ...errand, order: Order.Attack, mark: nearest.mark };
}

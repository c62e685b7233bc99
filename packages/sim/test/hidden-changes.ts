import { below, between, cellAt, cellsAround, pick, pointOf } from "@formicary/engine";
import { Burden, Caste, Ground, isOpen, Job, Plan, SIGHT_BLOCK, Sight } from "@formicary/protocol/colony";
import { applyCommand, conceal } from "@formicary/sim";
import { addCreature } from "../src/creatures/arrivals.ts";
import { land } from "../src/jobs/young-queen.ts";
import { addAnt, layEgg } from "../src/life/births.ts";
import { finish, joinColony } from "../src/life/errands.ts";
import { completePlan, surfaceAbove } from "../src/life/excavation.ts";
import { dropFood, removePile } from "../src/life/piles.ts";
import { setPlan } from "../src/life/plans.ts";
import { clearSiteNear } from "../src/space/sites.ts";
import { placeOf, record } from "../src/state/events.ts";
import { addFood, removeFood } from "../src/state/food-stores.ts";
import { spaceOf } from "../src/state/world.ts";
import { bury } from "../src/systems/death.ts";

export const rowsOf = ({ ants }) => Array.from({ length: ants.count }, (_, row) => row);
export const isRival = (world, colony) => world.players[colony.player].team !== 0;

export function carry(world, ant, space, cell) {
  finish(world, ant);
  world.ants.space[ant] = space;
  world.ants.cell[ant] = cell;
}

/** Raises a young queen and brings her down, as the game itself does at the end of her flight. */
export function foundAt(world, mother, site) {
  const queen = addAnt(world, mother, Job.Queen, mother.nest.throne, 100);
  mother.founding = { site, share: 0, stage: "hatched" };
  carry(world, queen, 0, site);
  land(world, queen, mother);
}

/**
 * Whether team 0 is blind to a cell and to everything within `margin` of it. This goes by the `sight` grids that
 * the team is sent, and not by the code under test.
 */
export function blindness(match, margin) {
  const { world } = match.state;
  const outside = match.view("team:0", "surface").grids.sight;
  const insides = world.colonies.map(({ number }) => match.view("team:0", `nest:${number}`)?.grids.sight);
  const isLit = (space, cell) => {
    if (space > 0)
      return insides[space - 1]?.width === 0 || insides[space - 1]?.cells[cell] === Sight.InSight;
    const { x, y } = pointOf(world.surface, cell);
    const block = cellAt(outside, Math.floor(x / SIGHT_BLOCK), Math.floor(y / SIGHT_BLOCK));
    return outside.cells[block] === Sight.InSight;
  };
  return (space, cell) =>
    !cellsAround(spaceOf(world, space), cell, margin).some((near) => isLit(space, near));
}

/**
 * Ways to change a match that team 0 cannot see. Each adds the places that it touched to `touched`, so
 * that commands can be aimed there.
 */
export function hiddenChanges({ world, autopilots }, isHidden, dice, touched) {
  const { ants, surface, rules } = world;
  const rivals = () => world.colonies.filter((colony) => isRival(world, colony));
  const living = () => rivals().filter(({ queen }) => queen >= 0);
  const some = (items, change) => {
    for (const item of items.filter(() => below(dice, 2) === 0)) change(item);
  };
  const touch = (space, cell) => touched.push(placeOf(world, space, cell));
  const somewhere = (space, change, suits = isOpen) => {
    const { ground } = spaceOf(world, space);
    for (let tries = 0; tries < 200; tries++) {
      const cell = below(dice, ground.length);
      if (!suits(ground[cell]) || !isHidden(space, cell)) continue;
      touch(space, cell);
      return change(cell);
    }
  };
  const unseenAnts = () =>
    rowsOf(world).filter(
      (ant) =>
        isRival(world, world.colonies[ants.colony[ant]]) &&
        ants.job[ant] !== Job.Queen &&
        isHidden(ants.space[ant], ants.cell[ant]),
    );
  const unseenCreatures = () =>
    [...world.creatures.values()].filter(({ space, cell }) => isHidden(space, cell));
  const unseenColonies = () =>
    living().filter(
      ({ id, nest, entrances }) =>
        entrances.every((entrance) => isHidden(0, entrance.surface)) &&
        nest.ground.every((ground, cell) => !isOpen(ground) || isHidden(id + 1, cell)) &&
        rowsOf(world).every((ant) => ants.space[ant] !== id + 1 || unseenAntOrQueen(ant)),
    );
  const unseenAntOrQueen = (ant) =>
    isRival(world, world.colonies[ants.colony[ant]]) && isHidden(ants.space[ant], ants.cell[ant]);

  return {
    "rival ants move": () =>
      some(unseenAnts(), (ant) => {
        touch(ants.space[ant], ants.cell[ant]);
        const space = pick(dice, [0, ants.colony[ant] + 1]);
        somewhere(space, (cell) => carry(world, ant, space, cell));
      }),
    "rival ants and eggs are added": () =>
      some(living(), (colony) => {
        somewhere(colony.id + 1, (cell) => addAnt(world, colony, Job.Warrior, cell, 100));
        somewhere(colony.id + 1, (cell) => layEgg(world, colony, Caste.Warrior, cell));
      }),
    "rival ants die": () => {
      // A dead nurse's eggs go back to the queen, where they might be seen.
      const emptyHanded = unseenAnts().filter((ant) => ants.jaws[ant] !== Burden.Eggs);
      some(emptyHanded, (ant) => world.dying.set(ant, "combat"));
      bury(world);
    },
    "a rival's spare queen dies": () => {
      const doomed = unseenColonies().find(
        ({ id, player }) =>
          living().some((other) => other.player === player && other.id !== id) &&
          rowsOf(world).every((ant) => ants.colony[ant] !== id || unseenAntOrQueen(ant)),
      );
      if (doomed) world.dying.set(doomed.queen, "combat");
      bury(world);
    },
    "rival stores fill or empty": () => {
      for (const { id, nest } of rivals()) {
        for (const store of nest.stores) {
          store.staffing = below(dice, 4);
          if (!store.cells.every((cell) => isHidden(id + 1, cell))) continue;
          removeFood(store, store.food);
          addFood(rules, store, below(dice, 200));
        }
      }
    },
    "rivals plan, flag, lay trails and make news": () =>
      some(living(), (colony) => {
        const [{ number, player, nest }, anywhere] = [colony, below(dice, surface.ground.length)];
        setPlan(nest, below(dice, nest.ground.length), Plan.Store);
        applyCommand(world, player, {
          type: "flag",
          colony: number,
          kind: "guard",
          ...pointOf(surface, anywhere),
        });
        colony.founding ??= { site: anywhere, share: 0, stage: "ordered" };
        touch(0, colony.founding.site);
        colony.scent.strength.fill(9000);
        colony.kills.raider += 3;
        colony.delivered += 500;
        record(world, colony, 0, anywhere, { kind: "attacked", by: "spider" });
        autopilots[player].areas.digging = !autopilots[player].areas.digging;
        const [ant] = unseenAnts().filter((row) => ants.colony[row] === colony.id);
        if (ant !== undefined) applyCommand(world, player, { type: "possess", ant: ants.id[ant] });
      }),
    "rivals dig": () => {
      for (const colony of unseenColonies()) colony.mound += between(dice, 1, 50);
      for (const colony of living()) {
        const dig = (cell, plan) => {
          setPlan(colony.nest, cell, plan);
          completePlan(world, colony, cell);
        };
        const isSoil = (ground) => ground === Ground.Soil;
        somewhere(colony.id + 1, (cell) => cell >= colony.nest.width && dig(cell, Plan.Nursery), isSoil);
        somewhere(colony.id + 1, (cell) => dropFood(world, colony.id + 1, cell, "grubs", 9));
        const door = below(dice, colony.nest.width);
        const above = surfaceAbove(world, colony, door);
        if (above === undefined || !isHidden(0, above) || !isHidden(colony.id + 1, door)) continue;
        touch(0, above);
        if (isSoil(colony.nest.ground[door])) dig(door, Plan.Tunnel);
      }
    },
    "rivals found colonies": () =>
      some(
        living().filter(({ id, nest }) => isHidden(id + 1, nest.throne)),
        (mother) =>
          somewhere(0, (site) => {
            if (clearSiteNear(world, mother, site, 0, rules.colonySpacing) === site)
              foundAt(world, mother, site);
          }),
      ),
    "rival ants in sight belong to a hidden colony": () => {
      for (const hidden of living().filter(({ id }) => !world.knowledge.get(0).colonies.has(id))) {
        const first = world.colonies.find(({ player }) => player === hidden.player);
        for (const ant of rowsOf(world)) {
          const isOnShow = ants.space[ant] === 0 && !isHidden(0, ants.cell[ant]);
          if (isOnShow && ants.colony[ant] === first.id) joinColony(world, ant, hidden);
        }
      }
    },
    "piles come, go and are replaced": () => {
      for (const pile of [...surface.piles.values()].filter(({ cell }) => isHidden(0, cell))) {
        touch(0, pile.cell);
        removePile(world, 0, pile);
        if (below(dice, 2) === 0) dropFood(world, 0, pile.cell, "fruit", between(dice, 1, 900));
      }
      for (let count = 0; count < 4; count++) somewhere(0, (cell) => dropFood(world, 0, cell, "seeds", 77));
    },
    "creatures come, go and move": () => {
      for (const creature of unseenCreatures()) {
        touch(creature.space, creature.cell);
        if (below(dice, 2) === 0) world.creatures.delete(creature.id);
        else somewhere(creature.space, (cell) => Object.assign(creature, { cell, health: 100 }));
      }
      for (const kind of ["spider", "beetle", "raider"])
        somewhere(0, (cell) => addCreature(world, kind, cell));
    },
    "finds are buried": () => {
      for (const { nest } of world.colonies) {
        const cell = below(dice, nest.ground.length);
        if (nest.ground[cell] === Ground.Clay && !nest.plan[cell])
          nest.buried.set(cell, { kind: "grubs", amount: 50 });
      }
    },
    "the secret is another": () =>
      conceal(world, Array.from({ length: 32 }, () => below(dice, 16).toString(16)).join("")),
  };
}

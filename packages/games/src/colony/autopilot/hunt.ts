import { squaredDistance } from "@formicary/engine";
import { creaturesOf, Sight } from "@formicary/protocol/colony";
import type { Council, Order } from "./council.ts";
import { sightAt } from "./intelligence.ts";

const HUNTING = { leastWarriors: 12, range: 36, share: 40, radius: 8 };
const REMEMBERED = 16;

/** It takes down only a flag that is still just as it planted it, and goes after each beetle once. */
export function huntOrders(council: Council): Order[] {
  const { colony, figures, overview, memory, seat } = council;
  const flags = Object.values(figures.flags);
  const isAtWar = memory.siege !== undefined || memory.banners.has("raid");
  const isQuiet =
    !isAtWar && !overview.daylight.night && figures.alarms.length === 0 && overview.goal.mode !== "survival";
  const isReady =
    isQuiet &&
    figures.jobs.warrior.ants >= HUNTING.leastWarriors &&
    flags.every(({ kind }) => kind === "forage");
  if (!memory.hunt && !isReady) return [];
  const beetles = creaturesOf(seat.view("surface").crowds.creatures).filter(
    ({ kind, dead }) => kind === "beetle" && !dead,
  );

  const { hunt } = memory;
  if (hunt) {
    const own = flags.find(
      ({ kind, x, y, share, radius }) =>
        kind === "attack" &&
        x === hunt.x &&
        y === hunt.y &&
        share === HUNTING.share &&
        radius === HUNTING.radius,
    );
    // Under fog, a beetle that nobody can see may well be there still.
    const mayBeThere =
      beetles.some(({ id }) => id === hunt.beetle) || sightAt(council, hunt) !== Sight.InSight;
    if (own && mayBeThere && !overview.daylight.night && !isAtWar) return [];
    memory.hunt = undefined;
    return own ? [{ type: "unflag", colony: colony.id, flag: own.id }] : [];
  }
  // Under fog, creatures' ids are drawn by lot. Otherwise they count up.
  const isFogged = seat.view("surface").grids.sight.width > 0;
  const isNew = (beetle: number): boolean =>
    memory.hunted.every((hunted) => (isFogged ? beetle !== hunted : beetle > hunted));
  const prey = beetles.find(
    (beetle) => isNew(beetle.id) && squaredDistance(beetle, colony) <= HUNTING.range * HUNTING.range,
  );
  if (!prey) return [];
  const { id, x, y } = prey;
  memory.hunt = { beetle: id, x, y };
  memory.hunted = [...memory.hunted.slice(1 - REMEMBERED), id];
  return [
    { type: "flag", colony: colony.id, kind: "attack", x, y, share: HUNTING.share, radius: HUNTING.radius },
  ];
}

import { squaredDistance } from "@formicary/engine";
import { creaturesOf } from "@formicary/protocol/colony";
import type { Council, Decision, Order } from "./council.ts";

const HUNTING = { leastWarriors: 12, range: 36, share: 40, radius: 8 };

/** Breeds warriors as the colony can afford and the danger demands, and sends spare ones after beetles. */
export function defence(council: Council): Decision {
  const { colony, figures, overview } = council;
  const isBesieged = overview.goal.mode === "survival";
  const warrior = isBesieged ? 35 : figures.ants < 30 ? 10 : 15;
  const hunt = huntOrders(council);
  const commands: Order[] = [{ type: "mix", colony: colony.id, shares: { warrior }, hold: false }, ...hunt];
  const { ants, share, held } = figures.jobs.warrior;
  const lacking = Math.floor((figures.ants * share) / 100) - ants;

  const [alert] = figures.alerts;
  if (alert?.kind === "invaded" || alert?.kind === "attacked")
    return { doing: "Answering the alarm", because: `${alert.text}.`, commands };
  if (council.memory.hunt)
    return {
      doing: "Hunting a beetle",
      because: `It is worth ${overview.rules.beetleFood} food, and all is quiet.`,
      commands,
    };
  if (held)
    return { doing: "Leaving the warriors to you", because: `You set their share to ${share}%.`, commands };
  if (lacking <= 0)
    return { doing: "Keeping guard", because: `${ants} of ${figures.ants} ants are warriors.`, commands };
  return {
    doing: `Raising ${lacking} more ${lacking === 1 ? "warrior" : "warriors"}`,
    because: isBesieged
      ? "Each wave is bigger than the last."
      : overview.rules.predators
        ? "Spiders hunt at night."
        : `The colony can afford ${share}% of them.`,
    commands,
  };
}

/** It takes down only a flag that is still just as it planted it, and goes after each beetle once. */
function huntOrders({ colony, figures, overview, memory, seat }: Council): Order[] {
  const flags = Object.values(figures.flags);
  const isQuiet =
    !overview.daylight.night && figures.alarms.length === 0 && overview.goal.mode !== "survival";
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
    if (own && !overview.daylight.night && beetles.some(({ id }) => id === hunt.beetle)) return [];
    memory.hunt = undefined;
    return own ? [{ type: "unflag", colony: colony.id, flag: own.id }] : [];
  }
  const prey = beetles.find(
    (beetle) =>
      beetle.id > memory.lastHunted && squaredDistance(beetle, colony) <= HUNTING.range * HUNTING.range,
  );
  if (!prey) return [];
  const { id, x, y } = prey;
  memory.hunt = { beetle: id, x, y };
  memory.lastHunted = id;
  return [
    { type: "flag", colony: colony.id, kind: "attack", x, y, share: HUNTING.share, radius: HUNTING.radius },
  ];
}

import { ownColonies } from "@formicary/protocol/colony";
import { bannerFor } from "./banners.ts";
import { type Council, type Decision, type Order, percent } from "./council.ts";
import { holdShaft, watchForRaids } from "./garrison.ts";
import { huntOrders } from "./hunt.ts";
import { foesOf, rivalsOf } from "./intelligence.ts";

/** The warriors' share for one who has rivals, and no war plan or a raid to answer. */
const WARY = { plain: 25, raided: 40, most: 55 };

/** Breeds warriors as the colony can afford and the danger demands, meets raids in the shaft, and sends spare ones after beetles. */
export function defence(council: Council): Decision {
  const { colony, figures, overview } = council;
  const isBesieged = overview.goal.mode === "survival";
  const raiders = watchForRaids(council);
  const warrior = isBesieged ? 35 : warriorShare(council);
  const standing = foesOf(council).length > 0 && council.wits.heeds > 0 ? council.doctrine?.garrison : 0;
  const flags = [...holdShaft(council, raiders > 0 ? 100 : (standing ?? 0)), ...huntOrders(council)];
  const commands: Order[] = [{ type: "mix", colony: colony.id, shares: { warrior }, hold: false }, ...flags];
  const { ants, share, held } = figures.jobs.warrior;
  const lacking = Math.floor((figures.ants * share) / 100) - ants;

  if (raiders > 0 && bannerFor(council, "garrison"))
    return { doing: "Holding the shaft", because: `${raiders} rival warriors have come.`, commands };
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
      : rivalsOf(council).length > 0
        ? "Rivals can raid the nest."
        : overview.rules.predators
          ? "Spiders hunt at night."
          : `The colony can afford ${share}% of them.`,
    commands,
  };
}

function warriorShare(council: Council): number {
  const { figures, overview, seat, doctrine, campaign, memory, wits } = council;
  const ants = ownColonies(overview, seat.player).reduce((sum, colony) => sum + colony.figures.ants, 0);
  // A war plan, once it has begun to arm, does not stop because ants have died.
  campaign.isArming ||= doctrine !== undefined && ants >= doctrine.armsAt;
  if (figures.ants < 30) return 10;
  const peacetime = overview.goal.mode === "versus" ? WARY.plain : 15;
  const planned = doctrine ? (campaign.isArming ? doctrine.armed : doctrine.growing) : peacetime;
  const toMatchRival = wits.countsRivals ? percent(campaign.rivalStrength, ants * 100) : 0;
  const wasRaided = memory.siege !== undefined || campaign.repelledAt !== undefined;
  return Math.min(
    WARY.most,
    Math.max(planned, doctrine ? wits.leastWarriors : 0, toMatchRival, wasRaided ? WARY.raided : 0),
  );
}

import {
  type ColonyFacts,
  type FlagFacts,
  ownColonies,
  type RaidAim,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import { bannerFor, fly, isOverruled, shareLeft } from "./banners.ts";
import type { Council, Decision } from "./council.ts";
import type { Doctrine } from "./doctrines.ts";
import { foesOf, rivalsOf, targetsOf } from "./intelligence.ts";
import { searchOrders } from "./search.ts";

const LEAST_PARTY = 8;
/** For this long after a raid is beaten off, its home is taken to be bare. */
const TICKS_TO_STRIKE_BACK = 40 * TICKS_PER_SECOND;
/** Each wave that is beaten is followed by one this much bigger, in percent. */
const ESCALATION = 150;
/** An army that has stopped growing will get no better by waiting. */
const TICKS_OF_STAGNATION = 150 * TICKS_PER_SECOND;
/** This near the time limit, only loot and kills can still change the score. */
const LAST_SECONDS = 120;

/** In versus, raids the nearest rival when its strategy says that the time has come. */
export function war(council: Council): Decision | undefined {
  const { doctrine, figures } = council;
  if (!doctrine || rivalsOf(council).length === 0) return undefined;
  const hold = (doing: string, because: string): Decision => ({
    doing,
    because,
    commands: [...fly(council, "raid", undefined), ...fly(council, "search", undefined)],
  });
  if (foesOf(council).length === 0) return hold("Keeping the truce", `${doctrine.creed}.`);
  if (isOverruled(council, "raid")) return hold("Leaving the raids to you", "You changed its last one.");

  const [target] = targetsOf(council);
  if (!target)
    return {
      doing: "Searching for a rival's queen",
      because: "One still lives, in a colony that nobody has seen.",
      commands: [...fly(council, "raid", undefined), ...searchOrders(council)],
    };

  const flag = bannerFor(council, "raid");
  if (isWantedAtHome(council, flag))
    return hold("Keeping the warriors home", "A rival's raid is upon the nest.");
  if (flag?.raid && flag.raid.phase !== "mustering") return pressOn(council, flag, flag.raid);
  if (flag?.raid?.ended === "beaten" || flag?.raid?.ended === "hungry") {
    learnFromDefeat(council);
    return hold("Falling back", "The raid has failed.");
  }

  const warriors = ownColonies(council.overview, council.seat.player).reduce(
    (sum, colony) => sum + colony.figures.jobs.warrior.ants,
    0,
  );
  const needed = warriorsNeeded(council, doctrine);
  const reason = reasonToRaid(council, doctrine, warriors, needed) ?? (flag && "The raid is called.");
  if (!reason || figures.jobs.warrior.ants < LEAST_PARTY)
    return hold("Building an army", `${doctrine.creed}, and has ${warriors} of ${needed} warriors.`);
  return muster(council, target, reason);
}

function muster(council: Council, target: ColonyFacts, because: string): Decision {
  const share = shareLeft(council, "warrior", "raid", "search", "garrison");
  const { secondsLeft = LAST_SECONDS } = council.overview.goal;
  const aim: RaidAim = secondsLeft < LAST_SECONDS ? "stores" : "queen";
  const [{ x, y }] = target.entrances;
  return {
    doing: `Mustering against ${target.name}`,
    because,
    commands: [
      ...fly(council, "search", undefined),
      ...fly(council, "raid", { kind: "attack", x, y, radius: 3, share, aim }),
    ],
  };
}

/** A wave that is out is left to its work. */
function pressOn(council: Council, flag: FlagFacts, raid: NonNullable<FlagFacts["raid"]>): Decision {
  const { memory, overview } = council;
  memory.wave = Math.max(memory.wave, raid.party);
  const { name } = overview.colonies[raid.target];
  return {
    doing: `${raid.phase === "marching" ? "Marching on" : "Invading"} ${name}`,
    because: `${raid.party} of ${Math.max(flag.assigned, memory.wave)} warriors are after its ${raid.aim}.`,
  };
}

/** A wave that has set out is called back only by one who counts, and only before it is in. */
function isWantedAtHome({ memory, wits, figures }: Council, flag: FlagFacts | undefined): boolean {
  if (!memory.siege) return false;
  const phase = flag?.raid?.phase ?? "mustering";
  if (phase === "mustering") return memory.siege.most * 4 >= figures.jobs.warrior.ants;
  return wits.countsRivals && phase === "marching" && memory.siege.most * 2 >= figures.jobs.warrior.ants;
}

function learnFromDefeat({ campaign, memory }: Council): void {
  campaign.beaten = Math.max(campaign.beaten, memory.wave);
  campaign.repelledAt = undefined;
  campaign.mostWarriors = 0;
  memory.wave = 0;
}

function warriorsNeeded({ campaign, wits }: Council, { firstRaid }: Doctrine): number {
  // In their own nest, defenders are worth two for one.
  const toMatchRival = wits.countsRivals ? 2 * campaign.rivalStrength : 0;
  return Math.ceil(Math.max(firstRaid * wits.patience, campaign.beaten * ESCALATION, toMatchRival) / 100);
}

function reasonToRaid(
  council: Council,
  doctrine: Doctrine,
  warriors: number,
  needed: number,
): string | undefined {
  const { campaign, overview, seat, wits } = council;
  if (warriors > campaign.mostWarriors) {
    campaign.mostWarriors = warriors;
    campaign.grewAt = seat.tick;
  }
  const hasRepelled =
    campaign.repelledAt !== undefined && seat.tick - campaign.repelledAt < TICKS_TO_STRIKE_BACK;
  if (hasRepelled && (doctrine.strikesBack || wits.countsRivals)) return "A rival has just lost a raid here.";
  if (warriors >= needed) return `${warriors} warriors should be enough.`;
  const isStagnant = seat.tick - campaign.grewAt > TICKS_OF_STAGNATION;
  if (isStagnant && warriors * 2 >= needed) return "The army has stopped growing.";
  return (overview.goal.secondsLeft ?? LAST_SECONDS) < LAST_SECONDS ? "Time is running out." : undefined;
}

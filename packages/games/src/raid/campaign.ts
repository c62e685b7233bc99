import { type Ending, type Setup, seededRandom } from "@formicary/engine";
import type { Happening } from "@formicary/protocol";
import {
  canAttack,
  type March,
  type RaidEvent,
  type RaidFacts,
  type RaidMap,
  type Report,
  SEAT,
  TICKS_PER_SECOND,
  TROOPS,
} from "@formicary/protocol/raid";
import { type Battle, heroOf, layOut } from "./battle.ts";
import type { BotMemory } from "./bot/index.ts";
import { tick } from "./tick.ts";

/** Long enough to watch the dust settle. */
const AFTERMATH_TICKS = 2 * TICKS_PER_SECOND;
const EVENTS_KEPT = 100;

const REASONS: Record<Report["ending"], string> = {
  razed: "Every building has fallen.",
  "wiped-out": "The hero and every troop that could attack are dead.",
  "out-of-time": "The time ran out.",
  quit: "The raid was called off.",
};

/** A map's levels, fought one after another. */
export interface Campaign {
  readonly map: RaidMap;
  level: number;
  phase: RaidFacts["phase"];
  /** Ticks since the phase began. */
  lull: number;
  march?: March;
  battle: Battle;
  /** Of every fight so far, but only the last for each level. */
  readonly reports: Report[];
  /** Spent in battle, lost ones included. */
  ticksFought: number;
  events: Happening<RaidEvent>[];
  /** The bot plays only until a person first sits down. After that the raid waits for them. */
  leader: "bot" | "person" | "absent";
  readonly bot: BotMemory;
  /** A win is then not the people's own, and earns no place on the scoreboard. */
  botPlayed?: true;
  outcome?: Ending;
}

export function startCampaign({ map, seed }: Setup<RaidMap>): Campaign {
  return {
    map,
    level: 0,
    phase: "muster",
    lull: 0,
    battle: layOut(map.levels[0], map.rules),
    reports: [],
    ticksFought: 0,
    events: [],
    leader: "bot",
    bot: { random: seededRandom(seed) },
  };
}

export function advance(campaign: Campaign): void {
  const { map, battle, phase } = campaign;
  campaign.lull++;
  if (phase === "battle") {
    tick(battle);
    campaign.ticksFought++;
    takeNews(campaign);
    const ending = endingOf(campaign);
    if (ending) conclude(campaign, ending);
  } else if (phase === "aftermath" && campaign.lull >= AFTERMATH_TICKS) {
    if (campaign.reports[campaign.level].ending === "razed") campaign.level++;
    Object.assign(campaign, {
      phase: "muster",
      lull: 0,
      battle: layOut(map.levels[campaign.level], map.rules),
    });
  }
}

export function takeNews(campaign: Campaign): void {
  const lastKey = campaign.events.at(-1)?.key ?? 0;
  const fresh = campaign.battle.news.splice(0).map((event, place) => ({ key: lastKey + place + 1, event }));
  if (fresh.length > 0) campaign.events = [...campaign.events, ...fresh].slice(-EVENTS_KEPT);
}

/** A last building that falls with the last ant is a win. */
function endingOf({ map, level, battle }: Campaign): Report["ending"] | undefined {
  const { structures, units, reserve, ticks } = battle;
  if (structures.every(({ kind, health }) => kind === "wall" || health === 0)) return "razed";
  const left = [...units.map(({ kind }) => kind), ...TROOPS.filter((troop) => reserve[troop] > 0)];
  if (!left.some(canAttack)) return "wiped-out";
  return ticks >= map.levels[level].seconds * TICKS_PER_SECOND ? "out-of-time" : undefined;
}

export function conclude(campaign: Campaign, ending: Report["ending"]): void {
  const { map, level, battle, reports } = campaign;
  const buildings = battle.structures.filter(({ kind }) => kind !== "wall");
  // Quitting over the ruins of a level does not take the win away.
  if (reports[level]?.ending !== "razed") {
    reports[level] = {
      level,
      ending,
      ticks: battle.ticks,
      destroyed: buildings.filter(({ health }) => health === 0).length,
      buildings: buildings.length,
      heroLived: heroOf(battle) !== undefined,
      inTime: battle.ticks <= map.levels[level].parSeconds * TICKS_PER_SECOND,
    };
  }
  for (const unit of battle.units) unit.hitting = unit.strike = undefined;
  for (const structure of battle.structures) structure.aim = undefined;
  battle.errand = battle.volley = undefined;
  Object.assign(campaign, { phase: "aftermath", lull: 0 });

  const isWon = ending === "razed";
  const goesOn = isWon ? level + 1 < map.levels.length : map.retries && ending !== "quit";
  if (!goesOn) campaign.outcome = { winners: isWon ? [SEAT] : [], reason: REASONS[ending] };
}

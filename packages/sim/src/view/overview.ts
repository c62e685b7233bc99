import { pointOf } from "@formicary/engine";
import {
  type Area,
  Caste,
  type Figures,
  type FlagFacts,
  forEachName,
  type Goal,
  JOBS,
  type Outcome,
  type Overview,
  type PlayerFacts,
  type Thought,
  TIMELINES,
} from "@formicary/protocol/colony";
import { followersOf, possessedBy } from "../life/possession.ts";
import { NO_ANT } from "../state/ants.ts";
import { beatsToHatch, type Young } from "../state/brood.ts";
import {
  ALARM_BEATS,
  broodCount,
  type Colony,
  housingOf,
  populationOf,
  storeCapacity,
  storedFood,
  upkeepOf,
} from "../state/colonies.ts";
import { daylightOf } from "../state/daylight.ts";
import { placeOf } from "../state/events.ts";
import type { Flag } from "../state/flags.ts";
import { NOT_HELD, sharesOf } from "../state/mix.ts";
import { cradlesIn } from "../state/nurseries.ts";
import type { Player } from "../state/players.ts";
import type { World } from "../state/world.ts";
import { rateOf } from "../timelines.ts";
import { alertsOf } from "./alerts.ts";
import { type Audience, isInsider, isKnown, isOnSide } from "./audience.ts";
import { colonyFacts } from "./colony-facts.ts";
import { blockOnFlag, blockOnJob } from "./diagnosis.ts";
import { raidFacts, truceSecondsOf } from "./raids.ts";

/** What the overview shows that the game knows and the world does not. */
interface GameFacts {
  map: string;
  goal: Goal;
  outcome?: Outcome;
  autopilot(player: number): Record<Area, boolean>;
  thinking(colony: Colony): Thought[];
}

export function overview(world: World, audience: Audience, game: GameFacts): Overview {
  const colonies = world.colonies
    .filter((colony) => isKnown(world, audience, colony))
    .map((colony) => {
      const figures = isInsider(world, audience, colony)
        ? figuresOf(world, colony, game.thinking(colony))
        : undefined;
      return [colony.number, Object.assign(colonyFacts(world, audience, colony), { figures })];
    });
  return {
    facts: {
      map: game.map,
      goal: game.goal,
      raining: world.sky.raining,
      rules: world.rules,
      daylight: daylightOf(world),
      timelines: forEachName(TIMELINES, (name) => rateOf(world.timelines[name])),
      players: world.players.map((player, number) => {
        const { name, team, lost } = player;
        const own = isOnSide(audience, team) && {
          autopilot: game.autopilot(number),
          possessed: possessedFacts(world, player),
        };
        return { name, number, team, lost, truceSeconds: truceSecondsOf(world, player), ...own };
      }),
      colonies: Object.fromEntries(colonies),
      outcome: game.outcome,
    },
    grids: {},
    crowds: {},
    events: eventsFor(world, audience),
  };
}

function eventsFor({ players }: World, audience: Audience): Overview["events"] {
  const sides = players.filter(({ team }) => isOnSide(audience, team));
  if (sides.length === 1) return sides[0].events;
  return sides.flatMap(({ events }) => events).sort((first, second) => first.key - second.key);
}

function figuresOf(world: World, colony: Colony, thinking: Thought[]): Figures {
  const { rules } = world;
  const { mix, recent, nest } = colony;
  const shares = sharesOf(mix);
  const [earliest, latest] = [recent[0], recent[recent.length - 1]];
  const [stored, upkeep] = [storedFood(colony), upkeepOf(rules, colony)];
  return {
    ants: populationOf(colony),
    housing: housingOf(rules, colony),
    growth: latest.ants - earliest.ants,
    jobs: forEachName(JOBS, (name, job) => ({
      ants: colony.inJob[job],
      share: shares[job],
      held: mix.held[job] !== NOT_HELD,
      blocked: blockOnJob(world, colony, name),
    })),
    brood: broodCount(colony),
    eggsWaiting: colony.eggsWaiting,
    nurseryCapacity: nest.nurseries.reduce((sum, nursery) => sum + cradlesIn(rules, nursery), 0),
    layingBar: colony.layingBar,
    generation: colony.generation,
    stored,
    capacity: storeCapacity(rules, colony),
    upkeep,
    income: latest.delivered - earliest.delivered,
    lastsSeconds: upkeep > 0 ? Math.floor((stored * 60) / upkeep) : undefined,
    planned: nest.plannedCells,
    deaths: colony.deaths,
    founding: colony.founding && {
      ...pointOf(world.surface, colony.founding.site),
      percent: youngQueenPercent(world, colony),
      share: colony.founding.share,
    },
    kills: colony.kills,
    flags: Object.fromEntries(colony.flags.map((flag) => [flag.id, flagFacts(world, colony, flag)])),
    alarms: colony.alarms.map(({ space, cell, beatsLeft }) => ({
      strength: Math.ceil((beatsLeft * 100) / ALARM_BEATS),
      ...placeOf(world, space, cell),
    })),
    alerts: alertsOf(world, colony),
    thinking,
  };
}

function flagFacts(world: World, colony: Colony, flag: Flag): FlagFacts {
  const { id, kind, radius, share, wanted, assigned, space, cell } = flag;
  return {
    id,
    kind,
    radius,
    share,
    wanted,
    assigned,
    ...placeOf(world, space, cell),
    raid: raidFacts(world, flag),
    blocked: blockOnFlag(world, colony, flag),
  };
}

function possessedFacts(world: World, player: Player): PlayerFacts["possessed"] {
  const { ants } = world;
  const ant = possessedBy(world, player);
  if (ant === NO_ANT) return undefined;
  return {
    ant: ants.id[ant],
    followers: followersOf(world, player).length,
    ...placeOf(world, ants.space[ant], ants.cell[ant]),
  };
}

function youngQueenPercent({ brood, rules }: World, colony: Colony): number {
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.colony[young] === colony.id && brood.caste[young] === Caste.Queen) {
      return Math.floor((brood.growth[young] * 100) / beatsToHatch(rules));
    }
  }
  return colony.founding?.stage === "hatched" ? 100 : 0;
}

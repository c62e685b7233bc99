import { copyState, type Game } from "@formicary/engine";
import { type Mark, type Refusal, type Result, refuse, type Starter } from "@formicary/protocol";
import {
  type Command,
  commandSchema,
  type RaidMap,
  SEAT,
  starsOf,
  TICKS_PER_SECOND,
} from "@formicary/protocol/raid";
import * as z from "zod";
import { raidBot } from "./bot/index.ts";
import { advance, type Campaign, startCampaign } from "./campaign.ts";
import { applyCommand } from "./commands.ts";
import { brokenInvariant } from "./soundness.ts";
import { fieldView } from "./view.ts";

/** About as often as a person could, so that it is worth watching. */
const TICKS_BETWEEN_THOUGHTS = 4;
/** Time for whoever made the match to arrive and sit down, before the bot chooses for them. */
const BOT_WAITS_TICKS = 3 * TICKS_PER_SECOND;

const lineup = (): Starter[] => [{ seat: SEAT, team: 0, strength: "normal" }];

export interface RaidSummary {
  won: boolean;
  /** Buildings, without walls, in the last fight for each level. */
  destroyed: number;
  buildings: number;
  stars: number;
  seconds: number;
}

function summaryOf({ map, reports, outcome, ticksFought }: Campaign): RaidSummary {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  return {
    won: outcome?.winners.length === 1,
    destroyed: sum(reports.map(({ destroyed }) => destroyed)),
    buildings: sum(map.levels.map(({ buildings }) => buildings.length)),
    stars: sum(reports.map(starsOf)),
    seconds: ticksFought / TICKS_PER_SECOND,
  };
}

function step(campaign: Campaign): void {
  const { leader, phase, lull } = campaign;
  if (leader === "absent") return;
  const isDue = lull % TICKS_BETWEEN_THOUGHTS === 0 && (phase !== "muster" || lull >= BOT_WAITS_TICKS);
  if (leader === "bot" && isDue) {
    campaign.botPlayed = true;
    for (const command of raidBot(fieldView(campaign), campaign.bot)) applyCommand(campaign, command);
  }
  if (!campaign.outcome) advance(campaign);
}

function result(campaign: Campaign): Result | undefined {
  const { won, stars, seconds } = summaryOf(campaign);
  const grade = { merit: stars, words: `${stars} of ${3 * campaign.map.levels.length} stars` };
  return won && !campaign.botPlayed ? { measure: "time", value: seconds, grade } : undefined;
}

function marks({ phase, lull, reports, level }: Campaign, tick: number): Mark[] {
  return phase === "aftermath" && lull === 0 ? [{ tick, seat: SEAT, event: reports[level] }] : [];
}

export const raidGame: Game<Campaign, Command, never, RaidMap> = {
  id: "raid",
  usualMap: "raid",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  framesPerSecond: 10,
  commandSchema,
  questionSchema: z.never(),

  lineup,
  hasEnd: () => true,
  create: startCampaign,
  seats: lineup,
  audience: () => "everyone",
  isForHost: () => false,
  isSteering: ({ type }) => type === "steer",
  apply: (campaign, _seat, command) => applyCommand(campaign, command),
  obey(campaign, ruling): Refusal | undefined {
    if (ruling.type === "addSeat") return refuse("no-room", "A raid has one seat, which friends can share.");
    if (ruling.type !== "cover" || (ruling.covered && campaign.leader === "bot")) return undefined;
    campaign.leader = ruling.covered ? "absent" : "person";
    campaign.battle.held = {};
    return undefined;
  },
  step,
  outcome: ({ outcome }) => outcome,
  result,

  view: (campaign, _audience, layer) => (layer === "field" ? fieldView(campaign) : undefined),
  recordedLayers: () => [{ layer: "field", everyTicks: 1 }],
  marks,
  inspect: () => null,
  summary: summaryOf,
  population: ({ battle }) => battle.units.length,
  check: brokenInvariant,
  save: copyState,
  load: (snapshot) => copyState(snapshot as Campaign),
};

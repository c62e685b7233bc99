import { copyState, type Ending, type Game } from "@formicary/engine";
import { type Refusal, refuse, type Starter } from "@formicary/protocol";
import {
  type Command,
  commandSchema,
  HELD,
  type PillbugMap,
  type Question,
  questionSchema,
  SEAT,
  type Status,
  stepCourt,
  TICKS_PER_SECOND,
} from "@formicary/protocol/pillbug";
import { pillbugBot } from "./bot.ts";
import { applyCommand, followPlan } from "./commands.ts";
import { type Rally, startRally, UNPLANNED } from "./rally.ts";
import { brokenInvariant } from "./soundness.ts";
import { courtView } from "./view.ts";

/** Time for whoever made the match to arrive and sit down, before the bot serves for them. */
const BOT_WAITS_TICKS = 3 * TICKS_PER_SECOND;

const ENDINGS: Record<Status, Ending | undefined> = {
  playing: undefined,
  cleared: { winners: [SEAT], reason: "The wall is cleared." },
  fell: { winners: [], reason: "The pillbug fell past the leaf." },
  buried: { winners: [], reason: "The wall reached the leaf." },
};

const lineup = (): Starter[] => [{ seat: SEAT, team: 0, strength: "normal" }];

function step(rally: Rally): void {
  if (rally.bearer === "absent") return;
  rally.clock++;
  followPlan(rally);
  if (rally.bearer === "bot" && rally.clock > BOT_WAITS_TICKS) {
    rally.botPlayed = true;
    applyCommand(rally, pillbugBot(rally.court, rally.seed));
  }
  stepCourt(rally.court);
}

export const pillbugGame: Game<Rally, Command, Question, PillbugMap> = {
  id: "pillbug",
  usualMap: "pillbug",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  framesPerSecond: TICKS_PER_SECOND,
  commandSchema,
  questionSchema,

  lineup,
  hasEnd: () => true,
  create: startRally,
  seats: lineup,
  audience: () => "everyone",
  isForHost: () => false,
  isSteering: ({ type }) => type === "steer" || type === "plan",
  apply: (rally, _seat, command) => applyCommand(rally, command),
  obey(rally, ruling): Refusal | undefined {
    if (ruling.type === "addSeat") return refuse("no-room", "Pillbug has one seat, which friends can share.");
    if (ruling.type !== "cover" || (ruling.covered && rally.bearer === "bot")) return undefined;
    rally.bearer = ruling.covered ? "absent" : "person";
    // Whoever takes the leaf next has not been watching the ball.
    rally.court.rest = HELD;
    rally.plan.fill(UNPLANNED);
    return undefined;
  },
  step,
  outcome: ({ court }) => ENDINGS[court.status],
  result: ({ court: { score }, botPlayed }) =>
    botPlayed || score === 0 ? undefined : { measure: "score", value: score },

  view: (rally, _audience, layer) => (layer === "court" ? courtView(rally) : undefined),
  recordedLayers: () => [{ layer: "court", everyTicks: 1 }],
  inspect: ({ clock }) => clock,
  summary: ({ court: { status, score, ticks } }) => ({ status, score, seconds: ticks / TICKS_PER_SECOND }),
  population: () => 1,
  check: brokenInvariant,
  save: copyState,
  load: (snapshot) => copyState(snapshot as Rally),
};

import { copyState, type Game, type Setup } from "@formicary/engine";
import type { Refusal } from "@formicary/protocol";
import {
  type ColonyMap,
  type Command,
  commandSchema,
  type Layers,
  MAP_VERSION,
  type Question,
  questionSchema,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import {
  type Audience,
  answer,
  applyCommand,
  asMap,
  brokenInvariant,
  createWorld,
  damageIn,
  daylightOf,
  isFogged,
  isOnSide,
  loadWorld,
  saveWorld,
  summaryOf,
  tick,
  whenRead,
} from "@formicary/sim";
import { accountOf, keepAnnals, resultsOf, startAnnals } from "./annals.ts";
import { autopilot } from "./autopilot/index.ts";
import { createMemory, instruct } from "./autopilot/memory.ts";
import { marksOf, recordedLayers } from "./footage.ts";
import { outcomeOf } from "./goal.ts";
import { layerOf } from "./layers.ts";
import { hasEnd, resultOf } from "./result.ts";
import { concealThoughts, hasRoomForSeat, lineupOf, mapAsLinedUp, obey, playerIn, seatsOf } from "./seats.ts";
import type { ColonyState } from "./state.ts";
import { sendWaves, startSurvival } from "./survival.ts";

const TICKS_BETWEEN_THOUGHTS = 2 * TICKS_PER_SECOND;

function audienceNamed(name: string): Audience {
  return name === "spectators" ? name : Number(name.slice("team:".length));
}

/** All think before any is obeyed, so that none sees what another has just done. */
function runAutopilots(state: ColonyState): void {
  const { world } = state;
  const orders = world.players.map(({ team, lost }, player) => {
    const seen = new Map<keyof Layers, unknown>();
    const view = <Layer extends keyof Layers>(layer: Layer): Layers[Layer] => {
      if (!seen.has(layer)) seen.set(layer, layerOf(state, team, layer, whenRead));
      return seen.get(layer) as Layers[Layer];
    };
    return lost ? [] : autopilot({ player, tick: world.tick, view }, state.autopilots[player]);
  });
  for (const [player, commands] of orders.entries())
    for (const command of commands) applyCommand(world, player, command);
}

function create(setup: Setup<ColonyMap>): ColonyState {
  const { seed, secret, lineup } = setup;
  const map = mapAsLinedUp(setup);
  const world = createWorld(map, seed, secret);
  const { players } = world;
  const autopilots = players.map(({ name }, player) =>
    createMemory(seed, player, lineup?.find(({ seat }) => seat === name)?.strength),
  );
  if (secret !== undefined) concealThoughts(autopilots, secret);
  return {
    map: map.name,
    mode: map.mode,
    world,
    contested: players.some(({ team }) => team !== players[0].team),
    objectives: map.objectives,
    timeLimit: map.timeLimit,
    survival: map.mode === "survival" ? startSurvival(world) : undefined,
    autopilots,
    strengths: autopilots.map(({ strength }) => strength),
    annals: players.map((_, player) => startAnnals(world, player)),
  };
}

function inspect({ world, annals, outcome }: ColonyState, audience: Audience, question: Question): unknown {
  if (question.about === "results") return outcome ? resultsOf(world, annals) : null;
  if (question.about !== "account") return answer(world, audience, question);
  const { player, since } = question;
  const isOwn = player < annals.length && isOnSide(audience, world.players[player].team);
  return isOwn ? accountOf(world, player, annals[player], since) : null;
}

function toMap({ map: name, mode, world, objectives, timeLimit }: ColonyState): ColonyMap | undefined {
  const description = `${name} as it stood on day ${daylightOf(world).day}.`;
  const map = {
    version: MAP_VERSION,
    game: "colony",
    mode,
    name,
    description,
    ...asMap(world),
    objectives,
    timeLimit,
  } as const;
  return map.colonies.length > 0 ? map : undefined;
}

export const colonyGame: Game<ColonyState, Command, Question, ColonyMap> = {
  id: "colony",
  usualMap: "meadow",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  framesPerSecond: 10,
  commandSchema,
  questionSchema,

  lineup: lineupOf,
  hasEnd,
  create,
  seats: seatsOf,
  hasRoomForSeat,
  audience(state, seat): string {
    const player = state.world.players[playerIn(state, seat)];
    return player ? `team:${player.team}` : "spectators";
  },
  isForHost: ({ type }) => type === "timeline",
  isSteering: ({ type }) => type === "steer",

  apply(state, seat, command): Refusal | undefined {
    const player = playerIn(state, seat);
    if (command.type === "autopilot") {
      instruct(state.autopilots[player], command);
      return undefined;
    }
    const refusal = applyCommand(state.world, player, command);
    // At once, or a host could keep a rival in the match by pausing it.
    if (command.type === "surrender") state.outcome = outcomeOf(state);
    return refusal;
  },
  obey,
  step(state): void {
    if (state.world.tick % TICKS_BETWEEN_THOUGHTS === 0) runAutopilots(state);
    tick(state.world);
    if (state.survival) sendWaves(state.world, state.survival);
    for (const [player, annals] of state.annals.entries()) keepAnnals(state.world, player, annals);
    state.outcome = outcomeOf(state);
  },
  outcome: ({ outcome }) => outcome,
  result: resultOf,

  view: (state, audience, layer) => layerOf(state, audienceNamed(audience), layer),
  isFogged: ({ world }) => isFogged(world),
  recordedLayers: (state, audience) => recordedLayers(state, audienceNamed(audience)),
  marks: marksOf,
  inspect: (state, audience, question) => inspect(state, audienceNamed(audience), question),
  summary: ({ world }) => summaryOf(world),
  report: {
    period: ({ world }) => daylightOf(world).day,
    figures: ({ world }) =>
      summaryOf(world).colonies.map((colony) => ({ day: daylightOf(world).day, ...colony })),
  },
  population: ({ world }) => world.ants.count,
  check: ({ world }) => brokenInvariant(world),
  checkStored: ({ world }) => damageIn(world),

  toMap,
  save: ({ world, ...rest }) => ({ ...copyState(rest), world: saveWorld(world) }),
  load(snapshot): ColonyState {
    const { world, ...rest } = snapshot as ColonyState;
    return { ...copyState(rest), world: loadWorld(world) };
  },
};

import { type Ruling, type Setup, secretRandom } from "@formicary/engine";
import { LIMITS, type Refusal, refuse, type Starter } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { addPlayer, conceal, playersOn } from "@formicary/sim";
import { startAnnals } from "./annals.ts";
import { cover, createMemory, FIRST_STREAM, type Memory } from "./autopilot/memory.ts";
import type { ColonyState } from "./state.ts";

export function lineupOf(map: ColonyMap): Starter[] {
  return playersOn(map).map(({ name, team }) => ({ seat: name, team, strength: "normal" }));
}

/** The map without its closed seats, and with the lineup's teams. Rivals who line up have come to fight. */
export function mapAsLinedUp({ map, lineup }: Setup<ColonyMap>): ColonyMap {
  if (!lineup) return map;
  const teams = [...new Set(lineup.map(({ team }) => team))].map((number) =>
    lineup.filter(({ team }) => team === number).map(({ seat }) => seat),
  );
  const isWar = map.mode === "sandbox" && map.objectives.length === 0 && teams.length > 1;
  return {
    ...map,
    mode: isWar ? "versus" : map.mode,
    colonies: map.colonies.filter(({ player }) => lineup.some(({ seat }) => seat === player)),
    teams,
  };
}

export function seatsOf({ world, strengths }: ColonyState): Starter[] {
  return world.players.map(({ name, team, lost }, player) => ({
    seat: name,
    team,
    strength: strengths[player],
    ...(lost && { out: true }),
  }));
}

export function playerIn({ world }: ColonyState, seat: string | undefined): number {
  return world.players.findIndex(({ name }) => name === seat);
}

export function hasRoomForSeat({ mode, world, outcome }: ColonyState): boolean {
  return mode !== "versus" && !outcome && world.players.length < LIMITS.players;
}

export function obey(state: ColonyState, ruling: Ruling): Refusal | undefined {
  if (ruling.type === "addSeat") return addSeat(state, ruling.name, ruling.ally);
  if (ruling.type === "cover") {
    cover(state.autopilots[playerIn(state, ruling.seat)], ruling.covered);
  } else {
    conceal(state.world, ruling.secret);
    concealThoughts(state.autopilots, ruling.secret);
  }
  return undefined;
}

/** The autopilots' choices are hidden things too. */
export function concealThoughts(autopilots: readonly Memory[], secret: string): void {
  autopilots.forEach(({ random }, player) => {
    random.set(secretRandom(secret, FIRST_STREAM + player));
  });
}

function addSeat(state: ColonyState, name: string, ally: string | undefined): Refusal | undefined {
  const { world } = state;
  if (state.mode === "versus")
    return refuse("no-room", "The sides in a versus match are fixed at its start.");
  const player = world.players.length;
  const refusal = addPlayer(world, unusedName(state, name), world.players[playerIn(state, ally)]?.team);
  if (refusal) return refusal;
  // From the world's secret, which follows from the seed only if the match allows that.
  state.autopilots.push(createMemory(world.secret[0], player));
  state.strengths.push(state.autopilots[player].strength);
  state.annals.push(startAnnals(world, player));
  return undefined;
}

function unusedName(state: ColonyState, wanted: string): string {
  let name = wanted;
  for (let number = 2; playerIn(state, name) >= 0; number++) {
    name = `${wanted.slice(0, LIMITS.nameLength - 3)} ${number}`;
  }
  return name;
}

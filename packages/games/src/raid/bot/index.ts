// It has the view that a player is sent, and the commands that a player has.
import { below, chance, type Random } from "@formicary/engine";
import {
  type Command,
  isDefence,
  isHero,
  pointsFor,
  type RaidFacts,
  type RaidView,
  type Troop,
  type Unit,
} from "@formicary/protocol/raid";
import { snipe } from "./sniping.ts";

export interface BotMemory {
  random: Random;
}

/** Those who are safest go in first, and the rest when no more than this share of the defences stands. */
const WAVES: readonly { troops: Troop[]; defencesLeft: number }[] = [
  { troops: ["mimic", "medic"], defencesLeft: 1 },
  { troops: ["spitter", "raider"], defencesLeft: 0.8 },
  { troops: ["bomber", "winged"], defencesLeft: 0.6 },
];

export function raidBot(view: RaidView, { random }: BotMemory): Command[] {
  const { facts } = view;
  const { phase, reports, level, march } = facts;
  if (phase === "aftermath") return [];
  if (phase === "muster") {
    // It would only lose the same way again.
    if (reports[level]) return [{ type: "quit" }];
    return [{ type: "begin", hero: "queen", march: march ?? (chance(random, 50) ? "round" : "straight") }];
  }
  const units = Object.values(facts.units);
  const hero = units.find(({ kind }) => isHero(kind));
  const defences = Object.values(facts.structures).filter(({ kind }) => isDefence(kind));
  const standing = defences.filter(({ health }) => health > 0);
  // With no hero to thin the defences, there is nothing to wait for.
  const defencesLeft = hero && defences.length > 0 ? standing.length / defences.length : 0;
  return [
    ...(hero && !hero.hitting ? snipe(view, hero) : []),
    ...releases(facts, defencesLeft, random),
    ...scents(facts, units),
  ];
}

/** One at a time, and from any point, so that no glue tower catches a crowd. */
function releases({ reserve }: RaidFacts, defencesLeft: number, random: Random): Command[] {
  return WAVES.filter((wave) => defencesLeft <= wave.defencesLeft)
    .flatMap(({ troops }) => troops.filter((troop) => reserve[troop] > 0))
    .slice(0, 1)
    .map((troop) => ({ type: "release", troop, point: 1 + below(random, pointsFor(troop)) }));
}

function scents({ reserve, rageTicks, rules }: RaidFacts, units: Unit[]): Command[] {
  const fighting = units.filter(({ hitting }) => hitting);
  const hurt = units.filter(({ kind, health }) => health * 3 <= rules[kind].health * 2);
  const commands: Command[] = [];
  if (reserve.rage > 0 && rageTicks === 0 && fighting.length >= 4)
    commands.push({ type: "scent", scent: "rage" });
  if (reserve.heal > 0 && (hurt.length >= 3 || hurt.some(({ kind }) => isHero(kind))))
    commands.push({ type: "scent", scent: "heal" });
  return commands;
}

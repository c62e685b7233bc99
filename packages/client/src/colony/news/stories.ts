import type { CauseOfDeath, ColonyEvent, Foe, OverviewFacts, Place } from "@formicary/protocol/colony";
import { counted, figure } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";

/** A change in the sky, or the truce's end. Its place is the entrance of the colony on screen. */
export type SkyEvent = Place & { kind: "nightfall" | "sunrise" | "rain" | "war"; colony: number };
export type NewsEvent = ColonyEvent | SkyEvent;

export enum Weight {
  Routine,
  Notable,
  Grave,
}

export interface Story {
  /** Stories on one topic share a line. */
  topic: string;
  weight: Weight;
  text: string;
  /** The text for when this is the latest of several. */
  several?(count: number): string;
}

const ENDS: Record<CauseOfDeath, string> = {
  starvation: "starved",
  age: "died of old age",
  combat: "died fighting",
};

const ATTACKS: Record<Foe, string> = {
  spider: "A spider has struck",
  beetle: "A fight with a beetle has begun",
  raider: "Raiders have struck",
  ant: "Rival ants have struck",
};

/** What a story calls the colonies and players that it speaks of. */
export interface Names {
  colony(id: number): string;
  player(number: number): string;
}

export function namesIn({ colonies, players }: OverviewFacts): Names {
  return {
    colony: (id) => colonies[id]?.name ?? "a colony",
    player: (number) => players[number]?.name ?? "a rival",
  };
}

/** Births and deaths from old age are too many to be news. */
export function storyOf(event: NewsEvent, names: Names): Story | undefined {
  const colony = names.colony(event.colony);
  const story = (weight: Weight, text: string): Story => ({ topic: event.kind, weight, text });
  switch (event.kind) {
    case "hatched":
      if (event.job !== "queen") return undefined;
      return story(Weight.Notable, `${event.name}, a new queen, has hatched`);
    case "died":
      if (event.cause === "age") return undefined;
      return {
        topic: event.cause,
        weight: Weight.Grave,
        text: `${event.name} (${JOB_STYLES[event.job].one}) ${ENDS[event.cause]}`,
        several: (count): string => `${counted(count, "ant")} ${ENDS[event.cause]}`,
      };
    case "found":
      return story(Weight.Routine, `Explorers found ${amountOf(event)}`);
    case "unearthed":
      return story(Weight.Routine, `Miners unearthed ${amountOf(event)}`);
    case "attacked":
      if (event.by === "ant" && event.nest !== undefined && event.nest !== event.colony)
        return story(Weight.Notable, `A fight has begun inside ${names.colony(event.nest)}`);
      return story(Weight.Grave, ATTACKS[event.by]);
    case "killed":
      return {
        topic: event.creature,
        weight: Weight.Notable,
        text: `A ${event.creature} was killed`,
        several: (count): string => `${counted(count, event.creature)} were killed`,
      };
    case "hauled":
      return story(Weight.Notable, `A beetle was hauled home: ${figure(event.amount)} food`);
    case "windfall":
      return story(Weight.Notable, `A fruit has fallen: ${figure(event.amount)} food`);
    case "wave":
      return story(Weight.Grave, `Wave ${event.wave} is here, ${figure(event.creatures)} strong`);
    case "sighted":
      return {
        ...story(Weight.Notable, `A rival's nest is found: ${names.colony(event.rival)}`),
        topic: `sighted ${event.rival}`,
      };
    case "marched":
      return story(Weight.Notable, `A raid sets out, ${figure(event.ants)} strong`);
    case "invaded":
      return story(Weight.Grave, `Ants of ${names.player(event.by)} are in the nest`);
    case "looted":
      return story(Weight.Notable, `A raid brought home ${figure(event.amount)} food`);
    case "robbed":
      return story(Weight.Grave, `Rivals carried off ${figure(event.amount)} food`);
    case "conquered":
      return {
        ...story(Weight.Notable, `The queen of ${names.colony(event.rival)} is slain`),
        topic: `ended ${event.rival}`,
      };
    case "generation":
      return story(Weight.Routine, `Generation ${event.generation} begins`);
    case "founded":
      return story(Weight.Notable, `${colony} was founded`);
    case "ended":
      return {
        ...story(Weight.Grave, `The queen of ${colony} ${ENDS[event.cause]}`),
        topic: `ended ${event.colony}`,
      };
    case "nightfall":
      return story(Weight.Routine, "Night falls");
    case "sunrise":
      return story(Weight.Routine, "The sun is up");
    case "war":
      return story(Weight.Grave, "The truce is over");
    case "rain":
      return story(Weight.Notable, "Rain is washing the trails away");
  }
}

function amountOf({ food, amount }: Extract<ColonyEvent, { kind: "found" | "unearthed" }>): string {
  return food === "aphids" ? "an aphid root" : `${figure(amount)} ${food}`;
}

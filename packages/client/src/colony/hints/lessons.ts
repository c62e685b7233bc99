import { type Command, type Place, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { figure } from "../../page/numbers.ts";
import type { Situation } from "./situation.ts";

export interface Hint {
  title: string;
  text: string;
  place?: Place;
  /** Names of controls. The first that is on screen is pointed at, so a phone's tab comes last. */
  controls?: readonly string[];
}

export interface Lesson {
  /** Browsers remember it, so it must not change. */
  id: string;
  /** How many seconds of play its hint may be ignored for. */
  patience: number;
  /** It answers what the player is in the middle of, so it goes before the others. */
  pressing?: boolean;
  /** Nothing while it is not the time for it. */
  hint(now: Situation): Hint | undefined;
  done?(now: Situation): boolean;
  doneBy?(accepted: Command): boolean;
}

/** With the possessed ant, they make the three who can hurt a beetle. */
const FOLLOWERS_NEEDED = 2;
const DUSK_SECONDS = 10;
const SETTLED_TICK = 270 * TICKS_PER_SECOND;

const click = ({ touch }: Situation): string => (touch ? "Tap" : "Click");

export const TAKE_CONTROL: Lesson = {
  id: "control",
  patience: 60,
  hint: ({ seatFree }) => ({
    title: "This colony runs itself",
    text: seatFree
      ? "Watch for as long as you like, or take control and lend it a hand."
      : "Someone else has control. Ask to share it, or start your own game from the menu.",
    controls: ["Take control", "Ask to share"],
  }),
  done: ({ seated }) => seated,
};

/** For a player with a seat, in the order of a first game. */
export const LESSONS: readonly Lesson[] = [
  {
    id: "forage",
    patience: 45,
    hint(now): Hint | undefined {
      if (!now.bigPile) return undefined;
      const shared = { title: "Flag the bigger pile", place: now.bigPile };
      if (now.tool === "Forage")
        return { ...shared, text: `${click(now)} the ringed pile to send explorers there.` };
      const sight = now.trail ? "A trail has formed near home" : "Explorers are searching near home";
      const text = `${sight}, but a bigger pile lies further out. Pick Forage.`;
      return { ...shared, text, controls: ["Forage", "Surface"] };
    },
    doneBy: (command) => command.type === "flag" && command.kind === "forage",
  },
  {
    id: "store",
    patience: 45,
    hint({ tool, storeSite: place }): Hint | undefined {
      if (!place) return undefined;
      const title = "Dig a store";
      if (tool === "Store") return { title, place, text: "Drag across the ringed earth to mark it out." };
      const text = "More food needs more room. Pick Store, among the nest's tools.";
      return { title, place, text, controls: ["Store", "Nest"] };
    },
    doneBy: (command) => command.type === "paint" && command.brush === "store",
  },
  {
    id: "find",
    patience: 8,
    pressing: true,
    hint: ({ find }) =>
      find && {
        title: `The miners turned up ${find.food === "aphids" ? "an aphid root" : `${figure(find.amount)} ${find.food}`}`,
        text: "The earth hides food, and the deeper finds are the richer.",
        place: find,
      },
  },
  {
    id: "digging",
    patience: 12,
    hint: ({ storeBeingDug: place }) =>
      place && {
        title: "The miners are on their way",
        text: "They dig your plans before any others. Watch for what they turn up.",
        place,
      },
    done: ({ find }) => find !== undefined,
  },
  {
    id: "possess",
    patience: 45,
    hint(now): Hint | undefined {
      if (!now.beetle) return undefined;
      const title = "Become an ant";
      if (now.antSelected) return { title, text: "Press Possess on her card.", controls: ["Possess"] };
      const how = now.tool === undefined ? click(now) : `Pick Select, then ${click(now).toLowerCase()}`;
      const text = `A beetle is grazing nearby, and would make a feast. ${how} one of your ants to lead the hunt.`;
      return { title, text, place: now.home, controls: now.tool === undefined ? [] : ["Select"] };
    },
    done: ({ followers }) => followers !== undefined,
  },
  {
    id: "hunt",
    patience: 90,
    pressing: true,
    hint(now): Hint | undefined {
      if (now.followers === undefined || !now.beetle) return undefined;
      if (now.followers < FOLLOWERS_NEEDED) {
        const text =
          "It takes three ants at once to hurt a beetle. Press Call, and the nearest will follow you.";
        return { title: "Call followers", text, controls: ["Call"] };
      }
      const how = now.touch ? "Tap the beetle" : "Click the beetle, or steer with W, A, S and D,";
      return {
        title: "Hunt the beetle",
        text: `${how} to lead them to it. They bite by themselves.`,
        place: now.beetle,
      };
    },
    done: ({ followers, carcass }) => followers !== undefined && carcass !== undefined,
  },
  {
    id: "haul",
    patience: 30,
    pressing: true,
    hint({ carcass: place, followers }): Hint | undefined {
      if (!place) return undefined;
      const [title, text] = ["The beetle is down", "Your ants will haul it home as food."];
      if (followers === undefined) return { title, text, place };
      return { title, text: `${text} Press Let go, and yours can help.`, place, controls: ["Let go"] };
    },
    done: ({ hauled }) => hauled,
  },
  {
    id: "warriors",
    patience: 45,
    hint({ daylight: { day, night, secondsToChange } }): Hint | undefined {
      const dark = night || secondsToChange <= DUSK_SECONDS;
      if (!dark && day === 1) return undefined;
      return {
        title: dark ? "Night is falling" : "Be ready for the night",
        text: "Spiders hunt in the dark. In Jobs, raise the warriors' share, and the queen will breed more.",
        controls: ["Warriors", "Jobs"],
      };
    },
    doneBy: (command) => command.type === "mix" && typeof command.shares.warrior === "number",
  },
  {
    id: "queen",
    patience: 20,
    hint({ tick, ants, antsForQueen }): Hint | undefined {
      if (tick < SETTLED_TICK) return undefined;
      const when = ants >= antsForQueen ? "You have ants enough" : `Grow to ${figure(antsForQueen)} ants`;
      return {
        title: "Next, raise a queen",
        text: `${when}, then pick New queen and choose where she will found a second nest.`,
        controls: ["New queen", "Surface"],
      };
    },
    doneBy: (command) => command.type === "found",
  },
  {
    id: "invite",
    patience: 20,
    hint({ tick }): Hint | undefined {
      if (tick < SETTLED_TICK) return undefined;
      const text = "Invite gives you a link. Whoever opens it can watch, or play beside you.";
      return { title: "And invite a friend", text, controls: ["Invite"] };
    },
    done: ({ company }) => company,
  },
];

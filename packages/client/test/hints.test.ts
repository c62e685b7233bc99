import type { Command } from "@formicary/protocol/colony";
import { describe, expect, it } from "vitest";
import { advance, afterCommand, dismiss, type Progress } from "../src/colony/hints/progress.ts";
import type { Situation } from "../src/colony/hints/situation.ts";

const MORNING: Situation = {
  tick: 150,
  touch: false,
  seated: true,
  seatFree: false,
  company: false,
  antSelected: false,
  daylight: { day: 1, night: false, time: 60, secondsToChange: 165 },
  home: { x: 60, y: 60 },
  ants: 12,
  antsForQueen: 200,
  trail: true,
  bigPile: { x: 80, y: 45 },
  storeSite: { nest: 0, x: 30, y: 8 },
  beetle: { x: 70, y: 75 },
  hauled: false,
};
const NIGHT = { day: 1, night: true, time: 760, secondsToChange: 58 };
const FLAG: Command = { type: "flag", colony: 0, kind: "forage", x: 80, y: 45 };
const STORE: Command = { type: "paint", colony: 0, brush: "store", cells: [[30, 8]] };
const WARRIORS: Command = { type: "mix", colony: 0, shares: { warrior: 30 } };

/** A newcomer. Each of the verbs gives the id of the lesson that is then on show. */
function newcomer(start: Partial<Situation> = {}) {
  let progress: Progress = { passed: [] };
  let now = { ...MORNING, ...start };
  const waits = (seconds: number) => {
    progress = advance(progress, now, seconds);
    return progress.showing?.lesson.id;
  };
  waits(0);
  return {
    waits,
    hint: () => progress.showing?.hint,
    sees(change: Partial<Situation>) {
      now = { ...now, ...change };
      return waits(0);
    },
    gives(command: Command) {
      progress = afterCommand(progress, command);
      return waits(0);
    },
    dismisses() {
      progress = dismiss(progress);
      return waits(0);
    },
  };
}

describe("hints", () => {
  it("lead a willing player through the first five minutes", () => {
    const player = newcomer({ seated: false, seatFree: true });
    expect(player.waits(1)).toBe("control");
    expect(player.sees({ seated: true })).toBe("forage");
    expect(player.hint()).toMatchObject({ place: MORNING.bigPile, controls: ["Forage", "Surface"] });
    expect(player.gives(FLAG)).toBe("store");
    player.gives(STORE);
    expect(player.sees({ storeBeingDug: MORNING.storeSite })).toBe("digging");
    const find = { kind: "unearthed", food: "seeds", amount: 40, tick: 500, colony: 0, x: 30, y: 8 } as const;
    expect(player.sees({ find })).toBe("find");
    expect(player.hint()?.title).toBe("The miners turned up 40 seeds");
    expect(player.waits(8)).toBe("possess");
    expect(player.sees({ followers: 1 })).toBe("hunt");
    expect(player.hint()?.controls).toEqual(["Call"]);
    player.sees({ followers: 2 });
    expect(player.hint()?.place).toEqual(MORNING.beetle);
    expect(player.sees({ beetle: undefined, carcass: MORNING.beetle })).toBe("haul");
    expect(player.sees({ carcass: undefined, hauled: true })).toBeUndefined();
    expect(player.sees({ daylight: NIGHT })).toBe("warriors");
    expect(player.gives(WARRIORS)).toBeUndefined();
    expect(player.sees({ tick: 2700 })).toBe("queen");
    expect(player.dismisses()).toBe("invite");
    expect(player.sees({ company: true })).toBeUndefined();
  });

  it("skip what was done ahead of its turn, and nothing else", () => {
    const player = newcomer({ daylight: NIGHT });
    expect(player.gives(STORE)).toBe("forage");
    expect(player.gives(WARRIORS)).toBe("forage");
    expect(player.gives({ ...FLAG, kind: "guard" })).toBe("forage");
    expect(player.gives(FLAG)).toBe("possess");
    expect(player.dismisses()).toBeUndefined();
  });

  it("give way when ignored, and never come back", () => {
    const player = newcomer({ tick: 3000, daylight: NIGHT });
    const shown = new Set(Array.from({ length: 300 }, () => player.waits(1)));
    expect([...shown]).toEqual(["forage", "store", "possess", "warriors", "queen", "invite", undefined]);
  });

  it("wait afresh for a player who has begun", () => {
    const player = newcomer();
    player.waits(44);
    player.sees({ tool: "Forage" });
    expect(player.waits(44)).toBe("forage");
    expect(player.waits(1)).toBe("store");
  });

  it("leave a watcher in peace, and begin when they take a seat", () => {
    const player = newcomer({ seated: false });
    expect(player.hint()?.text).toContain("Ask to share");
    expect(player.waits(60)).toBeUndefined();
    expect(player.sees({ seated: true })).toBe("forage");
  });

  it("follow a player who goes hunting early, then return to where they were", () => {
    const player = newcomer();
    expect(player.sees({ followers: 0 })).toBe("hunt");
    expect(player.sees({ followers: undefined })).toBe("forage");
  });

  it("say nothing of what the map lacks", () => {
    expect(
      newcomer({ bigPile: undefined, storeSite: undefined, beetle: undefined }).waits(1),
    ).toBeUndefined();
  });

  it("say tap to a finger and click to a mouse", () => {
    for (const change of [{ tool: "Forage" }, { followers: 3 }]) {
      expect(newcomer({ ...change, touch: true }).hint()?.text).toMatch(/^Tap /);
      expect(newcomer(change).hint()?.text).toMatch(/^Click /);
    }
  });
});

import { addMember, emptyCrowd } from "@formicary/protocol";
import { antLook, Burden, type ColonyEvent, creatureLook, Job, Pose } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { Walkers } from "../../src/stage/ants/walkers.ts";
import { Camera } from "../../src/stage/camera.ts";
import { blowsAmong, faceFoes } from "../../src/stage/fights/blows.ts";
import { Remains } from "../../src/stage/fights/remains.ts";
import { Rain } from "../../src/stage/rain.ts";

function standing(...members: [look: number, x: number, y: number][]) {
  const crowd = emptyCrowd(members.length);
  for (const [look, x, y] of members) addMember(crowd, crowd.count + 1, crowd.count + 1, x, y, look);
  const walkers = new Walkers(
    { spread: 0, size: 1, middleOf: (x, y) => ({ x, y }), longestGlide: 4 },
    () => 2,
  );
  walkers.follow(crowd, 1);
  walkers.advance(0, { left: 0, top: 0, right: 300, bottom: 300 });
  return walkers;
}

const busy = (colony: number) => antLook(colony, Job.Warrior, 4, Burden.None, true);

test("a biting ant turns to her foe, and one with only sisters and a carcass near is digging", () => {
  const walkers = standing(
    [busy(0), 5, 5],
    [busy(0), 20, 5],
    [busy(1), 21, 5],
    [busy(0), 40, 5],
    [busy(0), 41, 5],
  );
  const creatures = standing(
    [creatureLook("spider", Pose.Walking, 9), 5, 6],
    [creatureLook("beetle", Pose.Dead, 0), 40, 6],
  ).present;
  const ants = walkers.present;
  const blows = blowsAmong(walkers, creatures);
  expect(blows.map(({ foe }) => foe)).toEqual([creatures[0], ants[2], ants[1], undefined, undefined]);
  faceFoes(blows, 1);
  expect(Math.sin(ants[0].heading)).toBeCloseTo(1);
  expect(Math.cos(ants[2].heading)).toBeCloseTo(-1);
});

test("a biting creature finds the ant beside her, and none from afar", () => {
  const idle = antLook(0, Job.Explorer, 4, Burden.None, false);
  const biting = creatureLook("spider", Pose.Biting, 9);
  for (let x = 1; x < 290; x++) {
    const ants = standing([idle, x, 5], [idle, x + 1, 99]);
    const spiders = standing([biting, x + 1, 6], [biting, x, 50]).present;
    expect(blowsAmong(ants, spiders).map(({ foe }) => foe?.key)).toEqual([1, undefined]);
  }
});

test("each death in a fight is marked once, in its own space, and not for long", () => {
  const ant = { kind: "died", name: "Tansy", job: "explorer", colony: 0, x: 1, y: 1 } as const;
  const events: ColonyEvent[] = [
    { ...ant, cause: "combat", tick: 1 },
    { ...ant, cause: "combat", tick: 2 },
    { ...ant, cause: "age", tick: 3 },
    { ...ant, cause: "combat", tick: 4, nest: 0 },
    { kind: "killed", creature: "spider", colony: 0, x: 2, y: 2, tick: 5 },
  ];
  const keyedFrom = (first: number) => events.map((event, place) => ({ key: first + place, event }));
  const remains = new Remains();
  remains.take(keyedFrom(1).slice(0, 1), undefined);
  remains.take(keyedFrom(1), undefined);
  remains.take(keyedFrom(100), undefined);
  expect(remains.deaths).toMatchObject([
    { of: "ant", tick: 2 },
    { of: "spider", tick: 5 },
  ]);
  remains.advance(4);
  expect(remains.deaths).toEqual([]);
});

test("rain is falling for someone who arrives in it, and eases out and in", () => {
  const rain = new Rain();
  rain.take(true);
  expect(rain.strength).toBe(1);
  rain.take(false);
  rain.advance(1);
  expect(rain.strength).toBeCloseTo(0.6);
  rain.advance(5);
  rain.take(true);
  rain.advance(1);
  expect(rain.strength).toBeCloseTo(0.4);
});

test("the camera follows at one pace whatever the frame rate, and comes to rest", () => {
  const after = (frames: number, seconds: number) => {
    const camera = new Camera(10, "middle");
    for (let frame = 0; frame < frames; frame++) camera.glideTowards({ x: 40, y: 0 }, seconds / frames);
    return camera.x;
  };
  expect(after(30, 0.5)).toBeCloseTo(after(4, 0.5));
  expect(after(30, 0.5)).toBeLessThan(38);
  expect(after(600, 10)).toBeCloseTo(40, 0);
  expect(after(600, 10)).toBe(after(1200, 20));
});

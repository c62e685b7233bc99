import { addMember, emptyCrowd } from "@formicary/protocol";
import { antLook, Burden, Job } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { lengthOf } from "../../src/stage/ants/anatomy.ts";
import { antsInBox, walkerNear } from "../../src/stage/ants/picking.ts";
import { Walkers } from "../../src/stage/ants/walkers.ts";

const VIEW = { left: 0, top: 0, right: 200, bottom: 200 };
const FRAME = 1 / 60;

function crowdOf(...ants: { key: number; x: number; y: number; id?: number }[]) {
  const crowd = emptyCrowd(ants.length);
  const look = antLook(0, Job.Explorer, 4, Burden.None, false);
  for (const { key, id = key, x, y } of ants) addMember(crowd, key, id, x, y, look);
  return crowd;
}

function walkersAt(...ants: Parameters<typeof crowdOf>) {
  const walkers = new Walkers(
    {
      spread: 0,
      size: 1,
      middleOf: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
      longestGlide: 4,
    },
    lengthOf,
  );
  walkers.follow(crowdOf(...ants), 1);
  return walkers;
}

function wait(walkers: Walkers, frames: number) {
  for (let frame = 0; frame < frames; frame++) walkers.advance(FRAME, VIEW);
}

test.each([
  ["a brisk", [12]],
  ["an uneven", [12, 18]],
  ["a slow", [24]],
])("%s run of steps is drawn as a steady walk", (_, framesBetweenSteps) => {
  const walkers = walkersAt({ key: 1, x: 0, y: 5 });
  const [ant] = walkers.present;
  const strides: number[] = [];
  for (let step = 1; step <= 30; step++) {
    walkers.follow(crowdOf({ key: 1, x: step, y: 5 }), 1);
    for (let frame = 0; frame < framesBetweenSteps[step % framesBetweenSteps.length]; frame++) {
      const before = ant.x;
      wait(walkers, 1);
      if (step > 15) strides.push(ant.x - before);
    }
  }
  expect(Math.min(...strides) / Math.max(...strides)).toBeGreaterThan(0.55);
  expect(Math.cos(ant.heading)).toBeCloseTo(1);
  wait(walkers, 240);
  expect(ant.x).toBeCloseTo(30.5);
});

test("an ant turns the short way round, a little at a time", () => {
  const walkers = walkersAt({ key: 1, x: 9, y: 9 });
  const [ant] = walkers.present;
  walkers.columns.heading[0] = (Math.PI * 3) / 4;
  walkers.follow(crowdOf({ key: 1, x: 8, y: 8 }), 1);
  wait(walkers, 1);
  expect(ant.heading).toBeGreaterThan((Math.PI * 3) / 4);
  expect(ant.heading).toBeLessThan(Math.PI);
  wait(walkers, 60);
  expect(ant.heading).toBeCloseTo((Math.PI * 5) / 4);
});

test("a long jump does not glide through what lies between", () => {
  const walkers = walkersAt({ key: 1, x: 0, y: 0 });
  walkers.follow(crowdOf({ key: 1, x: 30, y: 20 }), 64);
  expect(walkers.present).toMatchObject([{ x: 30.5, y: 20.5 }]);
});

test("an ant who leaves fades, and the others keep their places", () => {
  const walkers = walkersAt({ key: 1, x: 1, y: 1 }, { key: 2, x: 20, y: 20 });
  walkers.follow(crowdOf({ key: 2, x: 20, y: 20 }, { key: 3, x: 1, y: 1 }), 1);
  wait(walkers, 1);
  expect(walkers.inView().map(({ key }) => key)).toEqual([1, 2, 3]);
  expect(antsInBox(walkers.present, { x: 0, y: 0 }, { x: 3, y: 3 })).toEqual([3]);
  wait(walkers, 30);
  expect(walkers.inView()).toMatchObject([
    { key: 2, x: 20.5, presence: 1 },
    { key: 3, x: 1.5, presence: 1 },
  ]);
});

test("new keys from a keyframe do not show every ant twice", () => {
  const walkers = walkersAt({ key: 1, id: 7, x: 1, y: 1 });
  walkers.follow(crowdOf({ key: 2, id: 7, x: 1, y: 1 }), 1);
  wait(walkers, 1);
  expect(walkers.inView()).toMatchObject([{ key: 2, presence: 1 }]);
});

test("ants keep their stride through a keyframe, with an id or without", () => {
  const walkers = walkersAt({ key: 1, id: 7, x: 1, y: 1 }, { key: 2, id: 0, x: 5, y: 5 });
  walkers.follow(crowdOf({ key: 1, id: 7, x: 2, y: 1 }, { key: 2, id: 0, x: 5, y: 6 }), 1);
  wait(walkers, 3);
  const stances = () => walkers.present.map(({ x, y, heading, walked }) => [x, y, heading, walked]);
  const before = stances();
  walkers.follow(crowdOf({ key: 3, id: 0, x: 5, y: 6 }, { key: 4, id: 7, x: 2, y: 1 }), 1);
  expect(stances()).toEqual(before.toReversed());
});

test("picking goes by where an ant is drawn, and passes over those without an id", () => {
  const stranger = { key: 3, id: 0, x: 10, y: 10 };
  const walkers = walkersAt({ key: 1, x: 10, y: 10 }, { key: 2, x: 11, y: 10 }, stranger);
  walkers.follow(crowdOf({ key: 1, x: 14, y: 10 }, { key: 2, x: 11, y: 10 }, stranger), 1);
  const spot = { x: 10.5, y: 10.5 };
  expect(walkerNear(walkers.present, spot, 0.5)).toBe(1);
  wait(walkers, 120);
  expect(walkerNear(walkers.present, spot, 0.5)).toBe(2);
  expect(walkerNear(walkers.present, spot, 0)).toBeUndefined();
  expect(antsInBox(walkers.present, { x: 15, y: 9 }, { x: 9, y: 11 })).toEqual([1, 2]);
});

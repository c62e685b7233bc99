import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DigitReader, DigitWriter } from "../src/frames/digits.ts";
import { addMember, EMPTY_VIEW, EVENTS_KEPT, emptyCrowd, Feed, Mirror, type View } from "../src/index.ts";

const SEEDED = { seed: 20_261_225, numRuns: 300 };
const FAR = 0xffff;

type Member = { key: number; id: number; x: number; y: number; look: number };

const coordinate = fc.oneof(fc.nat(4), fc.nat(FAR), fc.constant(FAR));
const word = fc.oneof(fc.nat(3), fc.integer({ min: 0, max: 0xffff_ffff }));
const nudge = fc.integer({ min: -1, max: 1 });
const factName = fc.constantFrom("a", "b", "c", "__proto__", "constructor", "");
const { facts } = fc.letrec((tie) => ({
  facts: fc.array(fc.tuple(factName, tie("fact")), { maxLength: 4 }).map(Object.fromEntries),
  fact: fc.oneof(
    { maxDepth: 3 },
    fc.nat(2),
    fc.boolean(),
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constant(undefined),
    fc.array(fc.record({ n: fc.nat(2) }), { maxLength: 2 }),
    tie("facts"),
  ),
}));

/** A world that changes in place, as a game's does, so that a feed which kept a reference would be caught. */
class World {
  members: Member[] = [];
  grid = { width: 4, height: 3, cells: new Uint8Array(12), revision: 0 };
  facts: object = {};
  events: { key: number; event: unknown }[] = [];

  /** Picks some members: every `stride`th from `first`. */
  some(first: number, stride: number) {
    return this.members.filter((_, place) => place >= first && (place - first) % stride === 0);
  }

  view(): View {
    const crowd = emptyCrowd(this.members.length + 3);
    for (const { key, id, x, y, look } of this.members) addMember(crowd, key, id, x, y, look);
    const grids = { revised: this.grid, compared: { ...this.grid, revision: undefined } };
    return { facts: this.facts, grids, crowds: { crowd }, events: this.events.slice(-2 * EVENTS_KEPT) };
  }
}

const who = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 40 }));
const clamp = (value: number) => Math.max(0, Math.min(FAR, value));
const changes: Record<string, fc.Arbitrary<(world: World) => void>> = {
  step: fc.tuple(who, nudge, nudge).map(([picked, dx, dy]) => (world) => {
    for (const member of world.some(...picked)) {
      Object.assign(member, { x: clamp(member.x + dx), y: clamp(member.y + dy) });
    }
  }),
  jump: fc.tuple(who, coordinate, coordinate).map(([picked, x, y]) => (world) => {
    for (const member of world.some(...picked)) Object.assign(member, { x, y });
  }),
  look: fc.tuple(who, word).map(([picked, look]) => (world) => {
    for (const member of world.some(...picked)) member.look = look;
  }),
  rename: fc.tuple(who, word).map(([picked, id]) => (world) => {
    for (const member of world.some(...picked)) member.id = id;
  }),
  // Keys come back, as they do when an ant goes down an entrance and up again.
  appear: fc
    .tuple(fc.nat(100), fc.integer({ min: 1, max: 60 }), word, coordinate, coordinate, word)
    .map(([firstKey, count, id, x, y, look]) => (world) => {
      for (let key = firstKey; key < firstKey + count; key++) {
        if (world.members.some((member) => member.key === key)) continue;
        world.members.push({ key, id: id && key + 1, x: clamp(x + (key % 7)), y, look });
      }
      world.members.sort((first, second) => first.key - second.key);
    }),
  vanish: who.map((picked) => (world) => {
    const gone = world.some(...picked);
    world.members = world.members.filter((member) => !gone.includes(member));
  }),
  paint: fc.tuple(fc.nat(80), fc.nat(80), fc.nat(255)).map(([start, length, value]) => (world) => {
    world.grid.cells.fill(value, start, start + length);
    world.grid.revision++;
  }),
  resize: fc.tuple(fc.nat(12), fc.nat(12)).map(([width, height]) => (world) => {
    world.grid = { width, height, cells: new Uint8Array(width * height), revision: world.grid.revision + 1 };
  }),
  facts: facts.map((next) => (world) => {
    world.facts = next as object;
  }),
  events: fc.nat(30).map((count) => (world) => {
    for (let made = 0; made < count; made++) {
      world.events.push({ key: world.events.length * 2, event: { serial: world.events.length } });
    }
  }),
};

const overWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function membersOf({ crowds: { crowd } }: View): Member[] {
  return Array.from({ length: crowd.count }, (_, at) => ({
    key: crowd.key[at],
    id: crowd.id[at],
    x: crowd.x[at],
    y: crowd.y[at],
    look: crowd.look[at],
  }));
}

/** Entries and not objects, so that a fact named `constructor` or `__proto__` is compared like any other. */
function sortedFacts(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, fact]) => fact !== undefined);
  return {
    entries: entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, fact]) => [name, sortedFacts(fact)]),
  };
}

/** All that a view shows. Keys and the order of a crowd are each side's own. */
function shown(view: View): string {
  return JSON.stringify({
    facts: sortedFacts(view.facts),
    grids: Object.entries(view.grids).map(([name, grid]) => [name, grid.width, grid.height, [...grid.cells]]),
    crowd: membersOf(view)
      .map(({ id, x, y, look }) => `${id} ${x} ${y} ${look}`)
      .sort(),
    events: view.events.slice(-EVENTS_KEPT).map(({ event }) => event),
  });
}

function mirrorOf(feed: Feed): Mirror {
  const mirror = new Mirror();
  expect(mirror.patch(overWire(feed.keyframe()))).toBe(true);
  return mirror;
}

describe("a mirror", () => {
  test("equals the view after any run of diffs, whenever it joined", () => {
    const round = fc.record({
      changes: fc.array(fc.oneof(...Object.values(changes)), { maxLength: 6 }),
      joiner: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(round, { minLength: 1, maxLength: 25, size: "max" }), (rounds) => {
        const world = new World();
        const feed = new Feed("layer", 1, world.view(), 0);
        const mirrors = [mirrorOf(feed)];
        for (const [tick, { changes, joiner }] of rounds.entries()) {
          for (const change of changes) change(world);
          // The world has moved on since the last diff, as it has for anyone who joins between frames.
          if (joiner) mirrors.push(mirrorOf(feed));
          const frame = feed.diff(world.view(), tick);
          const expected = shown(world.view());
          for (const mirror of mirrors) {
            const [before, shownBefore] = [mirror.view, shown(mirror.view)];
            if (frame) expect(mirror.patch(overWire(frame))).toBe(true);
            expect(shown(mirror.view)).toBe(expected);
            expect(shown(before)).toBe(shownBefore);
          }
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test("keeps each member's key, in ascending order, for as long as the member stays", () => {
    const change = fc.oneof(changes.step, changes.jump, changes.look, changes.appear, changes.vanish);
    fc.assert(
      fc.property(fc.array(change, { maxLength: 15 }), (run) => {
        const world = new World();
        const feed = new Feed("layer", 1, world.view(), 0);
        const mirror = mirrorOf(feed);
        for (const change of run) {
          const before = new Map(membersOf(mirror.view).map(({ id, key }) => [id, key]));
          change(world);
          const frame = feed.diff(world.view(), 0);
          if (frame) mirror.patch(overWire(frame));
          const members = membersOf(mirror.view);
          expect(members.filter(({ id, key }) => id > 0 && (before.get(id) ?? key) !== key)).toEqual([]);
          expect(members.filter(({ key }, at) => at > 0 && key <= members[at - 1].key)).toEqual([]);
        }
      }),
      SEEDED,
    );
  });

  test.each([0, 1, 9, 10, 12, 13, 14, 26, 3535, 3536, 3549, 4096, 20_001])(
    "finds the one mover behind %i who keep still",
    (still) => {
      const world = new World();
      world.members = Array.from({ length: still + 3 }, (_, key) => ({
        key,
        id: key,
        x: key,
        y: 5,
        look: 0,
      }));
      const feed = new Feed("layer", 1, world.view(), 0);
      const mirror = mirrorOf(feed);
      world.members[still].y--;
      const frame = overWire(feed.diff(world.view(), 1));
      mirror.patch(frame);
      expect(shown(mirror.view)).toBe(shown(world.view()));
      expect(frame.crowds.crowd.steps.length).toBeLessThan(16);
    },
  );

  test("follows a crowd in which each goes her own way, whenever it joined", () => {
    const paces = fc.array(fc.tuple(nudge, nudge), { minLength: 1, maxLength: 40, size: "max" });
    fc.assert(
      fc.property(fc.nat(200), fc.array(paces, { maxLength: 8 }), (count, rounds) => {
        const world = new World();
        world.members = Array.from({ length: count }, (_, key) => ({ key, id: key, x: 50, y: 50, look: 0 }));
        const feed = new Feed("layer", 1, world.view(), 0);
        const mirrors = [];
        for (const round of rounds) {
          mirrors.push(mirrorOf(feed));
          world.members.forEach((member, place) => {
            const [dx, dy] = round[place % round.length];
            Object.assign(member, { x: member.x + dx, y: member.y + dy });
          });
          const frame = feed.diff(world.view(), 0);
          for (const mirror of mirrors) {
            if (frame) mirror.patch(overWire(frame));
            expect(shown(mirror.view)).toBe(shown(world.view()));
          }
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  test("refuses a diff that is repeated, early or from another epoch, and stays as it was", () => {
    const view = (n: number) => ({ ...EMPTY_VIEW, facts: { n } });
    const feed = new Feed("layer", 7, view(0), 0);
    const mirror = mirrorOf(feed);
    const [first, second, third] = [1, 2, 3].map((n) => feed.diff(view(n), n));
    expect(new Mirror().patch(first)).toBe(false);
    expect(mirror.patch(first)).toBe(true);
    for (const frame of [first, third, { ...second, epoch: 8 }]) expect(mirror.patch(frame)).toBe(false);
    expect(mirror.view.facts).toEqual({ n: 1 });
  });
});

test("a feed sends nothing when nothing has changed", () => {
  const world = new World();
  world.members.push({ key: 1, id: 1, x: 1, y: 1, look: 1 });
  world.facts = { list: [1], inner: { n: 1 } };
  expect(new Feed("layer", 1, world.view(), 0).diff(world.view(), 1)).toBeUndefined();
});

test("newcomers, few or many, are listed by what shows and not by their keys", () => {
  const member = fc.record({ id: word, x: coordinate, y: coordinate, look: word });
  fc.assert(
    fc.property(fc.array(member, { maxLength: 200, size: "max" }), (members) => {
      const world = new World();
      world.members = members.map((shows, key) => ({ key, ...shows }));
      const listed = membersOf(mirrorOf(new Feed("layer", 1, world.view(), 0)).view);
      const sorted = members.toSorted((a, b) => a.y - b.y || a.x - b.x || a.look - b.look || a.id - b.id);
      expect(listed.map(({ key, ...shows }) => shows)).toEqual(sorted);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("any numbers survive as digits, which JSON never escapes", () => {
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, size: "large" }), (numbers) => {
      const writer = new DigitWriter();
      for (const number of numbers) writer.number(number);
      const text = writer.text();
      const reader = new DigitReader(text);
      expect(numbers.map(() => reader.number())).toEqual(numbers);
      expect(reader.done).toBe(true);
      expect(JSON.stringify(text)).toBe(`"${text}"`);
    }),
    SEEDED,
  );
});

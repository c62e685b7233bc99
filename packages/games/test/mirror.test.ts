import { addMember, emptyCrowd, Feed, Mirror } from "@formicary/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { send, start } from "../../../scripts/soak/runs.ts";
import { anyPlay, BUSY_MAP, RED } from "./any-commands.ts";

const LAYERS = ["overview", "surface", "scent", "nest:0", "nest:1"];
const overWire = (value) => JSON.parse(JSON.stringify(value));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

/** A view without what is private to one end: keys, and the order of a crowd. */
function plain({ facts, grids, crowds, events }) {
  const members = ({ count, id, x, y, look }) =>
    Array.from({ length: count }, (_, at) => `${id[at]} ${x[at]} ${y[at]} ${look[at]}`).sort();
  return {
    facts: overWire(facts),
    grids: mapValues(grids, ({ width, height, cells }) => [
      width,
      height,
      Buffer.from(cells).toString("hex"),
    ]),
    crowds: mapValues(crowds, members),
    lastEvents: overWire(events.slice(-20).map(({ event }) => event)),
  };
}

/** Hides the ants in bands that drift across the space, as fog would. */
function fogged(view, drift) {
  const { ants } = view.crowds;
  if (!ants || drift === undefined) return view;
  const seen = emptyCrowd(ants.count);
  for (let at = 0; at < ants.count; at++) {
    if ((ants.x[at] + drift) % 10 < 6)
      addMember(seen, ants.key[at], ants.id[at], ants.x[at], ants.y[at], ants.look[at]);
  }
  return { ...view, crowds: { ...view.crowds, ants: seen } };
}

test("a mirror equals the view after any run of diffs: at up to 64x, movement rate 8, through entrances and fog", () => {
  const ticksPerFrame = fc.constantFrom(1, 2, 16, 64);
  const audience = fc.constantFrom("spectators", "team:0", "team:1");
  let compared = 0;
  const property = fc.property(
    anyPlay,
    ticksPerFrame,
    fc.constantFrom(1, 8),
    fc.boolean(),
    audience,
    (turns, gap, rate, fog, who) => {
      const match = start(BUSY_MAP, gap + rate);
      send(match, { type: "timeline", name: "movement", rate });
      const look = (layer) => fogged(match.view(who, layer), fog ? match.tick >> 2 : undefined);
      const feeds = LAYERS.map((layer) => ({
        layer,
        feed: new Feed(layer, 1, look(layer), 0),
        mirror: new Mirror(),
      }));
      for (const { feed, mirror } of feeds) mirror.patch(overWire(feed.keyframe()));

      for (const { command } of turns) {
        match.apply(RED, command);
        for (let frames = 0; frames < 3; frames++) {
          for (let left = gap; left > 0; left--) match.step();
          for (const { layer, feed, mirror } of feeds) {
            const frame = feed.diff(look(layer), match.tick);
            if (frame) expect(mirror.patch(overWire(frame))).toBe(true);
            expect(plain(mirror.view)).toEqual(plain(look(layer)));
            compared++;
          }
        }
      }
      for (const { feed, mirror } of feeds) {
        const latecomer = new Mirror();
        latecomer.patch(overWire(feed.keyframe()));
        expect(plain(latecomer.view)).toEqual(plain(mirror.view));
      }
    },
  );
  const hardest = (turns) => [turns, 64, 8, true, "team:0"];
  fc.assert(property, {
    seed: 4,
    numRuns: 12,
    endOnFailure: true,
    examples: fc.sample(anyPlay, { seed: 5, numRuns: 1 }).map(hardest),
  });
  expect(compared).toBeGreaterThan(2000);
});

test("even without fog, a side is told neither the ids nor the figures of a rival", () => {
  const match = start({ ...BUSY_MAP, rules: { ...BUSY_MAP.rules, fog: false } }, 1);
  const { ants } = match.view("team:0", "nest:1").crowds;
  expect([ants.count, new Set(ants.id)]).toEqual([39, new Set([0])]);
  expect(match.view("team:0", "overview").facts.colonies[1].figures).toBeUndefined();
  const rival = { about: "ant", id: match.view("team:1", "nest:1").crowds.ants.id[0] };
  expect(match.game.inspect(match.state, "team:0", rival)).toBeNull();
  expect(match.game.inspect(match.state, "team:1", rival).job).toBe("explorer");
});

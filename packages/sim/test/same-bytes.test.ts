import { below, cellAt, Match, pick, pointOf, seededRandom } from "@formicary/engine";
import { isOpen, Job } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundled } from "../../games/test/bundled.ts";

const game = await bundled(
  "packages/games/src/index.ts",
  "packages/protocol/src/index.ts",
  "scripts/soak/runs.ts",
  "packages/sim/src/creatures/arrivals.ts",
  "packages/sim/src/life/births.ts",
  "packages/sim/src/space/sites.ts",
  "packages/sim/src/state/world.ts",
  "packages/sim/src/systems/fog.ts",
  "packages/sim/test/hidden-changes.ts",
);
const { addAnt, addCreature, claimantNear, colonyGame, Feed, lookAround, mapOf, spaceOf } = game;
const { blindness, carry, foundAt, hiddenChanges, isRival, rowsOf } = game;

const RED = { seat: "red", host: true };
const SIDE = "team:0";
const RUNS = Number(process.env.FORMICARY_RUNS ?? 24);
/** Further than anything walks, or any ant's sight advances, in the half second that is played on. */
const OUT_OF_REACH = 8;

const HOMES = [
  ["red", 10, 12],
  ["pink", 10, 50],
  ["blue", 62, 12],
  ["blue", 108, 14],
  ["green", 100, 52],
];
const MAPS = ["sandbox", "versus", "survival"].map((mode) =>
  mapOf({
    mode,
    surface: { width: 120, height: 64 },
    colonies: HOMES.map(([player, x, y]) => ({
      player,
      x,
      y,
      food: 300,
      ants: { explorer: 6, miner: 2, warrior: 3, childcare: 2, foodmanager: 1 },
      nest: { width: 32, height: 24 },
    })),
    teams: [["red", "pink"]],
    creatures: [
      { kind: "beetle", x: 40, y: 30 },
      { kind: "beetle", x: 80, y: 36 },
    ],
    rules: { foodRegrowth: 2, antsPerQueen: 1, queenCost: 10, truceSeconds: 0 },
  }),
);

const copyOf = (match) => Match.load(colonyGame, match.save());
const layersFor = (colonies) => [
  "overview",
  "surface",
  "scent",
  ...colonies.map((number) => `nest:${number}`),
];
const redAnts = (world) =>
  rowsOf(world).filter((ant) => world.ants.colony[ant] === 0 && world.ants.job[ant] !== Job.Queen);

function anyOpenCell(world, space, dice) {
  const { ground } = spaceOf(world, space);
  return pick(
    dice,
    [...ground.keys()].filter((cell) => isOpen(ground[cell])),
  );
}

/** Sets scouts down here and there, in rivals' nests too, and sends others after what they find. */
function scout(match, dice) {
  const { world } = match.state;
  const [first, second, hunter, fetcher] = redAnts(world);
  const rivals = world.colonies.filter((colony) => isRival(world, colony));
  const send = (ant, order, cell) =>
    match.apply(RED, { type: "order", order, ants: [world.ants.id[ant]], ...pointOf(world.surface, cell) });
  const [beast] = [...world.creatures.values()].filter(({ space }) => space === 0);
  const pile = pick(dice, [...world.surface.piles.keys()]);
  for (const [errand, ant, cell] of [
    ["attack", hunter, beast?.cell],
    ["fetch", fetcher, pile],
  ]) {
    if (cell === undefined || ant === undefined) continue;
    carry(world, first, 0, cell);
    lookAround(world);
    send(ant, errand, cell);
  }
  const space = pick(dice, [0, pick(dice, rivals).id + 1]);
  carry(world, first, space, anyOpenCell(world, space, dice));
  carry(world, second, 0, anyOpenCell(world, 0, dice));
  const stranger = rowsOf(world).find(
    (ant) => world.ants.colony[ant] === 2 && world.ants.job[ant] === Job.Explorer,
  );
  if (stranger !== undefined && below(dice, 2) === 0) carry(world, stranger, 0, world.ants.cell[second]);
  lookAround(world);
}

function recallScouts(world) {
  for (const ant of redAnts(world).slice(0, 2)) carry(world, ant, 1, world.colonies[0].nest.throne);
  lookAround(world);
}

/** One side's feeds, kept open from one look to the next as the server keeps them. */
class Wire {
  feeds = new Map();

  send(match, layers) {
    return layers.map((layer) => {
      const view = match.view(SIDE, layer);
      if (!view) return `${layer} is refused`;
      const diff = this.feeds.get(layer)?.diff(view, match.tick);
      if (!this.feeds.has(layer)) this.feeds.set(layer, new Feed(layer, 1, view, match.tick));
      const fresh = new Feed(layer, 2, view, match.tick);
      return JSON.stringify([diff, this.feeds.get(layer).keyframe(), fresh.keyframe()]);
    });
  }
}

/** Two lists of texts, where they first part. */
function firstDifference(...lists) {
  const [first, second] = lists.map((texts) => texts.join("\n"));
  if (first === second) return undefined;
  let at = 0;
  while (first[at] === second[at]) at++;
  return [first, second].map((text) => text.slice(Math.max(0, at - 120), at + 80)).join("\n is not \n");
}

/** About everything that is in either world, whether the side could have heard of it or not. */
function questionsOn(worlds) {
  const about = (world) => [
    ...rowsOf(world).map((ant) => ({ about: "ant", id: world.ants.id[ant] })),
    ...[...world.creatures.values()].flatMap(({ id, number }) =>
      [id, number].map((each) => ({ about: "creature", id: each })),
    ),
    ...world.players.map((_, player) => ({ about: "account", player, since: 0 })),
    ...world.colonies.flatMap(({ number: colony, nest }) => [
      { about: "queen", colony },
      { about: "history", colony },
      { about: "store", colony, room: nest.stores[0]?.cells[0] ?? 0 },
      { about: "nursery", colony, room: nest.nurseries[0]?.cells[0] ?? 0 },
    ]),
  ];
  return [{ about: "results" }, ...worlds.flatMap(about)];
}

/** Every command whose fate could hang on what is at a place, or on whether a colony exists. */
function probesAt(world, places, colonies) {
  const ant = world.ants.id[redAnts(world).at(-1)];
  const atPlace = (place) => [
    ...["go", "fetch", "attack"].map((order) => ({ type: "order", ants: [ant], order, ...place })),
    { type: "steer", to: place },
    ...[0, 9].map((radius) => ({ type: "found", colony: 0, x: place.x, y: place.y, radius })),
    ...["forage", "attack"].map((kind) => ({
      type: "flag",
      colony: 0,
      flag: world.colonies[0].flags[0].id,
      kind,
      radius: 3,
      ...place,
    })),
  ];
  return [
    { type: "possess", ant },
    ...places.flatMap(atPlace),
    ...colonies.flatMap((number) => [
      ...atPlace({ nest: number, x: 16, y: 1 }),
      { type: "dig", colony: number, x: 3, y: 3 },
    ]),
  ];
}

/** Things that the side does see, and whose numbers could tell of what it did not. The dice fall alike. */
function happenInSight(world, seed, site) {
  world.random.set(seededRandom(seed));
  const [home] = world.colonies;
  addCreature(world, "beetle", home.entrances[0].surface);
  addAnt(world, home, Job.Miner, home.nest.throne, 100);
  if (site !== undefined) foundAt(world, home, site);
}

test("fault 27: two worlds that differ only in what a side cannot see send that side the same bytes", () => {
  const made = { changes: new Set(), verdicts: new Set(), inRivalNest: 0, playedOn: 0 };
  const turn = fc.record({ ticks: fc.nat(150), seed: fc.nat(), playsOn: fc.boolean() });
  const turns = fc.array(turn, { minLength: 2, maxLength: 3 });
  const property = fc.property(fc.nat(MAPS.length - 1), fc.nat(), turns, (map, seed, turns) => {
    const base = Match.start(colonyGame, { map: MAPS[map], seed });
    base.apply(RED, { type: "autopilot", on: false });
    base.apply(RED, { type: "flag", colony: 0, kind: "forage", x: 30, y: 20 });

    for (const { ticks, seed, playsOn } of turns) {
      const dice = seededRandom(seed);
      scout(base, dice);
      const wires = [new Wire(), new Wire()];
      for (const wire of wires)
        wire.send(base, layersFor(base.state.world.colonies.map(({ number }) => number)));
      for (let left = ticks; left > 0; left--) base.step();
      if (redAnts(base.state.world).length < 5) return;
      scout(base, dice);
      if (playsOn) recallScouts(base.state.world);

      const twins = [copyOf(base), copyOf(base)];
      const worlds = twins.map(({ state }) => state.world);
      const touched = [];
      const changes = hiddenChanges(
        twins[1].state,
        blindness(base, playsOn ? OUT_OF_REACH : 0),
        dice,
        touched,
      );
      for (const [name, change] of Object.entries(changes).filter(() => below(dice, 3) > 0)) {
        const before = made.changes.has(name) || twins[1].hash();
        change();
        if (before !== true && twins[1].hash() !== before) made.changes.add(name);
      }

      const numbers = () => [
        ...new Set(worlds.flatMap(({ colonies }) => colonies.flatMap(({ id, number }) => [id, number]))),
      ];
      const same = (what, read) => expect(firstDifference(...twins.map(read)), what).toBeUndefined();
      const sameFrames = (when, layers = layersFor(numbers())) =>
        same(`frames ${when}`, (match, twin) => wires[twin].send(match, layers));
      const sameAnswers = (when) => {
        const questions = questionsOn(worlds);
        same(`answers ${when}`, ({ state }) =>
          questions.map((question) => JSON.stringify(colonyGame.inspect(state, SIDE, question))),
        );
      };

      sameFrames("at once");
      worlds.forEach(lookAround);
      sameFrames("after a fresh look");
      sameAnswers("after a fresh look");
      made.inRivalNest += Number(
        [2, 3, 4].some((nest) => twins[0].view(SIDE, `nest:${nest}`).crowds.ants.count > 1),
      );

      if (playsOn && isAlone(base)) {
        playOn(twins);
        sameFrames("half a second later");
        sameAnswers("half a second later");
        made.playedOn++;
        continue;
      }

      const places = Array.from({ length: Math.min(8, touched.length) }, () => pick(dice, touched));
      for (const command of probesAt(worlds[0], places, numbers())) {
        const [refusal, other] = twins.map((match) => match.apply(RED, command));
        expect(other, JSON.stringify(command)).toEqual(refusal);
        made.verdicts.add(refusal?.code);
        if (!refusal) sameFrames(`after ${JSON.stringify(command)}`, ["overview"]);
      }
      // A young queen who lands beside a hidden colony finds it out, by right.
      const site = cellAt(worlds[0].surface, 0, 31);
      const isFree = !worlds.some((world) => claimantNear(world, site, world.rules.colonySpacing));
      for (const world of worlds) happenInSight(world, seed, isFree ? site : undefined);
      sameFrames("after things have happened in sight");
      sameAnswers("after things have happened in sight");
    }
  });
  fc.assert(property, { seed: 27, numRuns: RUNS, endOnFailure: true });

  // The comparison means nothing unless the worlds did differ, in every way, and the hard cases came up.
  expect(made.changes.size).toBe(13);
  expect([...made.verdicts]).toEqual(
    expect.arrayContaining([undefined, "no-food", "no-foe", "too-close", "not-your-colony"]),
  );
  expect(made.inRivalNest).toBeGreaterThan(5);
  expect(made.playedOn).toBeGreaterThan(5);
});

/** With a rival or a creature in sight there is something to be learned, by right, from how it behaves. */
function isAlone(match) {
  const { world } = match.state;
  const isHidden = blindness(match, OUT_OF_REACH);
  const { ants } = world;
  const strangers = rowsOf(world).filter((ant) => isRival(world, world.colonies[ants.colony[ant]]));
  return (
    strangers.every((ant) => isHidden(ants.space[ant], ants.cell[ant])) &&
    [...world.creatures.values()].every(({ kind, space, cell }) => kind === "beetle" || isHidden(space, cell))
  );
}

/**
 * All ants throw the same dice, so any change reshuffles everyone's wandering. A generator of zeros always throws
 * the same, which leaves only what the ants know to tell the worlds apart. What is new to the world must wait.
 */
function playOn(twins) {
  const [first, second] = twins.map(({ state }) => state.world);
  second.secret.set(first.secret);
  first.serial = second.serial;
  for (const match of twins) {
    const { world } = match.state;
    world.random.fill(0);
    match.apply(RED, { type: "timeline", name: "daylight", rate: 0 });
    // Those under orders think again, as they would after a meal.
    for (const ant of redAnts(world))
      if (world.ants.order[ant]) carry(world, ant, world.ants.space[ant], world.ants.cell[ant]);
    for (let ticks = 0; ticks < 5; ticks++) match.step();
  }
}

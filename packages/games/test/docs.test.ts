import { Match } from "@formicary/engine";
import { checkAnyMap } from "@formicary/mapkit";
import { Feed } from "@formicary/protocol";
import { rulesSchema } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { shippedMap } from "../../mapkit/test/shipped-maps.ts";
import { fieldsUnder, GAME_PAGES, misfits, page, rowsUnder, wordsIn } from "../../protocol/test/pages.ts";
import { findGame } from "../src/index.ts";
import { BUSY_MAP } from "./any-commands.ts";

const overWire = (value) => JSON.parse(JSON.stringify(value));
const FRAME_OBJECTS = fieldsUnder(page("frames"), "Object");

test("the rules page gives every rule with its real default", () => {
  const table = page("rules").split("## Numbers")[1];
  const documented = [...table.matchAll(/^\| `(\w+)` +\| (\S+)/gm)].map(([, name, value]) => [
    name,
    JSON.parse(value),
  ]);
  expect(Object.fromEntries(documented)).toEqual(rulesSchema.parse({}));
});

test.each(Object.keys(GAME_PAGES))("the protocol page gives the version of the rules of %s", (id) => {
  const [, now] = rowsUnder(page("protocol"), "Version", "Now").find(([what]) => what === "A game's rules");
  const { rulesVersion } = findGame(id);
  // One number while the games agree, and then a list such as "colony 2, raid 1".
  expect(now.split(", ").filter((each) => /^\d/.test(each) || each.startsWith(`${id} `))).toEqual([
    expect.stringMatching(`^(${id} )?${rulesVersion}$`),
  ]);
});

/** Lets the computer play, and gives the match every so often. */
function* moments(id: string, map, ticks: number) {
  const match = Match.start(findGame(id), { map, seed: 1 });
  while (match.tick < ticks && !match.outcome) {
    for (let step = 0; step < 50; step++) match.step();
    yield match;
  }
}

const COLONY_LAYERS = Object.fromEntries(
  rowsUnder(GAME_PAGES.colony, "Layer", "Facts").map(([layer, facts, grids, crowds]) => [
    wordsIn(layer)[0].replace("N", "0"),
    { facts: facts.split(",")[0], grids: wordsIn(grids), crowds: wordsIn(crowds) },
  ]),
);
const busyMap = (settings) => checkAnyMap({ ...BUSY_MAP, ...settings }).map;
const knockout = checkAnyMap({ game: "scentbreaker", mode: "knockout", players: [..."abc"] }).map;

test.each([
  ["colony", busyMap({ mode: "versus", timeLimit: 3 }), COLONY_LAYERS],
  ["colony", busyMap({ mode: "survival", objectives: [{ kind: "ants", amount: 900 }] }), COLONY_LAYERS],
  ["raid", shippedMap("raid"), { field: { facts: "Field", grids: ["ground"], crowds: [] } }],
  ["scentbreaker", knockout, { table: { facts: "Table", grids: [], crowds: [] } }],
  ["pillbug", shippedMap("pillbug"), { court: { facts: "Court", grids: ["bricks"], crowds: [] } }],
])("real views of %s hold just what its page says", (id, map, layers) => {
  const objects = { ...fieldsUnder(GAME_PAGES[id], "Object"), "": {} };
  const faults = new Set();
  for (const match of moments(id, map, 1500)) {
    for (const seat of [undefined, match.seats[0], match.seats.at(-1)]) {
      for (const [layer, { facts, grids, crowds }] of Object.entries(layers)) {
        const frame = overWire(
          new Feed(layer, 1, match.view(match.audience(seat), layer), match.tick).keyframe(),
        );
        expect([Object.keys(frame.grids), Object.keys(frame.crowds)]).toEqual([grids, crowds]);
        for (const fault of [
          ...misfits(FRAME_OBJECTS, "Frame", frame),
          ...misfits(objects, facts, frame.facts),
          ...misfits(objects, "list of Event", frame.events),
        ])
          faults.add(fault);
      }
    }
  }
  expect([...faults]).toEqual([]);
});

test("real answers to the colony's questions hold just what its page says", () => {
  const objects = fieldsUnder(GAME_PAGES.colony, "Object");
  const answered = new Set();
  for (const match of moments("colony", busyMap({ mode: "versus", timeLimit: 1 }), 1000)) {
    const { facts, crowds } = match.view("spectators", "nest:0");
    const questions = [
      { about: "ant", id: crowds.ants.id[0] },
      { about: "creature", id: match.view("spectators", "surface").crowds.creatures.id[0] },
      ...Object.values(facts.rooms)
        .filter(({ kind }) => kind !== "royal")
        .map(({ kind, id }) => ({ about: kind, colony: 0, room: id })),
      { about: "queen", colony: 0 },
      { about: "history", colony: 0 },
      { about: "account", player: 0, since: 0 },
      { about: "results" },
    ];
    for (const { about, ...fields } of questions) {
      const answer = match.game.inspect(match.state, "spectators", { about, ...fields });
      if (answer === null) continue;
      expect(misfits(objects, about[0].toUpperCase() + about.slice(1), overWire(answer))).toEqual([]);
      answered.add(about);
    }
  }
  expect(answered.size).toBe(findGame("colony").questionSchema.options.length);
});

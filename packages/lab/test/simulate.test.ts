import { readFileSync } from "node:fs";
import { Match } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { checkMap } from "@formicary/mapkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { shippedNames, shippedText } from "../../mapkit/test/shipped-maps.ts";
import { BrokenInvariant, readCommandFile } from "../src/index.ts";
import { simulate } from "../src/simulate.ts";

function mapOf(value: object) {
  const { map, errors } = checkMap(value);
  if (!map) throw new Error(JSON.stringify(errors));
  return map;
}

const map = mapOf({ seed: 5, colonies: [20, 60].map((x) => ({ x, y: 20 })) });
const dig = { type: "dig", colony: 0, x: 40, y: 20 } as const;
const fileOf = (...lines: object[]) =>
  readCommandFile(
    lines.map((line) => JSON.stringify(line)).join("\n"),
    map.colonies.map(({ player }) => player),
  );

test("a line is applied when its tick has been taken, wherever it stands in the file", async () => {
  const freeze = { type: "timeline", name: "movement", rate: 0 } as const;
  const match = Match.start(colonyGame, { map, seed: 5 });
  while (match.tick < 200) {
    if (match.tick === 30) expect(match.apply({ seat: "red", host: false }, dig)).toBeUndefined();
    if (match.tick === 150) expect(match.apply({ seat: undefined, host: true }, freeze)).toBeUndefined();
    match.step();
  }
  const { commands } = fileOf({ tick: 150, command: freeze }, { tick: 30, player: "red", command: dig });
  expect(await simulate({ map, ticks: 200, commands })).toMatchObject({ hash: match.hash(), refused: [] });
});

test("a refused command is listed, and changes nothing", async () => {
  const { commands } = fileOf({ tick: 3, player: "blue", command: dig });
  expect(await simulate({ map, ticks: 20, commands })).toEqual({
    ...(await simulate({ map, ticks: 20 })),
    refused: [{ line: 1, reason: expect.stringMatching(/\w/) }],
  });
});

test("a missing or unknown player is an error, told once", () => {
  const lines = [{ player: "bleu" }, { player: "bleu" }, {}].map((who) => ({
    tick: 0,
    ...who,
    command: dig,
  }));
  expect(fileOf(...lines).errors).toEqual([
    { line: 1, path: "player", message: expect.stringContaining('Did you mean "blue"') },
    { line: 3, path: "player", message: expect.stringContaining('"red", "blue"') },
  ]);
});

test("an empty command file earns a warning", () => {
  expect(fileOf()).toMatchObject({
    errors: [],
    warnings: [{ message: expect.stringContaining("no commands") }],
  });
});

test("a run ends with its outcome", async () => {
  const barren = mapOf({
    colonies: [{ x: 9, y: 9, food: 0 }],
    rules: { foodRegrowth: 0, randomFinds: false },
  });
  const { outcome, tick } = await simulate({ map: barren, ticks: 60_000, check: true });
  expect(outcome?.winners).toEqual([]);
  expect(tick).toBeLessThan(60_000);
});

test("ant-ticks add up the living ants of each tick", async () => {
  const still = mapOf({ colonies: [{ x: 9, y: 9, brood: 0 }], rules: { laying: false } });
  const living = colonyGame.population(colonyGame.create({ map: still, seed: 1 }));
  expect(living).toBeGreaterThanOrEqual(10);
  expect((await simulate({ map: still, ticks: 50, timing: true })).timing?.antTicks).toBe(50 * living);
});

test("a checked run stops at the first broken invariant", async () => {
  const check = vi.spyOn(colonyGame, "check");
  onTestFinished(() => check.mockRestore());
  check.mockReturnValueOnce(undefined).mockReturnValueOnce(undefined).mockReturnValue("Food is missing.");
  await expect(simulate({ map, ticks: 9, check: true })).rejects.toEqual(
    new BrokenInvariant("An invariant broke at tick 2: Food is missing."),
  );
});

test("a run that is told to stop sums up the game as far as it went", async () => {
  const stop = new AbortController();
  const running = simulate({ map, ticks: Number.MAX_SAFE_INTEGER }, stop.signal);
  stop.abort();
  const stopped = await running;
  expect(stopped).toEqual(await simulate({ map, ticks: stopped.tick }));
});

test("supercolony has 100,000 ants, who are bringing food home within a minute", async () => {
  const match = Match.start(colonyGame, {
    map: mapOf(JSON.parse(readFileSync("maps/supercolony.json", "utf8"))),
    seed: 1,
  });
  expect(colonyGame.summary(match.state).colonies.reduce((sum, { ants }) => sum + ants, 0)).toBe(100_000);
  const idle = () => colonyGame.summary(match.state).colonies.filter(({ delivered }) => delivered === 0);
  while (match.tick < 600 && (match.tick % 50 !== 0 || idle().length > 0)) match.step();
  expect([colonyGame.check(match.state), idle()]).toEqual([undefined, []]);
});

test.each(shippedNames("colony").filter((name) => name !== "supercolony"))(
  "every colony on %s gathers food and grows",
  async (name) => {
    const shipped = mapOf(JSON.parse(shippedText(name)));
    const start = await simulate({ map: shipped, ticks: 0 });
    const { colonies } = await simulate({ map: shipped, ticks: 1800, check: true });
    for (const { id, ants } of start.colonies) {
      expect(colonies[id].delivered).toBeGreaterThan(0);
      expect(colonies[id].ants).toBeGreaterThan(ants);
    }
  },
);

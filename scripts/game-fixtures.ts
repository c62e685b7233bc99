// A short game of each of the smaller games, stopped in the middle.
import { readFileSync } from "node:fs";
import { Run } from "@formicary/lab";
import { checkAnyMap } from "@formicary/mapkit";

interface Opening {
  map: object;
  commands: object[];
  ticks: number;
}

const shipped = (name: string): object =>
  JSON.parse(readFileSync(new URL(`../maps/${name}.json`, import.meta.url), "utf8"));

const OPENINGS: Record<string, Opening> = {
  pillbug: { map: shipped("pillbug"), commands: [{ type: "serve" }], ticks: 40 },
  raid: {
    map: shipped("raid-1"),
    commands: [
      { type: "begin", hero: "major" },
      { type: "release", troop: "raider", point: 1 },
    ],
    ticks: 80,
  },
  scentbreaker: {
    map: { game: "scentbreaker", mode: "practice" },
    commands: [
      { type: "guess", code: [0, 0, 1, 1] },
      { type: "guess", code: [2, 3, 4, 5] },
    ],
    ticks: 0,
  },
};

/** Each game's id, with its recorded run. */
export function shortGames(): [string, Run][] {
  return Object.entries(OPENINGS).map(([game, opening]) => [game, play(opening)]);
}

function play({ map: written, commands, ticks }: Opening): Run {
  const { map, errors } = checkAnyMap(written, "Fixture");
  if (!map) throw new Error(errors[0].message);
  const run = Run.start(map);
  run.record();
  const [seat] = run.match.seats;
  run.rule({ type: "cover", seat, covered: false });
  for (const command of commands) {
    const refusal = run.apply(seat, run.match.game.commandSchema.parse(command));
    if (refusal) throw new Error(refusal.message);
  }
  for (let tick = 0; tick < ticks; tick++) run.step();
  return run;
}

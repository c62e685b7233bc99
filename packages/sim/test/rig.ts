import { colonyGame } from "@formicary/games";
import { Job } from "@formicary/protocol/colony";
import { send, start, summary } from "../../../scripts/soak/runs.ts";

export { send, summary };

export const NEST = [
  "%%%%%%%%E%%%%%%%%",
  "%%%%%%%%.%%%%%%%%",
  "%SSSSS.......NNN%",
  "%SSSSS%%.%%%%NNN%",
  "%%%%%%%%.%%%%%%%%",
  "%%%%%%%QQQ%%%%%%%",
  "%%%%%%%%%%%%%%%%%",
  "%%%%%%%%%%%%%===%",
  "%%%%%%%%%%%%%=##%",
];

const STILL_WORLD = {
  foodRegrowth: 0,
  randomFinds: false,
  laying: false,
  predators: false,
  weather: false,
  truceSeconds: 0,
};

/** One colony with the autopilot off, in a world where nothing happens unless the test asks for it. */
export function colony({
  food = [],
  surface = {},
  rules = {},
  timelines = {},
  seed = 1,
  others = [],
  creatures = [],
  ...own
} = {}) {
  const size = surface.rows ? {} : { width: 48, height: 48 };
  const { stored = 60, ...rest } = own;
  const match = start(
    {
      surface: { ...size, food, ...surface },
      colonies: [
        { x: 24, y: 24, player: "red", brood: 0, food: stored, nest: { rows: NEST }, ...rest },
        ...others,
      ],
      rules: { ...STILL_WORLD, ...rules },
      timelines,
      creatures,
    },
    seed,
  );
  for (const seat of match.seats) match.apply({ seat, host: false }, { type: "autopilot", on: false });
  return match;
}

/** Plays on, checking every invariant on every tick, until the time is up or `until` says so. */
export function run(match, seconds, until = () => false) {
  for (let ticks = Math.round(seconds * 10); ticks > 0; ticks--) {
    match.step();
    const broken = colonyGame.check(match.state);
    if (broken) throw new Error(`Tick ${match.tick}: ${broken}`);
    if (until()) return true;
  }
  return false;
}

export const home = (match) => summary(match).colonies[0];

export const refusalOf = (match, command, seat = match.seats[0]) =>
  match.apply({ seat, host: true }, command)?.code;

/** Every ant as its inspector describes her, with her row. */
export function antsOf(match, job) {
  const { ants } = match.state.world;
  return Array.from({ length: ants.count }, (_, row) => ({ row, ...report(match, ants.id[row]) })).filter(
    (ant) => (job ? ant.job === job : ants.job[ant.row] !== Job.Queen),
  );
}

export const report = (match, id) => colonyGame.inspect(match.state, "spectators", { about: "ant", id });

export function groundAt(match, x, y, nest = 0) {
  const { cells, width } = match.view("spectators", `nest:${nest}`).grids.ground;
  return cells[y * width + x];
}

export const figures = (match, id = 0) => match.view("spectators", "overview").facts.colonies[id].figures;

export const events = (match, kind) =>
  match
    .view("spectators", "overview")
    .events.map(({ event }) => event)
    .filter((event) => event.kind === kind);

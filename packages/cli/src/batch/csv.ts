import { FIGURES, type FinishedRun, figuresOf } from "@formicary/lab";
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { stringify } from "csv-stringify/sync";
import { harmless } from "../terminal.ts";

type Row = (string | number)[];

const COLUMNS = ["tick", "seconds", "colony", "name", "player", ...FIGURES];

/** One row for each colony at each sample. `varied` names the rules and timelines that get a column. */
export function curvesCsv(varied: string[], runs: FinishedRun[]): Uint8Array {
  return csvOf(["map", "seed", ...varied, ...COLUMNS], runs, (run) =>
    run.samples.flatMap(({ tick, colonies }) =>
      colonies.map((figures, colony) => rowOf(varied, run, tick, colony, figures)),
    ),
  );
}

/** One row for each colony at the end of each run. */
export function coloniesCsv(varied: string[], runs: FinishedRun[]): Uint8Array {
  return csvOf(["map", "seed", ...varied, ...COLUMNS, "won", "lost", "hash"], runs, (run) => {
    const { tick, colonies, outcome, players, hash } = run.summary;
    return colonies.map((colony, place) => [
      ...rowOf(varied, run, tick, place, figuresOf(colony)),
      Number(outcome?.winners.includes(colony.player) ?? false),
      Number(players.some(({ name, lost }) => lost && name === colony.player)),
      hash,
    ]);
  });
}

function rowOf(varied: string[], run: FinishedRun, tick: number, place: number, figures: number[]): Row {
  const { map, seed, colonies } = run.summary;
  const { id, name, player } = colonies[place];
  const values = varied.map((each) => String(run.setting[each]));
  const names = [name, player].map(harmless);
  return [harmless(map), seed, ...values, tick, tick / TICKS_PER_SECOND, id, ...names, ...figures];
}

/** A run at a time, because the whole may be longer than a string can be. */
function csvOf(header: Row, runs: FinishedRun[], rowsOf: (run: FinishedRun) => Row[]): Uint8Array {
  // Some spreadsheets split at a semicolon, and what followed it could then be a formula.
  const bytesOf = (rows: Row[]): Buffer =>
    Buffer.from(stringify(rows, { escape_formulas: true, quoted_match: ";" }));
  return Buffer.concat([bytesOf([header]), ...runs.map((run) => bytesOf(rowsOf(run)))]);
}

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FinishedRun, Sample } from "@formicary/lab";
import { expect, onTestFinished, test, vi } from "vitest";
import { valuesAt } from "../src/batch/report/charts.ts";
import { deviation, pairedChange, quantile } from "../src/batch/statistics.ts";
import { BIN, formicary } from "./formicary.ts";

const PLOT = { name: "Plot", surface: { width: 32, height: 32 }, colonies: [{ x: 9, y: 9 }] };

/** A folder that lasts for several commands. */
function desk(map: object = PLOT) {
  const cwd = mkdtempSync(join(tmpdir(), "formicary-batch-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name: string, content: object) => writeFileSync(join(cwd, name), JSON.stringify(content));
  write("plot.json", map);
  return {
    cwd,
    write,
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    run: (args: string) => spawnSync(process.execPath, [BIN, ...args.split(" ")], { cwd, encoding: "utf8" }),
  };
}

test("a batch equals the single runs, at any worker count", () => {
  const { run, read } = desk();
  const batch = (workers: number) =>
    run(`batch plot.json --seeds 4..6 --minutes 0.5 --json --workers ${workers} --out by${workers}`);
  const singles = [4, 5, 6].map((seed) =>
    JSON.parse(run(`simulate plot.json --seed ${seed} --minutes 0.5 --json --csv ${seed}.csv`).stdout),
  );
  for (const { status, stdout } of [batch(1), batch(3)])
    expect([status, JSON.parse(stdout)]).toEqual([0, singles]);
  expect(JSON.parse(read("by1/summaries.json"))).toEqual(singles);
  for (const file of ["summaries.json", "colonies.csv", "curves.csv", "report.html"])
    expect(read(`by3/${file}`)).toBe(read(`by1/${file}`));
  const rowsOf = (file: string) => read(file).replace(/.*\n/, "");
  expect(read("by1/curves.csv")).toBe(read("4.csv") + rowsOf("5.csv") + rowsOf("6.csv"));
});

test("--vary plays every combination, each as if the map's file had been edited", () => {
  const { run, write, read } = desk();
  const flags = "--seeds 1..2 --minutes 0.2 --vary food-regrowth=0.5,0 --vary hunger=1,2 --json --out out";
  const summaries = JSON.parse(run(`batch plot.json ${flags}`).stdout);
  expect(
    summaries
      .map(({ seed, varied }: { seed: number; varied: object }) => `${seed} ${Object.values(varied)}`)
      .join("; "),
  ).toBe("1 0.5,1; 1 0.5,2; 1 0,1; 1 0,2; 2 0.5,1; 2 0.5,2; 2 0,1; 2 0,2");
  write("edited.json", { ...PLOT, rules: { foodRegrowth: 0 } });
  const single = JSON.parse(
    run("simulate edited.json --seed 2 --minutes 0.2 --timeline hunger=2 --json").stdout,
  );
  expect(summaries[7]).toEqual({ ...single, varied: { foodRegrowth: 0, hunger: 2 } });
  const rows = read("out/colonies.csv").trim().split("\n");
  const last = Object.fromEntries(rows[0].split(",").map((column, at) => [column, rows[8].split(",")[at]]));
  const { ants, stored } = single.colonies[0];
  expect(last).toMatchObject({ hunger: "2", ants: `${ants}`, stored: `${stored}`, hash: single.hash });
});

test("more seeds reuse the finished runs, and another length or map never mixes with them", () => {
  const { cwd, run, read, write } = desk();
  run("batch plot.json --seeds 1..2 --minutes 0.1");
  const out = join("batches", readdirSync(join(cwd, "batches"))[0]);
  expect(run("batch plot.json --seeds 1..3 --minutes 0.1").stderr).toContain(
    `Found 2 of 3 runs already played in ${out}`,
  );
  const journal = read(`${out}/journal.jsonl`);
  expect(journal.split("\n")).toHaveLength(4);

  const longer = run(`batch plot.json --seeds 1..3 --minutes 0.2 --out ${out}`);
  expect([longer.status, longer.stderr]).toEqual([2, expect.stringContaining("another length")]);
  write("plot.json", { ...PLOT, rules: { load: 5 } });
  const edited = run(`batch plot.json --seeds 1..3 --minutes 0.1 --out ${out}`);
  expect([edited.status, edited.stderr]).toEqual([2, expect.stringContaining("another version of the map")]);
  expect(run("batch plot.json --seeds 1 --minutes 0.1").status).toBe(0);
  expect(read(`${out}/journal.jsonl`)).toBe(journal);
});

test.each([
  ["SIGINT", 1],
  ["SIGKILL", null],
] as const)("after %s it goes on from its finished runs", async (signal, status) => {
  const { cwd, run, read } = desk();
  const args = (seeds: string) =>
    `batch plot.json --seeds ${seeds} --minutes 0.2 --workers 1 --out out --json`;
  const child = spawn(process.execPath, [BIN, ...args("1..10000").split(" ")], { cwd, stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  await vi.waitFor(() => expect(read("out/journal.jsonl").split("\n").length).toBeGreaterThan(3), 20_000);
  child.kill(signal);
  expect((await once(child, "close"))[0]).toBe(status);
  expect(existsSync(join(cwd, "out/report.html"))).toBe(signal === "SIGINT");

  const begun = read("out/journal.jsonl").split("\n").length - 1;
  const { stdout, stderr } = run(args(`1..${begun + 1}`));
  expect(Number(stderr.match(/Found (\d+)/)?.[1])).toBeGreaterThanOrEqual(begun - 1);
  expect(JSON.parse(stdout).map(({ seed }: { seed: number }) => seed)).toEqual(
    Array.from({ length: begun + 1 }, (_, place) => place + 1),
  );
});

test("a folder takes one batch at a time", async () => {
  const { cwd, run, read } = desk();
  const args = (seeds: string) => `batch plot.json --seeds ${seeds} --minutes 0.1 --workers 1 --out out`;
  const first = spawn(process.execPath, [BIN, ...args("1..10000").split(" ")], { cwd, stdio: "ignore" });
  onTestFinished(() => void first.kill("SIGKILL"));
  await vi.waitFor(() => read("out/journal.jsonl"), 60_000);
  // Held still, so that it neither finishes nor takes a core.
  first.kill("SIGSTOP");
  const second = run(args("20000"));
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("Another batch is using")]);
  expect(read("out/journal.jsonl")).not.toContain('"seed":20000');
});

test("a folder that cannot be locked is bad input", () => {
  expect(
    formicary("batch meadow --seeds 1 --minutes 0 --out .", { ".formicary-lock": "mine".repeat(99) }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^\.: error: It cannot be locked: [^\n]+\n$/),
  });
});

test("rivals are told apart, and each is compared with itself under the first setting", () => {
  const colonies = [
    { x: 4, y: 4, player: "ada", ants: { explorer: 3 } },
    { x: 26, y: 26, player: "bo", ants: { explorer: 20 } },
    { x: 26, y: 4, player: "ada", ants: { explorer: 4 } },
  ];
  const { run, read } = desk({ ...PLOT, colonies });
  const { stdout } = run("batch plot.json --seeds 1 --minutes 0.01 --vary scent=on,off --out out");
  const ends = ["scent=true: ada", "scent=true: bo", "scent=false: ada", "scent=false: bo"].map(
    (name) => `${name} ends at ${name.endsWith("ada") ? 7 : 20}`,
  );
  const report = read("out/report.html");
  expect(report).toContain(`Ants over time. ${ends.join("; ")}.`);
  expect(report).toMatch(/scent=false: bo<\/span><\/th><td>1<\/td><td><b>20<\/b><small>\+0</);
  expect(stdout).toMatch(/scent=true: ada\n +7 .*\nscent=true: bo\n +20 /);
});

test("names stay text in the CSV, the report and the terminal", () => {
  const colonies = [{ x: 9, y: 9, name: "=1+1", player: "@<b>\u001b[2J" }];
  const { run, read } = desk({ ...PLOT, name: "=<script>\u001b[31m", colonies });
  const batch = run("batch plot.json --seeds 1 --minutes 0.1 --out out");
  const single = run("simulate plot.json --minutes 0.1 --csv one.csv");
  const tables = ["out/curves.csv", "out/colonies.csv", "one.csv"].map(read);
  const report = read("out/report.html");
  for (const table of tables) expect(table).toMatch(/\n'=<script>\\u001b\[31m,.*,'=1\+1,'@<b>\\u001b\[2J,/);
  expect(report).toContain("<h1>=&#60;script&#62;\\u001b[31m</h1>");
  expect(report).not.toMatch(/<script|@<b>|src=|href=|NaN/);
  expect([batch.stdout, batch.stderr, single.stdout, report, ...tables].join()).not.toContain("\u001b");
});

const BATCH = "batch meadow --seeds 1..2 --minutes 1";

test.each([
  [`${BATCH} --vary hungr=1,2`, /Did you mean "hunger"/],
  [`${BATCH} --vary load=1,,2`, /NAME=V1,V2/],
  [`${BATCH} --vary hunger=1,9`, /With hunger=9: timelines.hunger: .*8/],
  [`${BATCH} --vary scent=on,true`, /scent=true comes up twice/],
  [`${BATCH} --vary load=1 --vary load=2`, /load is varied twice/],
  [`${BATCH} --seeds 1..6000 --vary load=1,2`, /12000 runs, past the limit of 10000/],
  [`${BATCH} --out .`, /report.html: error: This file would be replaced/],
  [`${BATCH} --out report.html`, /A file is in the way/],
  ["batch medow --seeds 1 --minutes 1", /Did you mean "meadow"/],
  ["simulate meadow --ticks 1 --save a --csv ./a", /Give --csv a file of its own/],
])("`%s` is bad input", (args, message) => {
  const { status, stdout, stderr } = formicary(args, { "report.html": "mine" });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});

test("a game that ended early keeps its last figures to the end of a chart", () => {
  const samples = [0, 50, 100, 130].map((tick) => ({ tick, colonies: [[tick + 1]] }));
  const measure = { title: "", of: ({ colonies }: Sample) => colonies[0][0] };
  expect(valuesAt([0, 100, 200, 300], measure, { samples } as FinishedRun)).toEqual([1, 101, 131, 131]);
});

test("the spread is a sample's, and a change is taken seed by seed", () => {
  expect([deviation([1, 3, 5]), deviation([1]), quantile([30, 0, 10], 0.75)]).toEqual([2, undefined, 20]);
  const runs = (lengths: Record<number, number>) =>
    Object.entries(lengths).map(([seed, tick]) => ({ seed: Number(seed), summary: { tick } }) as FinishedRun);
  const paired = pairedChange(
    runs({ 1: 100, 2: 500 }),
    runs({ 1: 101, 2: 503, 3: 9 }),
    (run) => run.summary.tick,
  );
  expect(paired).toEqual({ change: 2, error: 1 });
});

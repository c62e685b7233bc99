// Times `map check` and `map import`, built: on files past each limit, and on ever larger ones within them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../soak/runs.ts";
import { EXCESSES, type Excess, GROWTHS } from "./kit/reading-inputs.ts";
import { TILED_EXCESSES } from "./kit/tiled-inputs.ts";

const ROUNDS = Number(process.env.FORMICARY_RUNS ?? 3);
const BOUND = { ms: 1000, megabytes: 200 };
/** Four times the size may cost this many times as much. Quadratic work would cost 16. */
const MOST_GROWTH = 8;
/** Below this, a difference in time is noise. */
const NOISE_MS = 100;
const TELL_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Cost {
  wallMs: number;
  cpuMs: number;
  megabytes: number;
  status: number | null;
  errors: string;
}

const folder = mkdtempSync(join(tmpdir(), "formicary-"));
const file = join(folder, "map.json");

type Manner = Pick<Excess, "piped" | "command">;

function runOnce({ piped, command = "check" }: Manner): Cost {
  // Started straight from here, the command would inherit this process's peak memory as its own.
  const run = `"$0" --import "$1" bin/formicary.js map ${command}`;
  const script = piped ? `cat "$2" | ${run} /dev/stdin` : `${run} "$2"; exit $?`;
  const before = performance.now();
  const { status, output } = spawnSync("sh", ["-c", script, process.execPath, TELL_USAGE, file], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const wallMs = performance.now() - before;
  const errors = String(output[2]);
  if (!output[3]?.length) throw new Error(`The command did not finish. ${errors}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  const cpuMs = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { wallMs, cpuMs, megabytes: (usage.maxRSS * 1024) / 1e6, status, errors };
}

/** The median times and the highest peak. */
function measure(text: string | Uint8Array, manner: Manner = {}): Cost {
  writeFileSync(file, text);
  const costs = Array.from({ length: ROUNDS }, () => runOnce(manner));
  return {
    ...costs[0],
    wallMs: median(costs.map(({ wallMs }) => wallMs)),
    cpuMs: median(costs.map(({ cpuMs }) => cpuMs)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
}

/** Also gives the CPU time as a multiple of `least`, which a slow or busy machine stretches alike. */
function print(what: string, { wallMs, cpuMs, megabytes }: Cost, least: Cost, miss?: string): void {
  const [wall, cpu, peak] = [wallMs, cpuMs, megabytes].map((figure) => figure.toFixed(0).padStart(5));
  const size = (statSync(file).size / 2 ** 20).toFixed(1).padStart(5);
  const ratio = (cpuMs / least.cpuMs).toFixed(1).padStart(4);
  console.log(
    `${what.padEnd(42)}${size} MB file ${wall} ms ${cpu} ms CPU ${ratio}x ${peak} MB peak  ${miss ?? ""}`,
  );
  if (miss) process.exitCode = 1;
}

try {
  const least = measure('{ "colonies": [{ "x": 1, "y": 1 }] }');
  if (least.status !== 0) throw new Error(`Run \`npm run build\` first. ${least.errors}`);
  print("The smallest map", least, least);

  console.log("\nPast a limit");
  for (const { what, names, text, ...manner } of [...EXCESSES, ...TILED_EXCESSES]) {
    const cost = measure(text(), manner);
    const isRefused = cost.status === 2 && cost.errors.includes(names);
    // Other work on the machine stretches the wall time, and the compiler's threads swell the CPU time.
    const isCheap = Math.min(cost.wallMs, cost.cpuMs) <= BOUND.ms && cost.megabytes <= BOUND.megabytes;
    if (isRefused) print(what, cost, least, isCheap ? undefined : "PAST THE BOUND");
    else print(what, cost, least, `NO REFUSAL THAT NAMES THE ${names.toUpperCase()}`);
  }

  console.log("\nWithin the limits");
  for (const [what, text] of Object.entries(GROWTHS)) {
    let earlierMs = Number.POSITIVE_INFINITY;
    for (const scale of [1, 4, 16]) {
      const cost = measure(text(scale));
      const ownMs = Math.max(NOISE_MS, cost.cpuMs - least.cpuMs);
      const isAsMeant = cost.status === (/errors/i.test(what) ? 2 : 0);
      const growth = ownMs > MOST_GROWTH * earlierMs ? "GROWS FASTER THAN THE SIZE" : undefined;
      print(
        `${what}, ${scale}x`,
        cost,
        least,
        isAsMeant ? growth : `WRONG ANSWER: ${cost.errors.slice(0, 200)}`,
      );
      earlierMs = ownMs;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

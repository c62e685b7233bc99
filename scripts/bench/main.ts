// Builds each benchmark as the server is built, and runs it in a process of its own.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { build } from "esbuild";
import { serverBuild } from "../server-build.js";

/** Two folders deep, as the sources are, so that their relative paths hold. */
const FOLDER = "node_modules/.bench";

interface Benchmark {
  /** It is kept to one core, the garbage collector's helpers included. */
  oneCore?: boolean;
  /** It runs only when named. */
  onRequest?: boolean;
}

const BENCHMARKS: Record<string, Benchmark> = {
  tick: { oneCore: true },
  supercolony: { oneCore: true },
  hours: { oneCore: true },
  frames: { oneCore: true },
  traffic: {},
  fog: { oneCore: true },
  matches: {},
  giant: {},
  spectators: {},
  drawing: {},
  visit: {},
  reading: {},
  storing: {},
  uploading: {},
  batch: {},
  cluster: {},
  takeover: {},
  pillbug: {},
  scentbreaker: { oneCore: true },
  seeking: { onRequest: true },
};

const asked = process.argv.slice(2);
const names = asked.filter((word) => Object.hasOwn(BENCHMARKS, word));
const rest = asked.filter((word) => !names.includes(word));
if (names.length === 0 && rest.length > 0) {
  console.error(`There is no benchmark "${rest[0]}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const canPin = spawnSync("taskset", ["-c", "0", "true"]).status === 0;
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);

for (const name of names.length > 0
  ? names
  : Object.keys(BENCHMARKS).filter((each) => !BENCHMARKS[each].onRequest)) {
  const { oneCore } = BENCHMARKS[name];
  await build({
    ...serverBuild,
    entryPoints: [`scripts/bench/${name}.ts`],
    outdir: FOLDER,
    outExtension: { ".js": ".mjs" },
    external: Object.keys({ ...dependencies, ...devDependencies }),
  });
  console.log(`\n${name}${oneCore && !canPin ? " (not kept to one core: there is no taskset)" : ""}`);
  const node = [process.execPath, "--expose-gc", `${FOLDER}/${name}.mjs`, ...rest];
  const [command, ...words] = oneCore && canPin ? ["taskset", "-c", "0", ...node] : node;
  if (spawnSync(command, words, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

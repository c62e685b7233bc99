import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const AGENTSCRIPT = "agentscript@0.10.27";

interface AntsModel {
  population: number;
  ticks: number;
  setup(): void;
  step(): void;
}

/** Its ants model, with every ant let out. It is under the GPL, so it is fetched for the run and never kept. */
export async function antsModel(population: number): Promise<AntsModel> {
  const folder = mkdtempSync(join(tmpdir(), "formicary-"));
  try {
    const run = (command: string, ...words: string[]): string =>
      execFileSync(command, words, { cwd: folder, encoding: "utf8" }).trim();
    run("tar", "-xzf", run("npm", "pack", "--silent", AGENTSCRIPT));
    const source = (path: string): string => readFileSync(join(folder, "package", path), "utf8");
    // The model imports by paths that only its own web site has.
    const model = source("models/AntsModel.js").replace(/^import .*$/gm, "");
    writeFileSync(join(folder, "library.mjs"), source("dist/agentscript.js"));
    writeFileSync(join(folder, "model.mjs"), `import { World, Model, util } from "./library.mjs";${model}`);
    // It makes a canvas on loading, and never draws on it here.
    Reflect.set(globalThis, "OffscreenCanvas", blankCanvas);
    const { default: Ants } = await import(pathToFileURL(join(folder, "model.mjs")).href);
    const ants: AntsModel = Object.assign(new Ants(), { population });
    ants.setup();
    // It lets out one ant a tick, and those who wait would count as steps.
    ants.ticks = population;
    return ants;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function blankCanvas(): object {
  return { getContext: () => new Proxy({}, { get: () => () => ({ data: [0, 0, 0, 0] }) }) };
}

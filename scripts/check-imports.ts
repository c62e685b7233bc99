// Holds the packages under the current folder to the rules in `.dependency-cruiser.js`.
import { existsSync, readdirSync } from "node:fs";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import config from "../.dependency-cruiser.js";

const { forbidden = [], options } = config;
const sources = readdirSync("packages")
  .map((name) => `packages/${name}/src`)
  .filter((folder) => existsSync(folder));

const { output } = await cruise(
  sources,
  { ...options, validate: true, ruleSet: { forbidden } },
  options?.enhancedResolveOptions,
);
const { totalCruised, violations } = (output as ICruiseResult).summary;

for (const { from, to, rule, cycle } of violations) {
  const chain = [from, ...(cycle?.map(({ name }) => name) ?? [to])].join(" -> ");
  console.error(`${rule.name}: ${chain}\n  ${forbidden.find(({ name }) => name === rule.name)?.comment}`);
}
// With a TypeScript that it does not support, dependency-cruiser reads nothing and finds no fault.
if (totalCruised === 0) console.error("No module was read, so nothing was checked.");

console.log(`Checked ${totalCruised} modules, and found ${violations.length} forbidden imports.`);
process.exitCode = totalCruised === 0 || violations.length > 0 ? 1 : 0;

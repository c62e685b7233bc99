// Installs and builds whatever is stale, so that `npm start` and `npm test` work alone on a fresh clone.
// It runs before anything is installed, so it is JavaScript and imports only from Node.
import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
/** Everything goes to standard error, because `npm pack --json` and the like own standard output. */
const quietly = { cwd: root, stdio: [0, 2, 2] };

/**
 * Does the work unless the stamp shows that it was done for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function unlessFresh(stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  work();
  writeFileSync(path, digest);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && name !== "test")
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name),
    )
    .sort();
}

// An installed package has no sources, and is built already.
if (existsSync(join(root, "packages"))) {
  unlessFresh("node_modules/.formicary-stamp", ["package-lock.json"], () => {
    // The last two undo what a global install or a dry run of `npm pack` would pass down.
    execSync(
      "npm ci --ignore-scripts --include=dev --no-audit --no-fund --global=false --dry-run=false",
      quietly,
    );
  });
  const inputs = ["package.json", "package-lock.json", ...sourcesIn("scripts"), ...sourcesIn("packages")];
  unlessFresh("dist/.stamp", inputs, () => execFileSync(process.execPath, ["scripts/build.js"], quietly));
  // Only a package needs its declarations, and they would add seconds to `npm start`.
  if (process.env.npm_lifecycle_event === "prepare") {
    unlessFresh("dist/.types-stamp", inputs, () =>
      execFileSync(process.execPath, ["scripts/build-types.js"], quietly),
    );
  }
}

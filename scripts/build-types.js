// Writes the declarations of `formicary/sdk` and `formicary/sim` into `dist/types`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";

const TYPES = "dist/types";

/**
 * The workspaces are not installed with the package, so their names must become paths.
 * @param {string} file
 * @param {string} name
 * @param {string} [part]
 */
function pathTo(file, name, part = "") {
  const { exports } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  const target = join(TYPES, name, typeof exports === "string" ? exports : exports[`.${part}`]);
  return `./${relative(dirname(file), target).replaceAll(sep, posix.sep)}`;
}

rmSync(TYPES, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"], {
  stdio: "inherit",
});
for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".d.ts")) continue;
  const file = join(TYPES, name);
  const text = readFileSync(file, "utf8")
    .replace(/"@formicary\/(\w+)(\/\w+)?"/g, (_, workspace, part) => `"${pathTo(file, workspace, part)}"`)
    .replace(/("\.\.?\/[^"]*)\.ts"/g, '$1.js"');
  writeFileSync(file, text);
}

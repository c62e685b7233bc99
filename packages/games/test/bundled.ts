import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** Otherwise a file that finds others beside itself would look beside the bundle. */
const ownAddresses = {
  name: "own-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    })),
};

/**
 * The exports of some source files, named from the repository's root, bundled as the release is. Vitest reaches every
 * import through a getter, which makes a long game several times slower.
 */
export async function bundled(...files: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "formicary-bundle-"));
  const outfile = join(folder, "bundle.cjs");
  const contents = files.map((file) => `export * from "./${file}";`).join("\n");
  try {
    const stdin = { contents, resolveDir: ROOT };
    await build({ stdin, outfile, bundle: true, platform: "node", plugins: [ownAddresses] });
    return createRequire(import.meta.url)(outfile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

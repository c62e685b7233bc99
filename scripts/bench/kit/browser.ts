import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { buildSync } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";

export const WINDOW = { width: 1440, height: 900 };
const FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-sync", "--no-proxy-server"];

const [PROBE] = buildSync({
  entryPoints: ["packages/client/bench/probe.ts"],
  bundle: true,
  write: false,
  globalName: "probe",
}).outputFiles;

/** Chromium without a GPU. */
export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.FORMICARY_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Install Chromium, or set FORMICARY_CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** A page with an empty cache, no storage and the `probe`, for as long as `use` takes. */
export async function withPage<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: WINDOW });
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.addInitScript(`${PROBE.text}; window.probe = probe;`);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Calls a function of `packages/client/bench/probe.ts` in a page. */
export function probe<Result>(page: Page, name: string, ...given: unknown[]): Promise<Result> {
  return page.evaluate(`probe.${name}(...${JSON.stringify(given)})`);
}

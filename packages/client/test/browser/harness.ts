import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command, Layers } from "@formicary/protocol/colony";
import { connect } from "@formicary/sdk";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

const COMMAND = fileURLToPath(new URL("../../../../bin/formicary.js", import.meta.url));
const MISSING =
  "Install Chromium (on Debian, `apt install chromium`), or set FORMICARY_CHROMIUM to its path.";
/** The browser takes this name to mean 127.0.0.1, but does not trust it as it trusts that address. */
export const OTHER_HOST = "anthill.test";
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`,
];
/** A guard against hangs, and no measure of speed. */
const PATIENCE_MS = 60_000;

const executablePath = (
  process.env.FORMICARY_CHROMIUM
    ? [process.env.FORMICARY_CHROMIUM]
    : (process.env.PATH ?? "")
        .split(delimiter)
        .flatMap((folder) =>
          ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
        )
).find((path) => existsSync(path));

let browser: Browser;

/** A suite with a browser. Without Chromium it is skipped, or fails if FORMICARY_NO_SKIP is set. */
export function describeInBrowser(name: string, suite: () => void) {
  describe(name, () => {
    if (!executablePath) {
      it("needs Chromium", ({ skip }) => {
        if (process.env.FORMICARY_NO_SKIP) throw new Error(MISSING);
        console.warn(`Skipped "${name}". ${MISSING}`);
        skip(MISSING);
      });
      return;
    }
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** The built server, on a free loopback port, until the test ends. */
export async function serve(...flags: string[]) {
  const data = mkdtempSync(join(tmpdir(), "formicary-"));
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--data", data, ...flags]);
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
  };
  onTestFinished(async () => {
    await stop();
    rmSync(data, { recursive: true, force: true });
  });

  let log = "";
  let printed = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (text) => {
      printed += text;
      const address = /http:\/\/[\d.:]+/.exec(String(text));
      if (address) resolve(address[0]);
    });
    exited.then(() => reject(new Error(`The server stopped:\n${log}`)));
  });
  return { url, stop, printed: () => printed };
}

/** A new visitor, with storage of their own. The test fails if their page logs an error that is not `expected`. */
export async function visit(url: string, options: BrowserContextOptions & { expected?: RegExp } = {}) {
  const { expected, ...device } = options;
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  // With no GPU, sixty pictures a second would take a core from the server and the other tests.
  await context.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 120);
    window.cancelAnimationFrame = (request) => window.clearTimeout(request);
  });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** A second pair of eyes on the server's state, in the first colony's nest and on the surface. */
export async function spectate(url: string, match?: string) {
  const connection = await connect<Layers, Command>({ url, match });
  onTestFinished(() => connection.close());
  await connection.watch(["overview", "surface", "nest:0"]);
  const view = <Layer extends keyof Layers & string>(layer: Layer) => connection.view(layer) as Layers[Layer];
  return { connection, view };
}

export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

/** Forced only if it is marked unavailable, which Playwright would wait out: a forced click misses a button that moves. */
export async function press(page: Page, name: string | RegExp) {
  const target = button(page, name).first();
  await target.click({ force: await target.isDisabled() });
}

export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

export async function takeControl(page: Page) {
  await press(page, "Take control");
  await button(page, "Invite").waitFor();
}

/** A point of a view, by fractions of its size, from the window's corner. */
export async function pointIn(page: Page, space: "surface" | "nest", across: number, down: number) {
  const box = await page.locator(`.${space} canvas`).boundingBox();
  if (!box) throw new Error(`The ${space} is not on the page`);
  return { x: Math.round(box.x + box.width * across), y: Math.round(box.y + box.height * down) };
}

export async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** The mean brightness, from 0 to 255, of a few pixels of the canvas under a point. */
export function brightnessAt(page: Page, point: { x: number; y: number }) {
  return page.evaluate(({ x, y }) => {
    const canvas = document.elementFromPoint(x, y) as HTMLCanvasElement;
    const box = canvas.getBoundingClientRect();
    const density = canvas.width / box.width;
    const sample = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    sample.drawImage(canvas, (x - box.x - 1) * density, (y - box.y - 1) * density, 3, 3, 0, 0, 1, 1);
    const [red, green, blue] = sample.getImageData(0, 0, 1, 1).data;
    return (red + green + blue) / 3;
  }, point);
}

/** Opens a game's part of the menu. */
export async function openGame(page: Page, title: string) {
  await press(page, "Formicary menu");
  await page.getByRole("tab", { name: "More games" }).click();
  await press(page, new RegExp(`^${title} `));
}

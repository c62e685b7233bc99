// Times seeks in Chromium, from a click on the scrubber until both views have drawn that moment.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uploadReplay } from "@formicary/sdk";
import { chromium, type Page } from "playwright-core";
import { median } from "../soak/runs.ts";

const SEEKS = 40;
/** A task queued from an animation frame runs once that frame has been drawn. */
const STOPWATCH = `new Promise((done) => addEventListener("pointerdown", ({ timeStamp }) => {
  const bar = document.querySelector(".transport");
  const observer = new MutationObserver(() => {
    if (bar.getAttribute("aria-busy") === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
  });
  observer.observe(bar, { attributeFilter: ["aria-busy"] });
}, { once: true, capture: true }))`;

async function timeSeeks(page: Page): Promise<number[]> {
  await page.getByRole("button", { name: "Pause" }).click();
  const track = await page.getByRole("slider", { name: "Time" }).boundingBox();
  if (!track) throw new Error("The page has no scrubber");
  const times: number[] = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    const time = page.evaluate<number>(STOPWATCH);
    await page.waitForTimeout(500);
    await page.mouse.click(track.x + track.width * ((seek * 0.381966) % 1), track.y + track.height / 2);
    times.push(await time);
  }
  return times;
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a recording: npm run bench -- seeking FILE");
const data = mkdtempSync(join(tmpdir(), "formicary-"));
const browser = await chromium.launch({
  executablePath: process.env.FORMICARY_CHROMIUM ?? "/usr/bin/chromium",
  args: ["--no-proxy-server"],
});
const server = spawn(process.execPath, ["bin/formicary.js", "serve", "--port", "0", "--data", data]);
try {
  let url: string | undefined;
  while (!url) url = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, "data")))?.[0];
  const { id } = await uploadReplay(readFileSync(file), url, { key: crypto.randomUUID() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${url}/r/${id}`);
  const times = await timeSeeks(page);
  console.log(
    `${SEEKS} seeks: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`,
  );
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true, force: true });
}

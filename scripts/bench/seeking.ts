// Times seeks in Chromium, from a click on the scrubber until both views have drawn that moment.
import { readFileSync } from "node:fs";
import { uploadReplay } from "@formicary/sdk";
import type { Page } from "playwright-core";
import { launch, withPage } from "./kit/browser.ts";
import { note, percentile, whole } from "./kit/figures.ts";
import { withServer } from "./kit/serving.ts";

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
const browser = await launch();
await withServer({}, async ({ url }) => {
  const { id } = await uploadReplay(readFileSync(file), url, { key: crypto.randomUUID() });
  const times = await withPage(browser, async (page) => {
    await page.goto(`${url}/r/${id}`);
    return timeSeeks(page);
  });
  note(`${SEEKS} seeks: median ${whole(percentile(times, 50))} ms, worst ${whole(Math.max(...times))} ms`);
}).finally(() => browser.close());

import { createMatch } from "@formicary/sdk";
import { it } from "vitest";
import {
  brightnessAt,
  describeInBrowser,
  eventually,
  pointIn,
  serve,
  takeControl,
  visit,
} from "../browser/harness.ts";

/** Bare earth at a frozen dawn, where nothing changes the picture unless a test does. */
const STILL = {
  surface: { width: 96, height: 96 },
  colonies: [{ x: 48, y: 48, ants: { explorer: 1 } }],
  timelines: { daylight: 0, movement: 0, hunger: 0 },
};

describeInBrowser("the stage", () => {
  it("dims the ground under each overlay, and restores it, on a dense screen with reduced motion", async () => {
    const { url } = await serve();
    const { id } = await createMatch({ map: STILL }, url);
    const page = await visit(`${url}/m/${id}`, { deviceScaleFactor: 2, reducedMotion: "reduce" });
    await takeControl(page);
    const point = await pointIn(page, "surface", 0.8, 0.35);
    await eventually(() => brightnessAt(page, point)).toBeGreaterThan(60);
    const plain = await brightnessAt(page, point);
    const dimming = async () => (await brightnessAt(page, point)) / plain;

    for (const [least, most] of [
      [0.4, 0.68],
      [0.4, 0.68],
      [0.68, 0.88],
      [0.88, 1.12],
    ]) {
      await page.keyboard.press("v");
      await eventually(dimming).toSatisfy((share: number) => share > least && share < most);
    }
  });
});

import { createMatch } from "@formicary/sdk";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { expectAccessible } from "./hands.ts";
import {
  button,
  describeInBrowser,
  eventually,
  pointIn,
  press,
  sees,
  serve,
  spectate,
  takeControl,
  visit,
} from "./harness.ts";

const CALM = { predators: false, weather: false, randomFinds: false };
const STILL = { daylight: 0, movement: 0, action: 0, hunger: 0 };

/** A page in control of a new match on this map. */
async function playOn(map: Record<string, unknown>) {
  const { url } = await serve();
  const created = await createMatch({ map }, url);
  const page = await visit(created.url);
  await takeControl(page);
  return { page, url };
}

/** From the open menu. */
async function openMap(page: Page, map: object) {
  const before = page.url();
  const file = { name: "next.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(map)) };
  await page.getByLabel("Open a map file").setInputFiles(file);
  await page.waitForURL((address) => address.href !== before);
}

async function runFlatOut(page: Page) {
  await button(page, "Invite").waitFor();
  await press(page, /^Timelines/);
  await press(page, "64×");
}

const card = (page: Page, name: string) => page.getByRole("region", { name });
const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });

/** How far a label's nearest edge is from the middle of its view, in pixels. Its width depends on the font. */
async function offCentre(page: Page, space: "surface" | "nest", text: string) {
  const label = await page.locator(`.${space} .labels`).getByText(text).boundingBox();
  const middle = await pointIn(page, space, 0.5, 0.5);
  if (!label) return Number.POSITIVE_INFINITY;
  const gap = (at: number, from: number, length: number) => Math.max(from - at, at - from - length, 0);
  return Math.hypot(gap(middle.x, label.x, label.width), gap(middle.y, label.y, label.height));
}

describeInBrowser("what the page tells", () => {
  it("inspects, finds its way by minimap and alert, and keeps quiet until asked", async () => {
    const shaft = Array(60).fill("%%.%%%%%");
    const { page } = await playOn({
      surface: { width: 200, height: 200 },
      colonies: [
        { name: "Home", player: "ada", x: 60, y: 60 },
        {
          name: "<i>Far</i>",
          player: "ada",
          x: 140,
          y: 140,
          food: 0,
          nest: { rows: ["%%E%%%%%", "QQ.NN%%%", ...shaft, "%%.SS%%%", ...shaft] },
        },
      ],
      creatures: [{ kind: "beetle", x: 100, y: 120 }],
      timelines: STILL,
      rules: CALM,
    });

    await press(page, "Queen");
    await eventually(() => card(page, "Queen").textContent()).toMatch(/generation 1.*Next generation/);
    await press(page, /^Nursery \d/);
    await eventually(() => card(page, "Nursery").textContent()).toMatch(/Brood.*4 \/ \d+/);

    await page.locator(".minimap summary").click();
    const minimap = page.getByLabel("A map of the whole surface");
    const { width = 0 } = (await minimap.boundingBox()) ?? {};
    await minimap.click({ position: { x: (width * 100.5) / 200, y: (width * 120.5) / 200 } });
    const middle = await pointIn(page, "surface", 0.5, 0.5);
    await eventually(async () => {
      await page.mouse.click(middle.x, middle.y);
      return page.getByRole("region", { name: "Creature" }).allTextContents();
    }).toEqual([expect.stringMatching(/Beetle.*Health/)]);

    await press(page, "Colony: Home. Another nest needs attention");
    await button(page, /<i>Far<\/i>: There is no food in store/)
      .nth(1)
      .waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("list", { name: "Alerts" }).getByText("There is no food in store").click();
    await button(page, /^Colony: <i>Far<\/i>/).waitFor();
    await eventually(() => offCentre(page, "nest", "Store")).toBeLessThan(30);

    await page.keyboard.press("v");
    await page.keyboard.press("v");
    await page.getByRole("list", { name: "Key to the jobs overlay" }).waitFor();
    const pressed = (name: string) => button(page, name).getAttribute("aria-pressed");
    expect([await pressed("Show scent"), await pressed("Show jobs")]).toEqual(["false", "true"]);

    await page.addInitScript(() => {
      const made: AudioContext[] = [];
      Object.assign(window, { made });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          made.push(this);
        }
      };
    });
    const contexts = () => page.evaluate<string[]>("made.map(({ state }) => state)");
    await page.reload();
    await press(page, "Show plans");
    expect([await pressed("Sound"), await contexts()]).toEqual(["false", []]);
    await press(page, "Sound");
    await eventually(contexts).toEqual(["running"]);
    await page.reload();
    expect(await pressed("Sound")).toBe("true");
    await press(page, "Show plans");
    await eventually(contexts).toEqual(["running"]);
    await press(page, "Sound");
    await eventually(contexts).toEqual(["closed"]);
  });

  it("shows goals, charts and each ending, and plays again", async () => {
    const small = {
      surface: { width: 24, height: 24 },
      colonies: [{ name: "Hill", x: 12, y: 12 }],
      rules: CALM,
    };
    const objectives = [
      { kind: "minutes", amount: 1 },
      { kind: "ants", amount: 5000 },
    ];
    const { page, url } = await playOn({ ...small, objectives, timeLimit: 30 });
    await sees(page, /Objectives · \d+:\d\d left/);
    await sees(page, /\d+ \/ 5,000/);
    const fetchedCharts = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => name.includes("/plot-")),
      );
    expect(await fetchedCharts()).toBe(false);
    await page.keyboard.press("g");
    await eventually(() => dialog(page, "Hill in figures").textContent()).toMatch(
      /Housing.*Stores last.*Kills/,
    );
    await page.keyboard.press("Escape");

    await press(page, "Formicary menu");
    await sees(page, "Survive the waves, for a score");
    const timed = { ...small, name: "Errand", objectives, timeLimit: 1, seed: 9 };
    await openMap(page, timed);
    await runFlatOut(page);
    const late = dialog(page, "Time has run out");
    await eventually(() => late.textContent()).toMatch(/Objectives met: 1 of 2/);
    await eventually(() => late.locator("canvas").count()).toBe(3);
    expect(await fetchedCharts()).toBe(true);
    await late.getByText("As a table").click();
    await expectAccessible(page);
    expect(await late.getByRole("row").nth(1).textContent()).toMatch(/^0:001060/);
    await button(page, "Keep looking").click();
    await press(page, "See the result");
    const ended = page.url();
    await button(page, "Play again").click();
    await page.waitForURL((address) => address.href !== ended);
    await button(page, "Invite").waitFor();
    const again = await spectate(url, page.url().split("/").at(-1));
    expect(again.connection.roster).toMatchObject({ map: "Errand", seed: 9 });

    await press(page, "Formicary menu");
    await openMap(page, { ...small, objectives: [{ kind: "ants", amount: 1 }] });
    await dialog(page, "Victory").waitFor();

    await button(page, "New game").click();
    await openMap(page, {
      mode: "survival",
      surface: { width: 24, height: 24, food: [] },
      colonies: [{ name: "Hill", x: 12, y: 12, ants: {}, brood: 0, food: 0 }],
      rules: { ...CALM, queenHealth: 10 },
    });
    await sees(page, /Wave 1 in \d+:\d\d/);
    await sees(page, /\d+ strong, from the (north|south|east|west)/);
    await runFlatOut(page);
    await eventually(() => dialog(page, "The queen is dead").textContent()).toMatch(
      /The queen of Hill was killed in a fight\.Score\d+/,
    );
  });
});

import { type AntReport, antsOf, creaturesOf, Plan, URGENT } from "@formicary/protocol/colony";
import { createMatch, listMatches } from "@formicary/sdk";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { expectAccessible, middleOf, mouseOn, type Point } from "./hands.ts";
import {
  button,
  describeInBrowser,
  eventually,
  pointIn,
  sees,
  serve,
  spectate,
  takeControl,
  visit,
} from "./harness.ts";

const ROWS = ["%%%E%%%%", "%%%.%%%%", "%%%.%%%%", "SSS.NN%%", "SSS.NN%%", "%%%.%%%%", "%%%Q%%%%"];
const NEST = {
  rows: [...ROWS, ...Array(33).fill("%%%%%%%%")].map((row) => row.padStart(28, "%").padEnd(48, "%")),
};

/** A quiet world that the page hosts, paused and with its autopilot off. */
async function playQuiet({ colony = {}, rules = {}, ...map }) {
  const { url } = await serve();
  const { id } = await createMatch(
    {
      map: {
        surface: { width: 96, height: 96 },
        colonies: [
          { x: 48, y: 48, ants: { explorer: 8, warrior: 4 }, food: 30, brood: 0, nest: NEST, ...colony },
        ],
        timelines: { daylight: 0, hunger: 0, movement: 0, action: 0 },
        rules: {
          randomFinds: false,
          foodRegrowth: 0,
          foodPerCell: 100,
          predators: false,
          weather: false,
          ...rules,
        },
        ...map,
      },
    },
    url,
  );
  const page = await visit(`${url}/m/${id}`);
  const eyes = await spectate(url, id);
  const hand = mouseOn(page);
  await takeControl(page);
  await hand.press("Autopilot on");
  await hand.press("Pause");
  await sees(page, "Paused");
  const facts = () => eyes.view("overview").facts;
  const tick = async () => (await listMatches(url)).find((match) => match.id === id).tick;
  return { page, hand, tick, facts, figures: () => facts().colonies[0].figures, ...eyes };
}

/** Presses a slider's track, some way along it. */
async function slide(page: Page, name: string, along: number) {
  const slider = page.getByRole("slider", { name, exact: true });
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: 1 + (width - 2) * along, y: height / 2 } });
}

describeInBrowser("controlling", () => {
  it("sets the mix, the autopilot's areas, the store's staff and the nest's plans", async () => {
    const { page, hand, facts, figures, view } = await playQuiet({});
    await slide(page, "Miners", 0.6);
    await eventually(() => figures().jobs.miner).toMatchObject({ held: true, share: 60 });
    await slide(page, "Childcare", 1);
    await sees(page, "would come to 160%");
    const thumb = async () => Number(await page.getByRole("slider", { name: "Childcare" }).inputValue());
    await eventually(thumb).toBeLessThanOrEqual(40);
    await slide(page, "Warriors", 0.2);
    await hand.press("60%: make miners automatic");
    await eventually(() => figures().jobs).toMatchObject({ miner: { held: false }, warrior: { held: true } });
    await hand.press("All automatic");
    await eventually(() => figures().jobs.warrior.held).toBe(false);

    await hand.press("Autopilot by area");
    await page.getByRole("checkbox", { name: /^Expansion/ }).click();
    await button(page, "Autopilot partly").waitFor();
    await eventually(() => facts().players[0].autopilot).toEqual({
      economy: false,
      digging: false,
      defence: false,
      expansion: true,
      war: false,
    });
    await page.keyboard.press("Escape");

    const planned = (plan: Plan) =>
      [...view("nest:0").grids.plan.cells].filter((cell) => cell === plan + URGENT).length;
    const store = () => Object.values(view("nest:0").facts.rooms).find(({ kind }) => kind === "store");
    await button(page, /^Store \d/).click();
    await slide(page, "Workers", 1);
    await eventually(() => store().staffing).toBe(10);
    await expectAccessible(page);
    await hand.press("Automatic staff");
    await eventually(() => store().staffing).toBeUndefined();
    await hand.press("Enlarge");
    await eventually(() => planned(Plan.Store)).toBe(10);
    await page.keyboard.press("Escape");
    await page.getByRole("region", { name: "Food store" }).waitFor({ state: "detached" });

    await hand.press("Nursery");
    await hand.press("5 cells wide");
    await hand.tap(await pointIn(page, "nest", 0.3, 0.55));
    await eventually(() => planned(Plan.Nursery)).toBe(21);

    await hand.press("More tools");
    await hand.press("Entrance");
    await hand.tap(await pointIn(page, "nest", 0.8, 0.4));
    const topRow = () => [...view("nest:0").grids.plan.cells.slice(0, 48)].filter(Boolean);
    await eventually(topRow).toHaveLength(1);
  });

  it("plants, changes, moves and removes flags, and sites a new queen", async () => {
    const { page, hand, figures } = await playQuiet({ rules: { antsPerQueen: 10, queenCost: 20 } });
    const flags = () => Object.values(figures().flags);
    const [west, east] = [
      await pointIn(page, "surface", 0.3, 0.4),
      await pointIn(page, "surface", 0.75, 0.4),
    ];
    await hand.press("Forage");
    await hand.drag(west, { x: west.x + 30, y: west.y });
    await eventually(flags).toMatchObject([{ kind: "forage", share: 50 }]);
    expect(flags()[0].radius).toBeLessThan(6);
    expect(flags()[0].x).toBeLessThan(48);

    await page.locator(".labels .stalled", { hasText: "Forage" }).waitFor();
    await button(page, /^Forage · 50% · \d of \d/).click();
    await slide(page, "Share", 1);
    await eventually(flags).toMatchObject([{ share: 100, wanted: figures().jobs.explorer.ants }]);
    await slide(page, "Radius", 0);
    await hand.press("Move");
    await hand.tap(east);
    await eventually(() => flags()[0].x).toBeGreaterThan(48);
    await sees(page, "The flag is moved.");
    await hand.drag(east, west);
    await eventually(() => flags()[0].x).toBeLessThan(48);
    expect(flags()).toMatchObject([{ id: 1, share: 100, radius: 2 }]);
    await page.keyboard.press("Escape");
    // The page may hear of the move later than the test does.
    await eventually(async () => {
      await hand.tap(west);
      return button(page, "Remove").isVisible();
    }).toBe(true);
    await hand.press("Remove");
    await eventually(flags).toEqual([]);

    await hand.press("Attack");
    await hand.tap(east);
    await eventually(flags).toMatchObject([{ kind: "attack", radius: 6 }]);
    const chamber = await middleOf(button(page, "Queen"));
    await hand.press("Guard");
    await hand.tap({ x: chamber.x, y: chamber.y - 20 });
    await eventually(() => flags()[1]).toMatchObject({ kind: "guard", nest: 0 });

    await hand.press("New queen");
    await hand.tap(await pointIn(page, "surface", 0.15, 0.35));
    await button(page, /^New queen · /).click();
    await slide(page, "Share", 1);
    await eventually(() => figures().founding?.share).toBe(50);
    await hand.press("Move the site");
    await hand.tap(await pointIn(page, "surface", 0.85, 0.65));
    await eventually(() => figures().founding?.x).toBeGreaterThan(48);
    expect(figures().founding?.share).toBe(50);
  });

  it("orders an attack, follows an ant, possesses her, steers her and lets her go", async () => {
    const { page, hand, tick, facts, view, connection } = await playQuiet({
      creatures: [{ kind: "beetle", x: 54, y: 48 }],
      rules: { laying: false, beetleDamage: 0 },
    });
    const her = () => facts().players[0].possessed;
    const report = async (id: number) => (await connection.inspect<AntReport>({ about: "ant", id })).answer;
    /** Clicks to the right of a point until the page says something. Only the page knows its scale. */
    const seek = (from: Point, click: (at: Point) => Promise<void>, text: string) => {
      let clicks = 0;
      return eventually(async () => {
        if (await page.getByText(text).first().isVisible()) return true;
        await click({ x: from.x + (clicks % 6) * 8, y: from.y + [0, -9, 9][Math.floor(clicks++ / 6) % 3] });
        return false;
      }).toBe(true);
    };

    const middle = await pointIn(page, "surface", 0.5, 0.5);
    await page.keyboard.down("Shift");
    await hand.drag(await pointIn(page, "nest", 0.05, 0.1), await pointIn(page, "nest", 0.7, 0.6));
    await page.keyboard.up("Shift");
    await sees(page, "12 ants");
    expect(creaturesOf(view("surface").crowds.creatures)).toHaveLength(1);
    await seek({ x: middle.x + 40, y: middle.y }, hand.secondaryTap, "12 ants sent to attack.");

    const spot = { x: middle.x - 150, y: middle.y };
    await hand.secondaryTap(spot);
    await sees(page, "12 ants sent there.");
    await hand.press(/^Timelines/);
    await page
      .getByRole("group", { name: /^Movement/ })
      .getByText("1×", { exact: true })
      .click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("p");
    const arrived = async () => {
      const reports = await Promise.all(antsOf(view("surface").crowds.ants).map(({ id }) => report(id)));
      return reports.filter(({ doing }) => doing === "Holding her place");
    };
    await eventually(arrived).toHaveLength(12);
    await page.keyboard.press("p");
    await sees(page, "Paused");
    await page.keyboard.press("x");
    await sees(page, "12 ants sent back to work.");
    await page.keyboard.press("Escape");
    await seek({ x: spot.x - 20, y: spot.y }, hand.tap, "to give an order");

    await button(page, "Follow").waitFor();
    await page.keyboard.press("f");
    await page.getByRole("button", { name: "Follow", pressed: true }).waitFor();
    await hand.drag(await pointIn(page, "surface", 0.5, 0.2), await pointIn(page, "surface", 0.55, 0.2));
    await page.getByRole("button", { name: "Follow", pressed: false }).waitFor();

    await page.keyboard.press("e");
    await hand.press("Call");
    await eventually(() => her()?.followers).toBe(8);
    await sees(page, "8 followers");
    await page.keyboard.press("x");
    await eventually(() => her().followers).toBe(0);
    const { ant } = her();
    const northwardInFourTicks = async () => {
      const [from, start] = [(await report(ant)).place.y, await tick()];
      for (let step = 0; step < 4; step++) await page.keyboard.press(".");
      await eventually(tick).toBe(start + 4);
      return from - (await report(ant)).place.y;
    };
    await page.keyboard.down("w");
    await eventually(northwardInFourTicks).toBe(2);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await eventually(northwardInFourTicks).toBe(0);
    expect((await report(ant)).place.y).toBeGreaterThan(10);
    await page.keyboard.up("w");

    await page.keyboard.press("p");
    const chamber = await middleOf(button(page, "Queen"));
    await hand.tap({ x: chamber.x, y: chamber.y - 20 });
    await eventually(() => her().nest).toBe(0);
    await hand.tap(await pointIn(page, "nest", 0.2, 0.06));
    await sees(page, "She is going out.");
    await eventually(() => her().nest).toBeUndefined();

    await hand.press("Let go");
    await eventually(her).toBeUndefined();
  });
});

import { type AntReport, antsOf, Plan, planOf } from "@formicary/protocol/colony";
import { createMatch, listMatches } from "@formicary/sdk";
import type { BrowserContextOptions } from "playwright-core";
import { expect, it } from "vitest";
import { expectAccessible, fingersOn, middleOf, PHONE, unreachable } from "./hands.ts";
import { button, describeInBrowser, eventually, pointIn, sees, serve, spectate, visit } from "./harness.ts";

const ROWS = ["%%%E%%%%", "%%%.%%%%", "%%%.%%%%", "SSS.NN%%", "SSS.NN%%", "%%%.%%%%", "%%%Q%%%%"];
const nest = {
  rows: [...ROWS, ...Array(53).fill("%%%%%%%%")].map((row) => row.padStart(28, "%").padEnd(48, "%")),
};
const colony = { player: "red", ants: { explorer: 8, warrior: 4 }, food: 30, brood: 0, nest };

/** Two nests of one player's, in a world where nothing moves or is planned unless the page says so. */
async function visitStillWorld(device: BrowserContextOptions) {
  const { url } = await serve("--speed", "0.25");
  const map = {
    surface: { width: 128, height: 128 },
    colonies: [
      { ...colony, name: "Hill", x: 64, y: 64 },
      { ...colony, name: "Dale", x: 20, y: 20 },
    ],
    timelines: { daylight: 0, hunger: 0, movement: 0, action: 0 },
    rules: { foodRegrowth: 0, predators: false, weather: false, antsPerQueen: 0, queenCost: 0 },
  };
  const { id } = await createMatch({ map }, url);
  const { view, connection } = await spectate(url, id);
  const plans = () => [...view("nest:0").grids.plan.cells].map(planOf);
  return {
    page: await visit(`${url}/m/${id}`, device),
    view,
    connection,
    player: () => view("overview").facts.players[0],
    figures: () => view("overview").facts.colonies[0].figures ?? expect.unreachable(),
    planned: (kind: Plan) => plans().filter((plan) => plan === kind).length,
    tick: async () => (await listMatches(url)).find((match) => match.id === id)?.tick ?? 0,
  };
}

describeInBrowser("devices", () => {
  it("lets a finger do everything essential on a phone, with nothing off screen or covered", async () => {
    const { page, view, connection, player, figures, planned, tick } = await visitStillWorld(PHONE);
    const finger = await fingersOn(page);
    const allInReach = () => eventually(() => unreachable(page)).toEqual([]);
    const pace = () => connection.roster.pace;

    await finger.press("No hints");
    await allInReach();
    await finger.press("Take control");
    await finger.press("Plans");
    await finger.press("Autopilot on");
    await eventually(() => Object.values(player().autopilot)).not.toContain(true);
    await finger.press("Autopilot by area");
    await finger.press(page.locator("label", { hasText: "Economy" }));
    await eventually(() => player().autopilot.economy).toBe(true);

    await finger.press(/^Timelines/);
    await finger.press(page.getByRole("group", { name: /^Speed/ }).getByText("4×", { exact: true }));
    await eventually(pace).toMatchObject({ speed: 4, paused: false });
    await finger.press("Pause");
    await eventually(() => pace().paused).toBe(true);
    const paused = await tick();
    await finger.press(/^Timelines/);
    await finger.press("Step");
    await eventually(tick).toBe(paused + 1);
    await finger.press(/^Timelines/);

    await finger.press("Jobs");
    await finger.press(page.getByRole("slider", { name: "Miners" }));
    await eventually(() => figures().jobs.miner).toMatchObject({ held: true, share: 50 });
    await allInReach();
    await finger.press("View");
    await allInReach();

    await finger.press("Surface");
    for (const [place, name] of ["Forage", "Guard", "Attack"].entries()) {
      await finger.press(name);
      await finger.tap(await pointIn(page, "surface", 0.2 + 0.3 * place, 0.3));
      await eventually(() => Object.values(figures().flags).map(({ kind }) => kind)).toContain(
        name.toLowerCase(),
      );
    }
    await finger.press("New queen");
    await finger.tap(await pointIn(page, "surface", 0.9, 0.2));
    await eventually(() => figures().founding).toBeDefined();

    await finger.press("Nest");
    const inNest = (across: number, down: number) => pointIn(page, "nest", across, down);
    const pickUp = async (name: string) => {
      if (!(await button(page, name).isVisible())) await finger.press(/^More tools/);
      await finger.press(name);
    };
    const paints = async (name: string, kind: Plan, down: number) => {
      const before = planned(kind);
      await pickUp(name);
      await finger.drag(await inNest(0.4, down), await inNest(0.6, down));
      await eventually(() => planned(kind)).toBeGreaterThan(before);
    };
    await paints("Dig", Plan.Tunnel, 0.55);
    await paints("Store", Plan.Store, 0.6);
    await paints("Nursery", Plan.Nursery, 0.7);
    await allInReach();
    const stores = planned(Plan.Store);
    await pickUp("Cancel");
    await finger.drag(await inNest(0.4, 0.6), await inNest(0.6, 0.6));
    await eventually(() => planned(Plan.Store)).toBeLessThan(stores);
    await paints("Plug", Plan.Plug, 0.175);
    const tunnels = planned(Plan.Tunnel);
    await pickUp("Entrance");
    await finger.tap(await inNest(0.15, 0.3));
    await eventually(() => planned(Plan.Tunnel)).toBeGreaterThan(tunnels);

    await pickUp("Dig");
    const marked = planned(Plan.Tunnel);
    const queen = async () => (await middleOf(button(page, "Queen"))).x;
    const before = await queen();
    await finger.dragWithTwo(await inNest(0.5, 0.5), await inNest(0.62, 0.5));
    await eventually(queen).toBeGreaterThan(before + 30);

    await finger.press("Select");
    await finger.holdAndDrag(await inNest(0.98, 0.6), await inNest(0.05, 0.1));
    const workers = antsOf(view("nest:0").crowds.ants).filter(({ job }) => job !== "queen");
    await sees(page, `${workers.length} ants`);
    await allInReach();
    await finger.press("Surface");
    await finger.secondaryTap(await pointIn(page, "surface", 0.5, 0.6));
    await eventually(() => connection.inspect<AntReport>({ about: "ant", id: workers[0].id })).toMatchObject({
      answer: { ordered: true },
    });
    expect(planned(Plan.Tunnel)).toBe(marked);
    await finger.press("Close");

    await finger.press("Nest");
    // Which cells the ants stand in is the simulation's business, so the finger feels its way down the shaft.
    let tries = 0;
    await eventually(async () => {
      await finger.tap(await inNest(0.62, 0.2 + 0.01 * (tries++ % 5)));
      return page.getByText("to give an order").isVisible();
    }).toBe(true);
    await finger.press("Order");
    await allInReach();
    await finger.tap(await inNest(0.85, 0.4));
    await sees(page, "1 ant sent to dig.");
    await finger.press("Possess");
    await finger.press("Call");
    await eventually(() => player().possessed?.followers).toBe(0);
    await allInReach();
    await finger.press("Let go");
    await eventually(() => player().possessed).toBeUndefined();

    await finger.press(/^Colony: Hill/);
    await finger.press(page.locator(".colony-choice", { hasText: "Dale" }));
    await button(page, /^Colony: Dale/).waitFor();

    await page.setViewportSize({ width: 844, height: 390 });
    await allInReach();
    await finger.press("View");
    await allInReach();
    await page.setViewportSize(PHONE.viewport);
    await finger.press("Formicary menu");
    await button(page, /^Brook/).scrollIntoViewIfNeeded();
    await expectAccessible(page);
    const played = page.url();
    await finger.press(/^Brook/);
    await page.waitForURL((address) => address.href !== played);
    await button(page, "Invite").waitFor();
  });

  it("lets a keyboard alone take control, paint, plant a flag and read the views", async () => {
    const { page, figures, planned } = await visitStillWorld({});
    const { keyboard } = page;
    const focused = () =>
      page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
    const tabTo = async (name: RegExp) => {
      for (let presses = 0; presses < 60 && !name.test((await focused()) ?? ""); presses++)
        await keyboard.press("Tab");
      expect(await focused()).toMatch(name);
    };
    const type = async (...keys: string[]) => {
      for (const key of keys) await keyboard.press(key);
    };
    const underCursor = () => page.locator(".key-cursor").textContent();

    await button(page, "Take control").waitFor();
    await tabTo(/^Take control$/);
    await type("Enter");
    await button(page, "Invite").waitFor();
    await type("u");
    await button(page, "Autopilot off").waitFor();

    await tabTo(/^The surface/);
    await eventually(underCursor).toMatch(/64, 64$/);
    await type("7", ...Array(20).fill("ArrowRight"), "ArrowUp", "Enter");
    await eventually(() => Object.values(figures().flags)).toMatchObject([{ kind: "forage", x: 84, y: 63 }]);

    await tabTo(/^The nest/);
    await eventually(underCursor).toMatch(/^Soil/);
    const before = planned(Plan.Nursery);
    await type("4", "b", ...Array(6).fill("ArrowLeft"), "Enter");
    await eventually(() => planned(Plan.Nursery)).toBeGreaterThan(before + 15);
    expect(await page.locator(".nest canvas + p").textContent()).toMatch(
      /^The nest of Hill.*1 store and 1 nursery/,
    );

    await type("?");
    await eventually(() => page.getByRole("dialog").textContent()).toContain(
      "Use the tool at the cursorEnter",
    );
    expect(await page.getByRole("dialog").textContent()).toContain("Forage, Guard, Attack, New queen7890");
    await type("Escape");
    await eventually(focused).toMatch(/^The nest/);
  });
});

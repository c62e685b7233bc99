import { type AntReport, antsOf, Ground, isOpen, Plan, planOf } from "@formicary/protocol/colony";
import { createMatch, listMatches } from "@formicary/sdk";
import { expect, it } from "vitest";
import {
  brightnessAt,
  button,
  describeInBrowser,
  drag,
  eventually,
  pointIn,
  press,
  sees,
  serve,
  spectate,
  takeControl,
  visit,
} from "./harness.ts";

/** A nest of plain soil at a frozen dawn, so that only digging changes how it looks. */
const PLAIN = {
  surface: { width: 96, height: 96, food: [{ x: 51, y: 48, amount: 40 }] },
  colonies: [
    {
      x: 48,
      y: 48,
      ants: { miner: 12, explorer: 2 },
      food: 30,
      brood: 0,
      nest: {
        rows: ["%%%E%%%%", "SSS.NN%%", "SSS.NN%%", "%%%Q%%%%", ...Array(36).fill("%%%%%%%%")].map((row) =>
          row.padStart(28, "%").padEnd(48, "%"),
        ),
      },
    },
  ],
  timelines: { daylight: 0, hunger: 0 },
  // With room for all its food, the autopilot plans no store before it is switched off.
  rules: { foodPerCell: 100, randomFinds: false, laying: false, foodRegrowth: 0, soilSeconds: 0.5 },
};

/** A match that the page hosts, paused and with its autopilot off. */
async function playPlain(timelines = {}) {
  const { url } = await serve();
  const { id } = await createMatch(
    { map: { ...PLAIN, timelines: { ...PLAIN.timelines, ...timelines } } },
    url,
  );
  const page = await visit(`${url}/m/${id}`);
  const eyes = await spectate(url, id);
  await takeControl(page);
  await press(page, "Autopilot on");
  await button(page, "Autopilot off").waitFor();
  await press(page, "Pause");
  await sees(page, "Paused");
  const plan = () => [...eyes.view("nest:0").grids.plan.cells];
  /** The cells whose plan a deed changes. */
  const markedBy = async (deed: () => Promise<unknown>) => {
    const before = plan();
    const fresh = () => plan().flatMap((value, cell) => (value !== before[cell] ? [cell] : []));
    await deed();
    await eventually(() => fresh().length).toBeGreaterThan(0);
    return fresh();
  };
  return { url, page, plan, markedBy, ...eyes };
}

describeInBrowser("playing", () => {
  it("orders a dig and sees it dug", async () => {
    const { page, view, markedBy } = await playPlain();
    const target = await pointIn(page, "nest", 0.75, 0.5);
    await sees(page, /^Queen$/);
    await eventually(() => brightnessAt(page, target)).toBeGreaterThan(40);
    const soil = await brightnessAt(page, target);

    await press(page, "Dig");
    const marked = await markedBy(() => page.mouse.click(target.x, target.y));
    await sees(page, "Miners will tunnel there.");
    const dug = () => marked.filter((cell) => isOpen(view("nest:0").grids.ground.cells[cell]));
    expect(dug()).toEqual([]);

    await press(page, "Select");
    await press(page, "16×");
    await eventually(dug).toEqual(marked);
    // The click may have been at the very edge of its cell, and a tunnel's end is rounded.
    const around = [-5, 0, 5].flatMap((dx) =>
      [-5, 0, 5].map((dy) => ({ x: target.x + dx, y: target.y + dy })),
    );
    const darkest = async () =>
      Math.min(...(await Promise.all(around.map((point) => brightnessAt(page, point)))));
    await eventually(darkest).toBeLessThan(soil * 0.55);
  });

  it("drops a stroke, paints a store, cancels it, and says why a command is refused", async () => {
    const { page, plan, markedBy, view } = await playPlain();
    const [from, to] = [await pointIn(page, "nest", 0.2, 0.5), await pointIn(page, "nest", 0.5, 0.55)];
    const dropped = await pointIn(page, "nest", 0.7, 0.4);
    await press(page, "Nursery");
    await page.mouse.move(dropped.x, dropped.y);
    await page.mouse.down();
    await page.mouse.move(dropped.x + 30, dropped.y);
    await page.keyboard.press("Escape");
    await page.mouse.up();

    await press(page, "Store");
    // This is the browser's key for its fourth tab, and must not pick up Nursery.
    await page.keyboard.press("Control+4");
    const marked = await markedBy(() => drag(page, from, to));
    expect(plan().map(planOf)).not.toContain(Plan.Nursery);
    const store = () => marked.filter((cell) => planOf(plan()[cell]) === Plan.Store);
    expect(store().length).toBeGreaterThan(15);
    expect(store().every((cell) => view("nest:0").grids.ground.cells[cell] === Ground.Soil)).toBe(true);
    await sees(page, "Planned store");

    await page.keyboard.press("6");
    await drag(page, from, to);
    await eventually(store).toEqual([]);

    const meadow = await pointIn(page, "surface", 0.8, 0.4);
    await page.mouse.click(meadow.x, meadow.y);
    await sees(page, "Cancel works in the nest.");
    await press(page, "New queen");
    await page.mouse.click(meadow.x, meadow.y);
    await sees(page, "Queens do not lay on this map.");
  });

  it("selects ants, orders them, changes their job and dismisses them", async () => {
    // Frozen, the ants stay in the nest until they are selected, and then where they are sent.
    const { page, view, connection } = await playPlain({ movement: 0, action: 0 });
    const everyAnt = () => [view("surface"), view("nest:0")].flatMap(({ crowds }) => antsOf(crowds.ants));
    const reports = async () => {
      const answers = await Promise.all(
        everyAnt().map(({ id }) => connection.inspect<AntReport>({ about: "ant", id })),
      );
      return answers.flatMap((reply) => (reply.ok && reply.answer ? [reply.answer] : []));
    };
    const ordered = async () => (await reports()).filter((ant) => ant.ordered);

    await page.keyboard.down("Shift");
    await drag(page, await pointIn(page, "nest", 0.02, 0.02), await pointIn(page, "nest", 0.98, 0.8));
    await page.keyboard.up("Shift");
    const workers = antsOf(view("nest:0").crowds.ants).filter(({ job }) => job !== "queen");
    await sees(page, `${workers.length} ants`);

    const pile = await pointIn(page, "surface", 0.55, 0.5);
    await page.mouse.click(pile.x, pile.y, { button: "right" });
    await sees(page, `${workers.length} ants sent to fetch food.`);

    const spot = await pointIn(page, "surface", 0.3, 0.45);
    await page.mouse.click(spot.x, spot.y, { button: "right" });
    await sees(page, `${workers.length} ants sent there.`);
    expect(await ordered()).toHaveLength(workers.length);

    await press(page, /^Timelines/);
    await page
      .getByRole("group", { name: /^Movement/ })
      .getByText("8×")
      .click();
    await press(page, "4×");
    const arrived = async () => (await ordered()).filter(({ doing }) => doing === "Holding her place");
    await eventually(arrived).toHaveLength(workers.length);
    await press(page, "Pause");
    await sees(page, "Paused");
    await page.keyboard.press("Escape");
    // They mill about the spot, so it may take a few clicks to hit one.
    let clicks = 0;
    await eventually(async () => {
      const [column, row] = [(clicks + 2) % 5, Math.floor(clicks++ / 5 + 2) % 5];
      await page.mouse.click(spot.x + (column - 2) * 10, spot.y + (row - 2) * 10);
      return page.getByText("to give an order").isVisible();
    }).toBe(true);
    const card = page.getByRole("region", { name: "Selected ant", exact: true });

    await press(page, "Change job");
    await press(page, "Food manager");
    await sees(page, "food manager · generation 1");
    const [her, ...others] = (await reports()).filter(({ assigned }) => assigned);
    expect(others).toEqual([]);
    expect(her.job).toBe("foodmanager");
    expect(await card.textContent()).toContain(her.name);

    await press(page, "Dismiss");
    await eventually(async () => (await ordered()).some(({ id }) => id === her.id)).toBe(false);
    const toolbar = () => page.getByRole("navigation", { name: "Tools" }).boundingBox();
    const rested = await toolbar();
    await press(page, "Order");
    await sees(page, "Click a foe to attack");
    expect(await toolbar()).toEqual(rested);
    const soil = await pointIn(page, "nest", 0.8, 0.5);
    await page.mouse.click(soil.x, soil.y);
    await sees(page, "1 ant sent to dig.");
    expect((await ordered()).map(({ id }) => id)).toContain(her.id);
  });

  it("steps, and sets the speed, a timeline and the autopilot", async () => {
    const { url, page, view, connection } = await playPlain();
    const facts = () => view("overview").facts;
    await eventually(() => Object.values(facts().players[0].autopilot)).not.toContain(true);
    await press(page, "Autopilot off");
    await eventually(() => facts().players[0].autopilot).toEqual({
      economy: true,
      digging: true,
      defence: true,
      expansion: true,
      war: false,
    });

    const tick = async () => (await listMatches(url)).find(({ home }) => !home)?.tick ?? 0;
    const before = await tick();
    await press(page, "Step");
    await eventually(tick).toBe(before + 1);

    await press(page, /^Timelines/);
    await page
      .getByRole("group", { name: /^Movement/ })
      .getByText("0.5×")
      .click();
    await eventually(() => facts().timelines).toEqual({ daylight: 0, movement: 0.5, action: 1, hunger: 0 });
    await press(page, "64×");
    await eventually(() => connection.roster.pace).toMatchObject({ speed: 64, paused: false });
    await page.getByRole("button", { name: "64×", pressed: true }).first().waitFor();
    await page.keyboard.press("[");
    await eventually(() => connection.roster.pace.speed).toBe(32);
  });
});

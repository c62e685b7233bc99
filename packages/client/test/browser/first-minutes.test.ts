import { antsOf, creaturesOf, Ground, Plan, pilesOf, URGENT } from "@formicary/protocol/colony";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { DESKTOP, expectAccessible, fingersOn, type Hand, middleOf, mouseOn, PHONE } from "./hands.ts";
import { button, describeInBrowser, eventually, visit } from "./harness.ts";
import { hostMatch } from "./hosted.ts";

/** The ring round a hint's place is this many cells across. */
const RING_CELLS = 8;

/** Does only what the hints say, pressing what they point at and aiming at what they ring. */
function learner(page: Page, hand: Hand) {
  const hint = page.getByRole("region", { name: "Hint" });
  const ring = page.locator(".beacon");
  const pointedAt = page.locator("[data-hinted]");
  const pointedName = async () =>
    (await pointedAt.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent))).join();
  const seesItDrawn = () =>
    page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  return {
    seesItDrawn,
    isTold: async (words: string) => (await hint.textContent())?.includes(words),
    reads: (words: string | RegExp) => eventually(() => hint.textContent()).toMatch(words),
    dismisses: () => hand.press("Dismiss this hint"),
    async findsPointedAt(name: string) {
      await eventually(pointedName).toBe(name);
      return pointedAt;
    },
    async pressesPointedAt(name: string) {
      await eventually(pointedName).toBe(name);
      await hand.press(pointedAt);
    },
    /** The middle of the ring once "Show me" has brought it into view, and the size of a cell. */
    async isShown() {
      await hand.press("Show me");
      await seesItDrawn();
      await ring.waitFor();
      return { ...(await middleOf(ring)), cell: ((await ring.boundingBox())?.width ?? 0) / RING_CELLS };
    },
  };
}

async function playFirstMinutes(device: typeof DESKTOP | typeof PHONE) {
  const phone = device === PHONE;
  const { address, view, playTo, playUntil } = await hostMatch("meadow", 1);
  const colony = () => view("overview").facts.colonies[0];
  const figures = () => colony().figures ?? expect.unreachable();
  const possessed = () => view("overview").facts.players[0].possessed;
  const happened = (kind: string) => view("overview").events.some(({ event }) => event.kind === kind);
  await playTo(15);

  const page = await visit(address, device);
  const hand = phone ? await fingersOn(page) : mouseOn(page);
  const player = learner(page, hand);
  await player.reads("This colony runs itself");
  await player.pressesPointedAt("Take control");

  await player.reads("A trail has formed");
  await expectAccessible(page);
  await player.pressesPointedAt("Forage");
  await player.reads(phone ? "Tap the ringed pile" : "Click the ringed pile");
  await hand.tap(await player.isShown());
  await player.reads("Dig a store");
  await playTo(45);
  const [flag] = Object.values(figures().flags).filter(({ kind }) => kind === "forage");
  const [biggest] = pilesOf(view("surface").crowds.piles).sort((one, other) => other.amount - one.amount);
  expect(flag).toMatchObject({ x: biggest.x, y: biggest.y });
  expect(flag.assigned).toBeGreaterThan(0);

  if (phone) await player.pressesPointedAt("Nest");
  await player.pressesPointedAt("Store");
  await player.reads("Drag across the ringed earth");
  const site = await player.isShown();
  await hand.drag({ ...site, x: site.x - 3 * site.cell }, { ...site, x: site.x + 3 * site.cell });
  await player.reads("The miners are on their way");
  await playTo(46);
  const nest = () => view("nest:0").grids;
  const store = [...nest().plan.cells].flatMap((plan, cell) => (plan === Plan.Store + URGENT ? [cell] : []));
  expect(store.length).toBeGreaterThan(15);
  await playUntil(150, () => store.every((cell) => nest().ground.cells[cell] === Ground.Store));
  expect(happened("unearthed")).toBe(true);
  await player.reads(/The miners turned up \d+ seeds/);
  await player.dismisses();

  await player.reads("Become an ant");
  await player.pressesPointedAt("Select");
  const home = await player.isShown();
  await hand.zoom(home, 1.4);
  await eventually(async () => (await player.isShown()).cell).toBeGreaterThan(home.cell * 1.3);
  const near = await player.isShown();
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - colony().x, y - colony().y);
  const outside = antsOf(view("surface").crowds.ants).sort((one, other) => away(one) - away(other));
  const pixelOf = ({ x, y }: { x: number; y: number }) => ({
    x: near.x + (x - colony().x) * near.cell,
    y: near.y + (y - colony().y) * near.cell,
  });
  // An ant is drawn a little off her cell, and may be under a label, so a miss is followed by the next ant.
  for (const ant of outside.slice(0, 10)) {
    await hand.tap(pixelOf(ant));
    await player.seesItDrawn();
    if (await player.isTold("Press Possess")) break;
  }
  await player.reads("Press Possess");
  await player.findsPointedAt("Possess");
  await expectAccessible(page);
  await hand.secondaryTap({ x: near.x, y: near.y - 8 * near.cell });
  await page.getByText(/^1 ant sent/).waitFor();
  await player.pressesPointedAt("Possess");

  await player.reads("Call followers");
  await player.pressesPointedAt("Call");
  await player.reads("Hunt the beetle");
  await eventually(() => possessed()?.followers).toBeGreaterThan(1);
  const beetle = () => creaturesOf(view("surface").crowds.creatures).find(({ kind }) => kind === "beetle");
  expect(beetle()?.dead).toBe(false);
  await hand.tap(await player.isShown());
  await page.getByText("She attacks!").waitFor();
  await playUntil(180, () => figures().kills.beetle === 1);
  await player.reads("The beetle is down");
  await player.pressesPointedAt("Let go");
  await eventually(possessed).toBeUndefined();
  await playUntil(240, () => happened("hauled"));

  await playTo(180);
  await player.reads("Night is falling");
  if (phone) await player.pressesPointedAt("Jobs");
  const slider = await player.findsPointedAt("Warriors");
  const track = (await slider.boundingBox()) ?? expect.unreachable();
  await hand.tap({ x: track.x + track.width * 0.31, y: track.y + track.height / 2 });
  await eventually(() => figures().jobs.warrior).toMatchObject({ held: true, share: 30 });
  const warriors = figures().jobs.warrior.ants;
  if (phone) await hand.press("Surface");

  await playTo(300);
  expect(figures().jobs.warrior.ants).toBeGreaterThan(warriors + 2);
  expect(colony().queenAlive).toBe(true);
  expect(figures().ants).toBeGreaterThan(30);
  await player.reads("Next, raise a queen");
  await player.findsPointedAt("New queen");
  await player.dismisses();
  await player.reads("And invite a friend");
  await player.findsPointedAt("Invite");

  await page.reload();
  await player.reads("And invite a friend");
  await hand.press("No hints");
  await button(page, "Dismiss this hint").waitFor({ state: "detached" });
  if (phone) await hand.press("View");
  await hand.press("Help");
  await page
    .getByRole("dialog")
    .getByText("Call followers to the possessed ant")
    .waitFor({ state: "attached" });
  await expectAccessible(page);
  await hand.press("Start the hints again");
  await player.reads(/Flag the bigger pile|Dig a store/);
}

describeInBrowser("the first five minutes", () => {
  it("are played by mouse, following the hints", () => playFirstMinutes(DESKTOP));
  it("are played by touch on a phone, following the hints", () => playFirstMinutes(PHONE));
});

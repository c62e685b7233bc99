import { join } from "node:path";
import { readMap } from "@formicary/mapkit";
import { antsOf } from "@formicary/protocol/colony";
import { createMatch } from "@formicary/sdk";
import { expect, it } from "vitest";
import { BUILT_WORKER, ROOT, rig } from "../../../server/test/fixtures/rig.ts";
import { expectAccessible, fingersOn, mouseOn, PHONE, unreachable } from "./hands.ts";
import { brightnessAt, button, describeInBrowser, eventually, pointIn, sees, visit } from "./harness.ts";

/** The view starts on red's mound at ten pixels to a cell, with blue's just out of red's sight. */
const RED = { name: "West", player: "red", x: 48, y: 48, ants: { warrior: 16, foodmanager: 2 }, food: 100 };
const BLUE = { name: "East", player: "blue", x: 72, y: 48, ants: { childcare: 1 }, food: 60 };
const GOLD = { name: "North", player: "gold", x: 10, y: 10 };
const PIXELS_TO_BLUE = (BLUE.x - RED.x) * 10;

/** A paused war in which the page plays red, and a host with no seat takes each tick by hand. */
async function war(colonies: object[], device = {}) {
  const server = await rig({
    workerFile: BUILT_WORKER,
    pageFolder: join(ROOT, "dist/client"),
    workers: 2,
    home: {
      game: "colony",
      map: readMap('{ "colonies": [{ "x": 20, "y": 20 }] }').map,
      seed: 1,
      speed: 0.25,
    },
    accountAfterMs: 0,
  });
  const map = {
    mode: "versus",
    timeLimit: 10,
    surface: { width: 96, height: 96, food: [] },
    colonies,
    timelines: { daylight: 0, movement: 2 },
    rules: {
      truceSeconds: 5,
      predators: false,
      weather: false,
      foodRegrowth: 0,
      laying: false,
      queenHealth: 100,
    },
  };
  const { id, hostToken } = await createMatch({ map, seed: 1, speed: 0.25 }, server.url);
  const host = await server.visit({ match: id, hostToken });
  await host.pace({ paused: true });
  const layers = ["overview", "nest:1"];
  await host.watch(layers);
  const facts = () => host.view("overview").facts;

  async function playSecond() {
    await Promise.all(Array.from({ length: 10 }, () => host.step()));
    // Watching afresh brings every layer up to this tick.
    await host.watch([]);
    await host.watch(layers);
  }

  async function playUntil(hasHappened: () => unknown) {
    for (let seconds = 0; seconds < 180 && !hasHappened(); seconds++) await playSecond();
    expect(hasHappened(), String(hasHappened)).toBeTruthy();
  }

  const page = await visit(`${server.url}/m/${id}`, device);
  const hand = device === PHONE ? await fingersOn(page) : mouseOn(page);
  await hand.press("Take control");
  await button(page, "Invite").waitFor();
  const raid = () => Object.values(facts().colonies[0].figures.flags).find((flag) => flag.raid)?.raid;
  return { page, hand, host, facts, raid, playSecond, playUntil };
}

describeInBrowser("war", () => {
  it("veils a rival, raids it by mouse, follows the raid in, and ends on the results", async () => {
    const { page, hand, facts, raid, playUntil } = await war([RED, BLUE]);
    const home = await pointIn(page, "surface", 0.5, 0.5);
    const mound = { x: home.x + PIXELS_TO_BLUE, y: home.y };
    const [near, far] = [
      { x: home.x, y: home.y - 50 },
      { x: mound.x, y: home.y - 200 },
    ];
    const veiling = async () => (await brightnessAt(page, far)) / (await brightnessAt(page, near));
    await sees(page, /^Truce for 0:0/);
    await eventually(veiling).toBeLessThan(0.7);
    expect(await page.getByRole("list", { name: "Sides" }).textContent()).toMatch(
      /red \(you\)\d+●bluehidden/,
    );

    await hand.tap(mound);
    await sees(page, "The truce holds");
    await expectAccessible(page);
    await hand.press("Look inside");
    await sees(page, "Unknown until your ants go in");
    await button(page, /^Colony: West/).waitFor();
    // A brush is for one's own nest, so picking it up leads back there.
    await hand.press("Dig");
    await button(page, "Queen").waitFor();

    await hand.press("Attack");
    await page.mouse.move(mound.x, mound.y);
    await sees(page, "Click to raid East.");
    await hand.tap(mound);
    // Until the raid's card comes, the rival's is up, with a choice of aim of its own.
    await page.getByRole("list", { name: "Phase" }).waitFor();
    await hand.press("Rob the stores");
    await eventually(raid).toMatchObject({ target: 1, aim: "stores", phase: "mustering" });
    await hand.press("Kill the queen");
    await eventually(() => raid().aim).toBe("queen");
    await playUntil(() => raid()?.phase === "invading");
    await button(page, /Raid · \d+ invading/).waitFor();
    await hand.press(/Follow it in/);
    await button(page, /Inside East/).waitFor();
    const deep = await pointIn(page, "nest", 0.15, 0.6);
    await eventually(() => brightnessAt(page, deep)).toBeLessThan(50);
    await expectAccessible(page);

    await playUntil(() => facts().outcome);
    const results = page.getByRole("dialog", { name: "Victory" });
    await eventually(() => results.getByRole("rowheader").first().textContent()).toMatch(/red.*won/);
    await results
      .getByRole("img", { name: /^A chart of score/ })
      .locator("canvas")
      .waitFor();
    await expectAccessible(page);
    await hand.press("See the map");
    await eventually(() => brightnessAt(page, deep)).toBeGreaterThan(70);
  });

  it("orders ants into a rival's nest, and walks a possessed one in", async () => {
    const { page, hand, host, facts, playSecond, playUntil } = await war([RED, BLUE]);
    await hand.press("Autopilot on");
    await playUntil(() => !facts().players[0].truceSeconds);
    const home = await pointIn(page, "surface", 0.5, 0.5);
    const mound = { x: home.x + PIXELS_TO_BLUE, y: home.y };
    await page.keyboard.down("Shift");
    await hand.drag(await pointIn(page, "nest", 0.02, 0.02), await pointIn(page, "nest", 0.98, 0.6));
    await page.keyboard.up("Shift");
    await page.getByRole("region", { name: /^Selected ant/ }).waitFor();
    await hand.secondaryTap(mound);
    await sees(page, /sent into East/);
    const intruder = () => antsOf(host.view("nest:1").crowds.ants).find(({ colony }) => colony === 0);
    await playUntil(intruder);

    await host.sit("red");
    await host.command({ type: "possess", ant: intruder().id });
    await hand.press("Take over");
    await button(page, /Inside East/).waitFor();
    await hand.tap(await pointIn(page, "nest", 0.1, 0.03));
    await sees(page, "She is going out.");
    await playUntil(() => facts().players[0].possessed.nest === undefined);
    // The view is still gliding after her, so the mound is found by its label.
    async function tapMound() {
      const label = await page.locator(".surface .labels li", { hasText: "East" }).boundingBox();
      await hand.tap({ x: label.x + label.width / 2, y: label.y - 39 });
    }
    await eventually(() => tapMound().then(() => page.getByText("She is going in.").count())).toBe(1);
    // Those words may answer an earlier tap than the last, which may have missed and sent her elsewhere.
    await eventually(async () => {
      await tapMound();
      await playSecond();
      return facts().players[0].possessed.nest;
    }).toBe(1);
  });

  it("gives an account of an absence, with events that lead to their places (fault 21)", async () => {
    const { page, hand, host, facts, raid, playUntil } = await war([RED, BLUE, GOLD], PHONE);
    await hand.press("Plans");
    await hand.press(page.getByRole("button", { name: /blue/ }));
    await hand.press("Raid");
    await eventually(raid).toBeDefined();

    const address = page.url();
    await page.goto("about:blank");
    await eventually(() => host.roster.people.find(({ seat }) => seat === "red").connected).toBe(false);
    await playUntil(() => facts().players[1].lost);
    await page.goto(address);
    const account = page.getByRole("region", { name: "While you were away" });
    await eventually(() => account.textContent()).toMatch(
      /Ants \w+ .*18.*A raid sets out.*The queen of East is slain/,
    );
    await expectAccessible(page);
    await account.getByRole("button", { name: /is slain/ }).tap();
    await button(page, /Inside East/).waitFor();
    await hand.press("Dismiss the account");
    await account.waitFor({ state: "detached" });
    expect(await unreachable(page)).toEqual([]);
  });

  it("shows a ping to a side, and tells a player who is out while others play on", async () => {
    const { page, hand, host, facts, playUntil } = await war([RED, BLUE, GOLD], PHONE);
    await host.sit("red");
    const heard = [];
    host.on("ping", (ping) => heard.push(ping));
    await hand.press("Ping");
    await hand.tap(await pointIn(page, "surface", 0.5, 0.5));
    await eventually(() => heard).toMatchObject([{ layer: "surface", x: RED.x, y: RED.y }]);

    await host.ask("rename", { name: "<b>Bo</b>" });
    await host.ask("ping", { layer: "nest:1", x: 40, y: 5 });
    await hand.press("<b>Bo</b> pinged the nest of East");
    await page.locator(".nest .ping-mark span", { hasText: "<b>Bo</b>" }).waitFor();

    await host.command({ type: "surrender" });
    await playUntil(() => !facts().colonies[0].queenAlive);
    await sees(page, "You are out of the match");
    await expectAccessible(page);
    await hand.press("Stay and watch");
    await button(page, "Stay and watch").waitFor({ state: "detached" });
  });
});

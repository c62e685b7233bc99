import { listReplays, listScores } from "@formicary/sdk";
import { expect, it } from "vitest";
import {
  button,
  describeInBrowser,
  eventually,
  openGame,
  press,
  sees,
  serve,
  spectate,
  visit,
} from "./harness.ts";

/** The field as the server has it. */
async function fieldOf(url, page) {
  const { connection } = await spectate(url, page.url().split("/m/")[1]);
  await connection.watch(["field"]);
  const facts = () => connection.view("field").facts;
  return { facts, units: (kind) => Object.values(facts().units).filter((unit) => unit.kind === kind) };
}

/** Where a cell of a shipped level is drawn. */
async function pixelOf(page, { x, y }) {
  const box = await page.locator(".playfield canvas").boundingBox();
  const scale = Math.min(box.width / 57.2, box.height / 35.2);
  return [box.x + box.width / 2 + (x + 0.5 - 28) * scale, box.y + box.height / 2 + (y + 0.5 - 17) * scale];
}

/** In hertz. */
const HORN = [147, 220, 220];

/** Turns the sound on. Gives the pitches of the notes that have been played since. */
async function listenTo(page) {
  await page.evaluate(() => {
    const { stop } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.stop = function (when) {
      window.notes.push(Math.round(this.frequency.value));
      stop.call(this, when);
    };
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return resume.call(this).then(() => {
        window.isAudible = true;
      });
    };
  });
  await press(page, "Sound");
  await eventually(() => page.keyboard.press("Shift").then(() => page.evaluate(() => window.isAudible))).toBe(
    true,
  );
  await page.getByRole("radio").first().focus();
  return () => page.evaluate(() => window.notes);
}

describeInBrowser("Raid", () => {
  it("is won at level 1 by keyboard, and its replay is found by date and time, and played", async () => {
    const { url } = await serve();
    const page = await visit(url);
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await openGame(page, "Raid");
    await press(page, /^The Outpost/);
    expect(fetched.filter((address) => /\/assets\/raid/.test(address))).not.toEqual([]);
    await button(page, "Begin").waitFor();
    const { facts, units } = await fieldOf(url, page);
    const notes = await listenTo(page);

    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await button(page, "Raider: 10 left").waitFor();
    await eventually(notes).toEqual(HORN);
    await page.keyboard.press("s");
    await eventually(() => units("queen")).toMatchObject([{ x: 4, facing: 2, health: 100 }]);
    expect(units("queen")[0].y).toBeGreaterThan(19);
    for (const [key, way] of Object.entries({ m: "Close", q: "Play on" })) {
      await page.keyboard.press(key);
      await sees(page, "Paused");
      await press(page, way);
      await page.getByRole("button", { name: "Pause", pressed: false }).waitFor();
    }
    await page.keyboard.press("Escape");
    await sees(page, "Paused");
    for (const key of `Hzxc${"x".repeat(7)}iop${"o".repeat(4)}tyuvbnjklkkr`) await page.keyboard.press(key);
    await eventually(() => Object.keys(facts().units)).toHaveLength(30);
    expect(units("bomber").map(({ x }) => x)).toEqual([4, 24, 27, 24, 24]);
    await page.keyboard.press("Escape");

    const result = page.getByRole("dialog", { name: "Victory" });
    expect(await result.textContent()).toMatch(/The Outpost has fallen.*★★/);
    await eventually(async () => (await listScores(url)).flatMap(({ entries }) => entries)).toHaveLength(1);
    await press(page, "New game");
    await press(page, /^Raid Lead/);
    expect(await button(page, /^The Outpost/).textContent()).toContain("★★");
    await page.getByRole("tab", { name: "Scoreboard" }).click();
    expect(await page.getByRole("region", { name: "The Outpost" }).textContent()).toMatch(
      /[23] of 3 stars in \d:\d\d/,
    );

    const { at } = (await listScores(url)).flatMap(({ entries }) => entries)[0];
    const key = await page.evaluate(() => localStorage.getItem("formicary:owner-key"));
    const [replay] = await listReplays({}, url, { key });
    expect(replay.at).toBeLessThanOrEqual(at);
    const spelt = (style) => new Intl.DateTimeFormat("en-GB", style).format(replay.at);
    await page.getByRole("tab", { name: "Replays" }).click();
    await page.getByRole("heading", { name: spelt({ dateStyle: "full" }) }).waitFor();
    await page
      .getByRole("link", { name: new RegExp(`^${spelt({ timeStyle: "short" })} The Outpost`) })
      .click();
    await sees(page, "0 / 8");
    await button(page, "Pause").waitFor();
    for (const _ of "]]]") await page.keyboard.press("]");
    await sees(page, "Every building has fallen.");
    await sees(page, "8 / 8");
  });

  it("is played by touch and by a friend's mouse, and the campaign is there to come back to", async () => {
    const { url } = await serve();
    const phone = await visit(url, { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
    await openGame(phone, "Raid");
    await press(phone, "Start the campaign");
    await phone.getByText("Straight", { exact: true }).tap();
    await button(phone, "Begin").tap();
    const { facts, units } = await fieldOf(url, phone);
    await button(phone, "Entry point 3").tap();
    await button(phone, "Raider: 10 left").tap();
    await phone.touchscreen.tap(...(await pixelOf(phone, { x: 10, y: 20 })));
    await eventually(() => units("major")).toMatchObject([{ x: 10, y: 20 }]);
    expect([facts().march, facts().reserve.raider]).toEqual(["straight", 9]);

    const friend = await visit(phone.url());
    await press(friend, /^Share the raid/);
    await press(phone, "Allow");
    await button(friend, "Quit").waitFor();
    await press(friend, "Spitter: 7 left");
    await button(phone, "Spitter: 6 left").waitFor();
    await friend.mouse.move(...(await pixelOf(friend, { x: 38, y: 20 })));
    await sees(friend, /Range 6 · 60 damage a second/);
    await press(friend, "Rules and keys");
    await sees(friend, /cannot be targeted for 10 s/);
    // The battle is a friend's too, so it goes on while the host reads.
    await press(phone, "Rules and keys");
    await sees(phone, /cannot be targeted for 10 s/);
    const { ticks } = facts();
    await eventually(() => facts().ticks).toBeGreaterThan(ticks + 5);

    const address = phone.url();
    await phone.goto(`${url}/?home`);
    await openGame(phone, "Raid");
    await phone.getByRole("link", { name: "Continue the campaign" }).click();
    await button(phone, "Spitter: 6 left").waitFor();
    expect(phone.url()).toBe(address);
    await press(phone, "Quit");
    await press(phone, "Yes, quit");
    await phone.getByRole("dialog", { name: "Defeat" }).waitFor();
  });
});

import { readRecording, readReel, writeRecording } from "@formicary/archive";
import { describeReplay, uploadReplay } from "@formicary/sdk";
import { expect, it } from "vitest";
import { packJson } from "../../../archive/src/packing.ts";
import { recordedRaid } from "../recorded-raid.ts";
import { DESKTOP, expectAccessible, PHONE, unreachable } from "./hands.ts";
import {
  button,
  describeInBrowser,
  eventually,
  press,
  sees,
  serve,
  spectate,
  takeControl,
  visit,
} from "./harness.ts";

const KEY = { key: "a-key-that-is-long-enough" };

describeInBrowser("replays", () => {
  const file = recordedRaid(1500);

  it("uploads, plays, seeks, switches side and takes over", async () => {
    const { url } = await serve();
    const page = await visit(`${url}/r/none`, { ...DESKTOP, expected: /404/ });
    await sees(page, "This replay is not here");
    await press(page, "Other replays");
    await page.locator("input[type=file]").setInputFiles({
      name: "raid.replay",
      mimeType: "application/octet-stream",
      buffer: Buffer.from(file),
    });
    await sees(page, "raid.replay is uploaded.");
    await press(page, /^Pin Raid/);
    await page.getByRole("button", { name: /^Pin Raid/, pressed: true }).waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: /Raid Uploaded.*red won.*2:30 long/ }).click();

    const time = page.getByRole("slider", { name: "Time" });
    await eventually(async () => Number(await time.inputValue())).toBeGreaterThan(0);
    await press(page, "Pause");
    expect(await page.locator(".toolbar, .autopilot, .jobs input").count()).toBe(0);

    await page
      .getByRole("button", { name: /red: A raid sets out/ })
      .first()
      .click();
    await eventually(async () => Number(await time.inputValue())).toBeGreaterThan(30);
    await sees(page, /^Raid/);
    expect(await page.locator(".feed li").count()).toBe(0);
    await expectAccessible(page);

    const colony = page.getByRole("button", { name: /^Colony: / });
    const reds = await colony.textContent();
    await press(page, "blue");
    await eventually(() => colony.textContent()).not.toBe(reds);

    await page.keyboard.press("End");
    await page.getByRole("heading", { name: "red won" }).waitFor();
    await expectAccessible(page);

    await time.fill("100");
    await page.getByRole("heading", { name: "red won" }).waitFor({ state: "detached" });
    await press(page, "Take over from here");
    await press(page, "Play blue");
    await button(page, "Invite").waitFor();
    const { connection } = await spectate(url, page.url().split("/").at(-1));
    expect(connection.roster.people.flatMap(({ seat }) => seat ?? [])).toEqual(["blue"]);
    expect(connection.tick).toBeGreaterThanOrEqual(1000);

    const onlooker = await visit(`${url}/r/${connection.roster.recording.id}`, { expected: /40\d/ });
    await sees(onlooker, "This replay is closed for now");
    await press(page, /^People/);
    await press(page, "Surrender…");
    await press(page, "Yes, surrender");
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await button(page, "Take over from here").waitFor();

    await page.keyboard.press("m");
    await page.getByRole("tab", { name: "Replays" }).click();
    await page.getByRole("listitem").filter({ hasText: "Uploaded" }).getByTitle("Delete").click();
    await press(page, "Delete for good?");
    await sees(page, "The replay is deleted.");
    expect(await page.getByRole("link", { name: /Uploaded/ }).count()).toBe(0);
  });

  it("records a sandbox when its host asks, and offers the replay", async () => {
    const { url } = await serve("--speed", "16");
    const page = await visit(url);
    await takeControl(page);
    await press(page, "Record");
    await page
      .getByLabel(/^Record/)
      .and(page.locator("input"))
      .click();
    const address = await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
    await eventually(async () => (await describeReplay(address.slice(3), url)).seconds).toBeGreaterThan(0);
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await button(page, "Pause").waitFor();
    await page.keyboard.press("End");
    await sees(page, "The recording ends here");
  });

  it("fits a phone, tells of changed rules, and shows a stranger's markup to nobody", async () => {
    const { url } = await serve();
    const recording = readRecording(file);
    const parts = recording.parts.map((part) => {
      if (part.kind !== "reel" || part.firstTick !== 1200) return part;
      const frames = readReel(part);
      frames.find(({ layer }) => layer === "overview").facts.colonies[0].name = {
        type: "img",
        props: { src: "x" },
      };
      return { ...part, bytes: packJson(frames) };
    });
    const { id } = await uploadReplay(writeRecording({ ...recording, parts }), url, KEY);
    const page = await visit(`${url}/r/${id}`, PHONE);
    await press(page, "Pause");
    expect(await unreachable(page)).toEqual([]);
    await expectAccessible(page);

    // There is only one version of the rules to record under, so the server's answer is changed.
    await page.route("**/take-over", async (route) => {
      const taken = await (await route.fetch()).json();
      await route.fulfill({ json: { ...taken, tick: 600, rulesDiffer: true } });
    });
    await press(page, "Take over");
    await press(page, "Play red");
    await sees(page, /starts from the nearest checkpoint, at 1:00/);
    await expectAccessible(page);
    await press(page, "Close");

    await page.getByRole("slider", { name: "Time" }).fill("125");
    await page.getByRole("heading", { name: "This replay is damaged" }).waitFor();
    expect(await page.locator("img").count()).toBe(0);
  });
});

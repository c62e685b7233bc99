import { keepMap } from "@formicary/sdk";
import { expect, it } from "vitest";
import { isInSight } from "./hands.ts";
import { describeInBrowser, eventually, press, sees, serve, visit } from "./harness.ts";

describeInBrowser("choosing a map", () => {
  it("shows each with its picture, and starts a lobby on a generated one", async () => {
    const { url } = await serve();
    await keepMap('{ "name": "<b>Mine</b>", "colonies": [{ "x": 9, "y": 9 }] }', url, {
      key: "ann-0123456789abcdef",
    });
    const page = await visit(url);
    await press(page, "Formicary menu");
    await sees(page, "<b>Mine</b>");
    const pictures = await page.locator(".maps img").all();
    expect(pictures.length).toBeGreaterThan(8);
    for (const picture of pictures) {
      await picture.scrollIntoViewIfNeeded();
      await eventually(() =>
        picture.evaluate((image) => Math.max(image.naturalWidth, image.naturalHeight)),
      ).toBe(256);
    }

    await page.getByLabel("Seed").pressSequentially("m");
    await page.locator(".maps button").last().click();
    await eventually(() => isInSight(page.getByRole("alert"))).toBe(true);
    await page.keyboard.press("m");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("m");

    await press(page, "Play with friends");
    await page.getByLabel("Seed").fill("7");
    await press(page, "Random map");
    await press(page, "Maze");
    await page.getByLabel("Players", { exact: true }).selectOption("3");
    await sees(page, /seed 7$/);
    const title = await page.locator(".random-map b").textContent();
    await press(page, "Play this map");
    await eventually(() => page.locator(".seat-cards > li").count()).toBe(3);
    expect(await page.locator(".lobby-title h2").textContent()).toBe(title);
    await eventually(() =>
      page.getByAltText("The map").evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);
  });

  it("has the menu open again when its key is pressed twice within a frame", async () => {
    const page = await visit((await serve()).url);
    await press(page, "Formicary menu");
    await sees(page, "Matches on this server");
    const isOpen = await page.evaluate(async () => {
      for (const _press of [1, 2]) {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "m", bubbles: true }));
        for (let turn = 0; turn < 10; turn++) await undefined;
      }
      for (const _frame of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return document.querySelector("dialog.menu[open]") !== null;
    });
    expect(isOpen).toBe(true);
  });
});

import { HELD, SEAT } from "@formicary/protocol/pillbug";
import { connect, createMatch, createResumeCode, listScores } from "@formicary/sdk";
import { expect, it, onTestFinished } from "vitest";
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

/** The court as the server has it. */
async function courtOf(url, page) {
  const { connection } = await spectate(url, page.url().split("/m/")[1]);
  await connection.watch(["court"]);
  return () => connection.view("court").facts;
}

describeInBrowser("Pillbug", () => {
  it("is steered by keys and mouse, waits after a pause, and ends on the scoreboard with a replay", async () => {
    const { url } = await serve();
    const page = await visit(url);
    await openGame(page, "Pillbug");
    await page.getByLabel("Your name").fill("Ann");
    await press(page, /^Earthen wall/);
    await sees(page, "Click or press Space to serve");
    const facts = await courtOf(url, page);
    await press(page, "Rules and keys");
    await sees(page, /15°, 30°, 45°, 60°/);
    await page.keyboard.press("Escape");

    await page.mouse.move(1000, 500);
    await eventually(() => facts().leaf).toBe(11_800);
    await page.keyboard.down("ArrowLeft");
    await eventually(() => facts().leaf).toBe(1200);
    await page.keyboard.up("ArrowLeft");
    await page.mouse.click(20, 500);
    await eventually(() => facts().ticks).toBeGreaterThan(0);
    await page.keyboard.press("Escape");
    await eventually(() => facts().rest).toBe(HELD);
    await press(page, "Pause");
    await sees(page, "Click or press Space to play on");
    await page.keyboard.press("Space");

    const result = page.getByRole("dialog", { name: "Game over" });
    expect(await result.textContent()).toMatch(/fell past the leaf.*\d bricks?/);
    const entries = async () => (await listScores(url)).flatMap((board) => board.entries);
    await eventually(entries).toMatchObject([{ names: ["Ann"], measure: "score", value: facts().score }]);
    await press(page, "New game");
    await page.getByRole("tab", { name: "Replays" }).click();
    await page.getByRole("link", { name: /^[\d:]+ Earthen wall Ranked Pillbug The pillbug fell/ }).click();
    await button(page, "Pause").waitFor();
    for (const key of "]]]") await page.keyboard.press(key);
    await sees(page, "The pillbug fell past the leaf.");
  });

  it("is resumed in mid-flight from a code, and won by touch", async () => {
    const { url } = await serve();
    const map = { game: "pillbug", ruleset: "plain", wall: ["...1"], height: 8, speed: 60, leafWidth: 3800 };
    const { id: match, hostToken } = await createMatch({ map, lobby: true }, url);
    const first = await connect({ url, match, hostToken });
    onTestFinished(() => first.close());
    await first.sit(SEAT);
    await first.ask("start", {});
    await first.pace({ paused: true });
    await first.command({ type: "serve" });
    for (let tick = 0; tick < 20; tick++) await first.step();
    const { url: link } = await createResumeCode({ match, token: first.token }, url, {
      key: "pillbug-test-owner",
    });

    const phone = await visit(link, {
      viewport: { width: 390, height: 780 },
      hasTouch: true,
      isMobile: true,
    });
    await button(phone, "Rules and keys").waitFor();
    const facts = await courtOf(url, phone);
    await eventually(() => facts().rest).toBe(HELD);
    expect(facts().ticks).toBe(8);
    if ((await button(phone, "Pause").getAttribute("aria-pressed")) === "true") await press(phone, "Pause");
    await sees(phone, "Slide to move. Tap to play on");
    await phone.touchscreen.tap(380, 600);
    await eventually(() => facts().leaf).toBe(2100);
    expect(await phone.getByRole("dialog", { name: "Victory" }).textContent()).toMatch(/cleared.*1 brick/);
  });
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listMaps } from "@formicary/sdk";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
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

function openFile(page: Page, name: string, buffer: Buffer) {
  return page.getByLabel("Open a map file").setInputFiles({ name, mimeType: "application/json", buffer });
}

async function matchOnPage(page: Page) {
  await page.waitForURL(/\/m\//);
  await button(page, "Invite").waitFor();
  return new URL(page.url()).pathname.slice("/m/".length);
}

describeInBrowser("visiting", () => {
  it("keeps a seat over a reload, and lets a second visitor only watch or ask", async () => {
    const { url } = await serve();
    const { connection } = await spectate(url);
    const seated = () => connection.roster.people.filter(({ seat }) => seat).map(({ id }) => id);
    const host = await visit(url);
    await press(host, "Dig");
    await sees(host, "You are watching. Press Take control to play.");
    await takeControl(host);
    await press(host, "Pause");
    await eventually(() => connection.roster.pace.paused).toBe(true);
    const [hostId] = seated();

    await press(host, /^People/);
    await host.getByLabel("Your name").fill("<i>Ada</i>");
    await press(host, "Save");
    await sees(host, "Your name is saved.");
    await host.reload();
    await button(host, "Invite").waitFor();
    expect([seated(), connection.roster.host]).toEqual([[hostId], hostId]);

    const guest = await visit(url);
    await press(guest, "16×");
    await sees(guest, "Only the host, <i>Ada</i>, can do that.");
    await press(guest, "Autopilot on");
    await sees(guest, "You are watching. Press Ask to share to play.");
    await press(guest, "Ask to share");
    await sees(host, "asks to share your colony");
    await press(host, "Decline");
    await sees(guest, "The host declined.");
    expect(seated()).toEqual([hostId]);

    await press(guest, "Ask to share");
    await press(host, "Allow");
    await sees(guest, "You now share control");
    await press(guest, "Autopilot on");
    await button(host, "Autopilot off").waitFor();
  });

  it("starts a shipped map with a seed, returns to it, and finds the way home", async () => {
    const { url } = await serve();
    const page = await visit(url);
    const map = (await listMaps(url)).find(({ name }) => name === "brook");
    await press(page, "Formicary menu");
    await page.getByLabel("Seed").fill("seven");
    await press(page, new RegExp(`^${map?.title}`));
    await sees(page, "A seed is a whole number");
    await page.getByLabel("Seed").fill(" 7 ");
    await press(page, new RegExp(`^${map?.title}`));
    const match = await matchOnPage(page);
    const { connection } = await spectate(url, match);
    expect(connection.roster).toMatchObject({ map: map?.title, seed: 7, home: false });

    await page.goto(url);
    expect(await matchOnPage(page)).toBe(match);
    await press(page, "Formicary menu");
    await page.getByRole("link", { name: /Home match/ }).click();
    await button(page, "Take control").waitFor();
  });

  it("shows a broken file's problems by line, then plays it mended and saved as UTF-16", async () => {
    const { url } = await serve();
    const page = await visit(`${url}/m/nowhere`, { expected: /status of 4\d\d/ });
    await sees(page, "This match is not here");
    await press(page, "New game");
    const text = (x: unknown) =>
      JSON.stringify({ colonies: [{ name: "<b>Fourmilière</b>", x, y: 20 }] }, null, 2).replaceAll(
        "\n",
        "\r\n",
      );

    await openFile(page, "mine.json", Buffer.from(text("left")));
    await eventually(() => page.getByRole("alert").textContent()).toMatch(
      /mine\.json cannot be played.*Line 5/,
    );
    await openFile(page, "huge.json", Buffer.alloc(16 * 2 ** 20 + 1, " "));
    await sees(page, "huge.json is larger than a map may be");

    await openFile(page, "mine.json", Buffer.from(`\ufeff${text(20)}`, "utf16le"));
    await matchOnPage(page);
    await sees(page, "<b>Fourmilière</b>");
  });

  it("shows the home match's end, and follows it to the next seed", async () => {
    const folder = mkdtempSync(join(tmpdir(), "formicary-map-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "famine.json");
    const colonies = [{ x: 8, y: 8, ants: {}, food: 0, brood: 0 }];
    writeFileSync(
      file,
      JSON.stringify({ surface: { width: 16, height: 16, food: [] }, colonies, rules: { foodRegrowth: 0 } }),
    );
    const { url } = await serve("--map", file, "--seed", "5");
    const page = await visit(url);
    await takeControl(page);
    await press(page, /^Timelines/);
    await press(page, "64×");
    await sees(page, "The queen is dead");
    await takeControl(page);
    expect((await spectate(url)).connection.roster).toMatchObject({ seed: 6, host: expect.any(String) });
  });

  it("says when the server is lost, and is back in the home match when it returns", async () => {
    const { url, stop } = await serve();
    const page = await visit(url, { expected: /WebSocket|ERR_CONNECTION/ });
    await takeControl(page);
    await stop();
    await sees(page, /Reconnecting…|Trying again…/);
    await serve("--port", new URL(url).port, "--map", "brook");
    await takeControl(page);
  });
});

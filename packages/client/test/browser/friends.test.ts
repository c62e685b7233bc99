import { createMatch } from "@formicary/sdk";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { forwarder } from "./forwarder.ts";
import { expectAccessible, fingersOn, isInSight, middleOf, PHONE, unreachable } from "./hands.ts";
import { button, describeInBrowser, eventually, press, sees, serve, spectate, visit } from "./harness.ts";

const MARKUP = "<img src=x>";

/** Two small colonies, under a name that would load a picture if it were taken for markup. */
const MAP = {
  name: `${MARKUP} hills`,
  surface: { width: 64, height: 32 },
  colonies: [
    { name: "West", player: "red", x: 10, y: 16 },
    { name: "East", player: "blue", x: 53, y: 16 },
  ],
};

/** The menu, without the cost of drawing the home match behind it. */
async function openMenu(url: string, expected?: RegExp) {
  const page = await visit(`${url}/m/nowhere`, { expected });
  await press(page, "New game");
  return page;
}

function playMap(page: Page, map: object) {
  const file = { name: "map.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(map)) };
  return page.getByLabel("Open a map file").setInputFiles(file);
}

async function rename(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await sees(page, "Your name is saved.");
}

async function linkOn(page: Page) {
  const field = page.getByLabel("Link to this match");
  await eventually(() => field.inputValue()).toMatch(/\/m\//);
  return field.inputValue();
}

async function say(page: Page, text: string) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

const seatCard = (page: Page, seat: string) =>
  page.getByRole("listitem", { name: `Seat ${seat}`, exact: true });
const matchOf = (page: Page) => new URL(page.url()).pathname.slice("/m/".length);

/** A browser without a window never hides a page by itself. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

describeInBrowser("friends", () => {
  it("plays a match from lobby to rematch, by two addresses and over a reload (fault 16)", async () => {
    const outside = await forwarder();
    const { url } = await serve("--speed", "0.25", "--public-url", outside.url);
    outside.leadTo(url);
    const host = await openMenu(url);
    await press(host, "Play with friends");
    await playMap(host, MAP);
    const link = await linkOn(host);
    expect(link).toBe(`${outside.url}/m/${matchOf(host)}`);
    await rename(host, "<b>Ada</b>");

    const guest = await visit(link, { expected: /WebSocket|ERR_(CONNECTION|EMPTY|SOCKET)/ });
    expect(await guest.evaluate(() => isSecureContext)).toBe(false);
    await sees(guest, MAP.name);
    await sees(guest, "Spectators are not allowed");
    await rename(guest, MARKUP);
    await linkOn(guest);
    await press(guest, "Copy");
    await sees(guest, "The link is copied.");
    await press(host, "Start");
    await sees(host, `Waiting for ${MARKUP} to be ready.`);
    await guest.getByLabel("Message").focus();
    await say(guest, `${MARKUP} hello`);
    await sees(host, `${MARKUP} hello`);
    await press(guest, "Ready");
    await sees(host, "Everyone is ready.");
    await expectAccessible(host);
    await press(host, "Start");
    await button(guest, /^Colony: East/).waitFor();
    await button(host, /^Colony: West/).waitFor();

    const { connection } = await spectate(url, matchOf(host));
    const seating = () =>
      connection.roster.people.flatMap(({ seat, name, connected }) =>
        seat ? [[seat, name, connected]] : [],
      );
    const seated = [
      ["red", "<b>Ada</b>", true],
      ["blue", MARKUP, true],
    ];
    // Each of these letters is also a key of the game's.
    await host.keyboard.press("t");
    await host.getByLabel("Message").waitFor();
    await say(host, "pump up");
    await press(host, "To all");
    await say(host, "a secret");
    await sees(host, "a secret");
    await host.keyboard.press("Escape");
    await press(guest, "Chat: 1 unread");
    await sees(guest, "pump up");
    expect(await guest.getByRole("log").textContent()).not.toContain("a secret");
    expect([connection.roster.pace.paused, await host.getByRole("dialog").count()]).toEqual([false, 0]);

    outside.cut();
    await sees(guest, "The connection is lost.");
    outside.leadTo(url);
    await button(guest, /^People.*Connected/).waitFor();
    await host.reload();
    await button(host, /^Colony: West/).waitFor();
    await eventually(seating).toEqual(seated);

    await press(guest, /^People/);
    await press(guest, "Surrender…");
    await expectAccessible(guest);
    expect(connection.roster.ended).toBe(false);
    await press(guest, "Yes, surrender");
    await host.getByRole("dialog", { name: "Victory" }).waitFor();
    await guest.getByRole("region", { name: "Standings" }).waitFor();
    await press(guest, "Rematch");
    await sees(host, `${MARKUP} asked for a rematch.`);
    expect(await host.locator("img").count()).toBe(0);
    await press(host, "Join the rematch");
    await button(host, "Start").waitFor();
    await button(guest, "Ready").waitFor();
    expect([matchOf(host), matchOf(guest)]).toEqual([connection.roster.rematch, connection.roster.rematch]);
    expect(await seatCard(host, "red").textContent()).toContain("<b>Ada</b>you");
    expect(await seatCard(guest, "blue").textContent()).toContain(`${MARKUP}you`);
  });

  it("lets a friend found a rival in a running sandbox, which shuts out the one who only watched", async () => {
    const { url } = await serve("--speed", "0.25");
    const host = await openMenu(url);
    await playMap(host, { surface: { width: 128, height: 64 }, colonies: [{ name: "West", x: 20, y: 32 }] });
    await press(host, "Invite");
    const link = await linkOn(host);
    await host.keyboard.press("Escape");
    const watcher = await visit(link);
    await press(watcher, /^Just watch/);
    const friend = await visit(link, PHONE);
    const finger = await fingersOn(friend);
    await friend.getByLabel("Your name").fill("Bo");
    await expectAccessible(friend);
    const toolbar = () => host.getByRole("navigation", { name: "Tools" }).boundingBox();
    const rested = await toolbar();
    await finger.press(/^Found a rival colony/);
    await sees(host, "Bo asks to found a rival colony");
    await sees(host, "people without a seat can no longer watch");
    expect(await toolbar()).toEqual(rested);
    await press(host, "Allow");

    await button(friend, "Invite").waitFor();
    const own = await button(friend, /^Colony: (?!West)/)
      .locator(".clipped")
      .textContent();
    const label = friend.locator(".surface .labels").getByText(own);
    await eventually(async () => Math.abs((await middleOf(label)).x - PHONE.viewport.width / 2)).toBeLessThan(
      20,
    );
    await eventually(() => unreachable(friend)).toEqual([]);
    await sees(watcher, "This match has no spectators");
    expect(await watcher.locator("canvas").count()).toBe(0);
    await expectAccessible(watcher);

    await watcher.getByRole("listitem").filter({ hasText: "host" }).getByRole("button").click();
    await press(host, "Allow");
    await button(watcher, /^Colony: West/).waitFor();
  });

  it("covers a hidden tab's seat and gives it back, against a computer of the chosen strength (fault 17, fault 21)", async () => {
    const { url } = await serve("--speed", "0.25");
    const page = await openMenu(url);
    await press(page, "Play the computer");
    await press(page, "Hard");
    await playMap(page, MAP);
    await button(page, "Invite").waitFor();
    const { connection } = await spectate(url, matchOf(page));
    const red = () => connection.roster.lineup[0];
    expect(connection.roster).toMatchObject({
      listed: false,
      lineup: [{ covered: false }, { covered: true, strength: "hard" }],
    });

    await press(page, "4×");
    await setHidden(page, true);
    await eventually(red).toMatchObject({ covered: true });
    // Cover begins after 5 s, but an account is given only after 10.
    const covered = connection.tick;
    await eventually(() => connection.tick).toBeGreaterThan(covered + 300);
    await setHidden(page, false);
    await eventually(red).toMatchObject({ covered: false });
    await sees(page, "While you were away");
    await press(page, "Autopilot on");
    await button(page, "Autopilot off").waitFor();
  });

  it("lists a lobby as it opens, and lets its host arrange it by keyboard", async () => {
    const { url } = await serve("--speed", "0.25", "--max-map-side", "48");
    const host = await openMenu(url, /status of 4\d\d/);
    await playMap(host, MAP);
    await sees(host, /limit is 48 cells/);
    await host.getByRole("link", { name: /Home match.*Open to watch/ }).waitFor();
    const { id } = await createMatch({ map: "four-corners", lobby: true }, url);
    await host.getByRole("link", { name: /Lobby.*4 of 4 seats free/ }).click();
    await button(host, "Start").waitFor();
    const guest = await visit(`${url}/m/${id}`, PHONE);
    const finger = await fingersOn(guest);
    await finger.press("Ready");
    await sees(guest, /^Waiting for .* to start/);
    await guest.setViewportSize({ width: 844, height: 390 });
    await eventually(() => isInSight(guest.getByRole("listitem").first())).toBe(true);
    await guest.setViewportSize(PHONE.viewport);

    await host
      .getByRole("combobox", { name: /^Team of/ })
      .nth(1)
      .press("ArrowUp");
    await sees(guest, "2 v 1 v 1");
    await sees(guest, "The host changed the match.");
    await button(host, "Close").last().press("Enter");
    await eventually(() => guest.getByRole("listitem").count()).toBe(3);
    await host.getByLabel("Allow spectators").press("Space");
    await sees(guest, "Spectators allowed");
    await expectAccessible(guest);
    expect(await guest.getByRole("combobox").count()).toBe(0);
    await button(host, /^Take .* out of the seat/).press("Enter");
    await sees(guest, "The host has taken you out of your seat.");
    await button(host, "Start").press("Enter");
    await button(guest, "Take control").waitFor();
    expect((await spectate(url, id)).connection.roster.lineup.map(({ team }) => team)).toEqual([
      0,
      0,
      expect.any(Number),
    ]);
  });
});

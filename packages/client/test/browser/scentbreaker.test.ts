import { SCENTS } from "@formicary/protocol/scentbreaker";
import { expect, it } from "vitest";
import { nextGuess } from "../../../games/src/scentbreaker/solver.ts";
import { button, describeInBrowser, eventually, openGame, press, sees, serve, visit } from "./harness.ts";

const board = (page) => page.getByRole("region", { name: "Board" });
const labelsOf = (images) => images.evaluateAll((all) => all.map((image) => image.ariaLabel));
const codeOf = (words) => words.split(", ").map((word) => SCENTS.findIndex(({ name }) => name === word));

async function begin(page, mode, settle = async () => undefined) {
  await openGame(page, "Scentbreaker");
  await press(page, new RegExp(`^${mode} `));
  await settle();
  await press(page, /^(Start|Open a lobby)$/);
}

async function type(page, code) {
  for (const scent of code) await page.keyboard.press(SCENTS[scent].key);
  await page.keyboard.press("Enter");
}

/** Plays from what the board shows, as a person would. Gives the number of guesses. */
async function crack(page) {
  const turns = [];
  while (turns.at(-1)?.exact !== 4) {
    const guess = nextGuess({ length: 4, scents: 6 }, turns);
    await type(page, guess);
    const marks = board(page).locator(".pips").nth(turns.length);
    const [exact, misplaced] = (await marks.getAttribute("aria-label")).match(/\d/g).map(Number);
    turns.push({ guess, exact, misplaced });
  }
  return turns.length;
}

async function konami(page) {
  for (const way of ["Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right"])
    await page.keyboard.press(`Arrow${way}`);
  await page.keyboard.type("ba");
}

describeInBrowser("Scentbreaker", () => {
  it("is won ranked by keyboard, with no help from the Konami code, and goes on the scoreboard with its replay", async () => {
    const { url } = await serve();
    const page = await visit(url);
    await begin(page, "Ranked", () => page.getByLabel("Your name").fill("Ann"));
    await board(page).waitFor();
    await konami(page);
    await sees(page, "That trick works only in practice.");
    const guesses = await crack(page);
    await page.getByRole("dialog", { name: "Past the guard" }).waitFor();

    await eventually(async () => (await (await fetch(`${url}/api/scores`)).text()).includes("Ann")).toBe(
      true,
    );
    await press(page, "New game");
    await page.getByRole("tab", { name: "Scoreboard" }).click();
    await page.getByRole("link", { name: new RegExp(`Ann ${guesses} guess(es)? in`) }).click();
    await sees(page, `Cracked in ${guesses} guess`);
    expect(await board(page).locator(".pips").count()).toBe(guesses);
  });

  it("is practised by touch, stopped for a code, and finished on another server with the Konami code", async () => {
    const [here, there] = [await serve(), await serve()];
    const phone = await visit(here.url, {
      viewport: { width: 390, height: 780 },
      hasTouch: true,
      isMobile: true,
    });
    await begin(phone, "Practice", () => phone.getByLabel("Code length").selectOption("8"));
    for (const name of [
      "Rain",
      "Take back",
      "Pine",
      ...Array(7).fill("Berry"),
      "Take out Pine",
      "Honey",
      "Guess",
    ])
      await button(phone, name).tap();
    await board(phone).locator(".pips").waitFor();
    expect(await board(phone).getByRole("status").innerText()).toMatch(/\d in place, \d misplaced$/);
    await press(phone, "Save");
    await press(phone, "Stop and get a code");
    const code = await phone.getByLabel("Your resume code").textContent();

    const page = await visit(`${there.url}/c/${code}`);
    await board(page).locator(".pips").waitFor();
    const shown = () => labelsOf(board(page).locator(".pegs[role=img]"));
    expect(await shown()).toEqual(["Hidden", `Honey${", Berry".repeat(7)}`]);
    await konami(page);
    await eventually(shown).not.toContain("Hidden");
    await type(page, codeOf((await shown())[0]));
    await sees(page, /Cracked in 2 guesses/);
  });

  it("is raced by two, who see each other's feedback but not the guesses", async () => {
    const { url } = await serve();
    const host = await visit(url);
    await begin(host, "Race", () => host.getByLabel("Code length").selectOption("4"));
    await host.waitForURL(/\/m\//);
    await button(host, "Stand up").waitFor();
    const guest = await visit(host.url());
    await press(guest, "Ready");
    await sees(host, "Everyone is ready.");
    await press(host, "Start");
    await Promise.all([board(host).waitFor(), board(guest).waitFor()]);

    await type(guest, [5, 5, 5, 4]);
    const rival = host.getByRole("region", { name: "The race" }).getByRole("button").nth(1);
    await rival.locator(".pips").waitFor();
    // One game in 1,296 is over already.
    if ((await labelsOf(rival.locator(".pips")))[0].startsWith("4")) return;
    await rival.click();
    await board(host).locator(".pips").waitFor();
    expect(await labelsOf(board(host).locator(".pegs[role=img]"))).toEqual(["Hidden", "Hidden"]);
    await host.getByRole("region", { name: "The race" }).getByRole("button").first().click();
    await crack(host);
    await guest.getByRole("dialog", { name: "Visitor 1 wins" }).waitFor();
  });

  it("holds a knockout on one device, and shows the computer's game to its end", async () => {
    const { url } = await serve();
    const page = await visit(url, { expected: /400/ });
    const names = page.getByLabel("Players, with commas between");
    await begin(page, "Knockout", async () => {
      await page.getByLabel("Take turns on this device").click();
      await names.fill("Ann, ann");
    });
    await sees(page, /Two players are called "ann"/);
    await names.fill("Ann, <i>Ben</i>");
    await press(page, "Start");
    await sees(page, "Ann makes a scent. Look away, <i>Ben</i>");
    await type(page, [1, 2, 3, 4]);
    await sees(page, "<i>Ben</i> breaks Ann's scent");
    for (const code of [
      [0, 0, 0, 0],
      [1, 2, 3, 4],
    ])
      await type(page, code);
    await sees(page, "<i>Ben</i> makes a scent");
    await type(page, [5, 5, 5, 5]);
    await sees(page, "Ann breaks");
    await type(page, [5, 5, 5, 5]);
    await page.getByRole("dialog", { name: "Ann wins" }).waitFor();

    await press(page, "Keep looking");
    await begin(page, "Computer");
    await page.getByRole("dialog", { name: "Past the guard" }).waitFor();
  });
});

import { connect, createMatch, listScores } from "@formicary/sdk";
import { expect, it } from "vitest";
import { describeInBrowser, eventually, press, sees, serve, spectate, visit } from "./harness.ts";

describeInBrowser("the scoreboard", () => {
  it("shows a result with its name as text and a link to its replay, and the menu asks for a ranked game", async () => {
    const { url } = await serve();
    const { id, hostToken } = await createMatch({ map: "siege", ranked: true }, url);
    const player = await connect({ url, match: id, hostToken, name: "<b>Ann</b>" });
    await player.sit("red");
    await player.command({ type: "surrender" });
    const entries = async () => (await listScores(url)).flatMap(({ entries }) => entries);
    await eventually(entries).toHaveLength(1);
    player.close();

    const page = await visit(url);
    await press(page, "Formicary menu");
    await page.getByRole("tab", { name: "Scoreboard" }).click();
    const link = page.getByRole("region", { name: "Siege" }).getByRole("link");
    expect(await link.textContent()).toContain("<b>Ann</b>");
    expect(await link.getAttribute("href")).toBe(`/r/${(await entries())[0].replay}`);
    expect(await page.locator(".scoreboards section").count()).toBe(1);
    await sees(page, /Duel, .*Harvest/);
    await page.getByRole("tab", { name: "New game" }).click();
    await press(page, /^Harvest/);
    await page.waitForURL(/\/m\//);
    const { connection } = await spectate(url, page.url().split("/m/")[1]);
    expect(connection.roster.ranked).toBe(true);
  });
});

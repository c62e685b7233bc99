import { AxeBuilder } from "@axe-core/playwright";
import { createMatch, listMatches } from "@formicary/sdk";
import { expect, it } from "vitest";
import { button, describeInBrowser, eventually, press, sees, serve, visit } from "./harness.ts";

const access = { password: "sésame, ouvre-toi" };
const TURNED_AWAY = /401/;
const faultsOf = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

describeInBrowser("the door", () => {
  it("asks for the password once, and then goes on to the link that was opened", async () => {
    const { url } = await serve("--password", access.password);
    const match = await createMatch({ map: "brook" }, url, access);
    const page = await visit(match.url, { expected: TURNED_AWAY });
    await page.getByLabel("Password").fill("sesame");
    await press(page, "Come in");
    await sees(page, "That is not the password.");
    expect(await faultsOf(page)).toEqual([]);
    await page.keyboard.insertText(access.password);
    await page.keyboard.press("Enter");
    await eventually(async () => (await listMatches(url, access)).map(({ people }) => people)).toEqual([
      0, 1,
    ]);
    expect(page.url()).toBe(match.url);
    expect(await page.evaluate(() => document.cookie)).toBe("");
  });

  it("answers a mistyped address with a page that leads back, and a program with JSON", async () => {
    const { url } = await serve();
    const page = await visit(`${url}/edti`, { expected: /404/ });
    await sees(page, "Nothing here");
    expect(await faultsOf(page)).toEqual([]);
    await press(page, "Go to the game");
    await page.locator("canvas").first().waitFor();
    const browsing = { headers: { Accept: "text/html" } };
    for (const answer of [await fetch(`${url}/edti`), await fetch(`${url}/api/edti`, browsing)])
      expect([answer.status, (await answer.json()).error.code]).toEqual([404, "not-found"]);
  });

  it("lets the operator see an unlisted match and end it, and leaves no key in the address", async () => {
    const { url, printed } = await serve("--password", access.password);
    const name = "<img src=x onerror=alert(1)>";
    await createMatch({ map: { name, colonies: [{ x: 20, y: 20 }] }, listed: false }, url, access);
    const page = await visit(`${url}/operator`, { expected: TURNED_AWAY });
    await sees(page, "That needs the operator's key");
    await page.goto(/\S+#\S+/.exec(printed())[0]);
    await sees(page, name);
    expect(page.url()).toBe(`${url}/operator`);
    await page.reload();

    const row = page.getByRole("listitem").filter({ hasText: "Unlisted" });
    await button(row, "End").click();
    expect(await faultsOf(page)).toEqual([]);
    await button(row, "End it for everyone").click();
    await sees(page, "1 match and 0 people");
  });
});

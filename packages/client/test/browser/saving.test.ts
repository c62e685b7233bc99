import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { button, describeInBrowser, eventually, press, sees, serve, takeControl, visit } from "./harness.ts";

const NAME = "<i>Rainy</i> day";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const faultsOf = async (page, part = "dialog") =>
  (await new AxeBuilder({ page }).include(part).analyze()).violations.map(({ id }) => id);

async function openSaves(page) {
  await press(page, "Formicary menu");
  await page.getByRole("tab", { name: "Saves" }).click();
}

/** In a new match, in a seat, and paused. */
async function hasResumed(page) {
  await page.waitForURL(/\/m\/\w+$/);
  await button(page, "Invite").waitFor();
  await sees(page, /Paused/);
}

describeInBrowser("saves", () => {
  it("saves, downloads, uploads, loads and deletes, and a code resumes the game on a phone", async () => {
    const { url, printed } = await serve("--map", "brook");
    const page = await visit(url, { expected: /400/ });
    await takeControl(page);
    await openSaves(page);
    await page.getByLabel("Name of the save").fill(NAME);
    await press(page, "Save");
    const downloading = page.waitForEvent("download");
    await button(page, `Download ${NAME}`).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe("i Rainy i day.save");
    const file = readFileSync(await download.path());

    await press(page, `Delete ${NAME}`);
    expect(await faultsOf(page)).toEqual([]);
    await press(page, "Delete for good");
    await eventually(() => page.locator(".save-row").count()).toBe(0);

    const upload = (buffer) =>
      page.getByLabel("Upload a save…").setInputFiles({ name: "a.save", mimeType: "text/plain", buffer });
    await upload(file.subarray(0, 900));
    await sees(page, "a.save was not uploaded. The file is damaged: it has been cut short.");
    await upload(file);
    await button(page, `Load ${NAME}`).click();
    await hasResumed(page);

    await openSaves(page);
    await press(page, "Stop and get a code");
    const code = await page.getByLabel("Your resume code").textContent();
    const link = await page.getByLabel("Link that resumes").inputValue();
    await eventually(() => page.locator(".save-row").count()).toBe(2);
    expect(await faultsOf(page)).toEqual([]);
    const stopped = page.url();

    await page.goto(/\S+#\S+/.exec(printed())[0]);
    await sees(page, "2 saves");
    expect(await faultsOf(page, "main")).toEqual([]);

    const phone = await visit(`${url}/c/AAAAA-AAAAA`, { ...PHONE, expected: /404/ });
    await sees(phone, "No game on this server has that code.");
    await press(phone, "New game");
    await phone.getByRole("tab", { name: "Saves" }).click();
    await phone.getByLabel("Resume code").fill(code.toLowerCase().replace("-", " "));
    expect(await faultsOf(phone)).toEqual([]);
    expect(await phone.locator(".save-row").count()).toBe(0);
    await press(phone, "Resume");
    await hasResumed(phone);
    const typed = phone.url();
    await phone.goto(link);
    await hasResumed(phone);
    expect(new Set([stopped, typed, phone.url()]).size).toBe(3);
  });
});

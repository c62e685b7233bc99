import { readFile } from "node:fs/promises";
import { checkMap, generateMap, readMap } from "@formicary/mapkit";
import { fetchMap, listMaps } from "@formicary/sdk";
import { expect, it } from "vitest";
import { expectAccessible, fingersOn, PHONE, unreachable } from "./hands.ts";
import {
  button,
  describeInBrowser,
  drag,
  eventually,
  press,
  sees,
  serve,
  spectate,
  visit,
} from "./harness.ts";

async function editAt(address, options = {}) {
  const page = await visit(address, { viewport: { width: 1200, height: 760 }, ...options });
  await page.locator(".easel").waitFor();
  return page;
}

/** By fractions of the canvas. */
async function pointOn(page, across, down) {
  const box = await page.locator(".easel").boundingBox();
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

async function use(page, tools, from, to?) {
  for (const tool of tools) await press(page, tool);
  const start = await pointOn(page, ...from);
  if (to) await drag(page, start, await pointOn(page, ...to));
  else await page.mouse.click(start.x, start.y);
}

const field = (page, label) => page.getByRole("textbox", { name: label });

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
}

async function download(page) {
  const coming = page.waitForEvent("download");
  if (await button(page, "File").isVisible()) await press(page, "File");
  await press(page, "Download");
  return readFile(await (await coming).path(), "utf8");
}

async function openFile(page, name, text) {
  await press(page, "Open");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

const downloaded = async (page) => readMap(await download(page)).map;

describeInBrowser("the map editor", () => {
  it("draws a map, downloads it, opens it again unchanged and plays it", async () => {
    const { url } = await serve();
    const page = await editAt(`${url}/edit`);
    await enter(page, "Name", "Two ponds");
    await press(page, "Mirror: No mirror");
    await press(page, "Left and right");
    await press(page, "Copy the left half");
    await use(page, ["Brush"], [0.2, 0.5], [0.4, 0.45]);
    await use(page, ["Oval", "Water"], [0.25, 0.58], [0.35, 0.7]);
    await use(page, ["Creature", "Spider"], [0.45, 0.7]);
    await use(page, ["Food", "Fruit"], [0.42, 0.55]);
    await enter(page, "Amount", "1,250");
    await use(page, ["Nest", "Brush"], [0.5, 0.3], [0.5, 0.5]);
    await use(page, ["Find"], [0.3, 0.6]);
    await press(page, "Colonies");
    await enter(page, "Warriors", "7");
    await expectAccessible(page);
    await press(page, "Goal");
    await press(page, "Versus");
    await enter(page, "Time limit", "12");
    await enter(page, "Cells dug", "500");
    await page.getByLabel("The team of blue").selectOption("A new team");
    await expectAccessible(page);
    await press(page, "Rules");
    await enter(page, "Hunger", "0.5");
    await field(page, "Find a rule").fill("rain");
    await page.getByText("It sometimes rains").click();
    await enter(page, "rainSeconds", "0");
    await sees(page, "Use a whole number from 1 to 86,400.");
    await expectAccessible(page);
    await enter(page, "rainSeconds", "45");

    const text = await download(page);
    const { map, errors } = readMap(text);
    expect(errors).toEqual([]);
    const colony = { ants: { warrior: 7 }, nest: { rows: expect.any(Array), buried: [{ amount: 50 }] } };
    expect(map).toMatchObject({
      name: "Two ponds",
      mode: "versus",
      timeLimit: 12,
      objectives: [{ kind: "dug", amount: 500 }],
      teams: [["blue"]],
      timelines: { hunger: 0.5 },
      rules: { weather: false, rainSeconds: 45 },
      colonies: [colony, colony],
      creatures: [{ kind: "spider" }, { kind: "spider" }],
    });
    const { rows, food } = map.surface;
    expect(food.filter(({ kind }) => kind === "fruit").map(({ amount }) => amount)).toEqual([1250, 1250]);
    expect([...new Set(rows.join(""))].sort()).toEqual([",", ".", "~"]);
    expect(rows.map((row) => [...row].reverse().join(""))).toEqual(rows);

    const other = await editAt(`${url}/edit`);
    await openFile(other, "ponds.json", text);
    await sees(other, "Two ponds");
    expect(await download(other)).toBe(text);
    await press(other, "Play");
    await button(other, "Invite").waitFor();
    const { connection, view } = await spectate(url, other.url().split("/").at(-1));
    expect(connection.roster).toMatchObject({ map: "Two ponds", seats: ["red", "blue"], lobby: false });
    await eventually(() => view("overview").facts.timelines.hunger).toBe(0.5);
    await other.goBack();
    expect(await download(other)).toBe(text);
  });

  it("paints a stroke to its end, so that the canvas is as a fresh page draws it", async () => {
    const page = await editAt(`${(await serve()).url}/edit`, { viewport: { width: 900, height: 600 } });
    const pictureOn = (tab) => tab.locator(".easel canvas").evaluate((canvas) => canvas.toDataURL());
    const comesToMatch = async () => {
      const fresh = await page.context().newPage();
      await fresh.goto(page.url());
      await eventually(async () => (await pictureOn(page)) === (await pictureOn(fresh))).toBe(true);
      await fresh.close();
    };
    await comesToMatch();
    await use(page, ["Oval", "Water"], [0.25, 0.3], [0.75, 0.62]);
    await page.mouse.move(0, 0);
    await sees(page, "draft stored");
    await comesToMatch();
  });

  it("undoes and redoes, and keeps each draft through a reload and another map", async () => {
    const { url } = await serve();
    const page = await editAt(`${url}/edit?map=meadow`);
    const opened = await download(page);
    expect(readMap(opened).map).toEqual(readMap(await fetchMap("meadow", url)).map);
    await use(page, ["Box", "Rock"], [0.25, 0.12], [0.3, 0.18]);
    const edited = await download(page);
    expect(edited).not.toBe(opened);
    await page.keyboard.press("Control+z");
    expect(await download(page)).toBe(opened);
    await page.keyboard.press("Control+Shift+z");
    await sees(page, "draft stored");
    await page.reload();
    expect(await download(page)).toBe(edited);

    await page.goto(`${url}/edit?map=duel`);
    await sees(page, "Duel");
    await press(page, "Open");
    await button(page, "Open the draft Meadow").waitFor();
    await expectAccessible(page);
    await press(page, "Open the draft Meadow");
    expect(await download(page)).toBe(edited);
    await press(page, "Undo");
    expect((await downloaded(page)).name).toBe("Duel");
  });

  it("loses the work of neither tab when two have the same draft", async () => {
    const first = await editAt(`${(await serve()).url}/edit`);
    const rename = async (page, name) => {
      await enter(page, "Name", name);
      await sees(page, `${name} draft stored`);
    };
    await rename(first, "Shared");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await sees(second, "Shared");
    await rename(second, "Second");
    await rename(first, "First");
    await press(first, "Open");
    await button(first, "Open the draft Second").waitFor();
    expect(await button(first, /^Open the draft/).count()).toBe(1);
  });

  it("leads from a problem to its cell, and says why a file cannot be opened", async () => {
    const { url } = await serve();
    const page = await editAt(`${url}/edit?map=nowhere`, { expected: /404/ });
    await sees(page, "“nowhere” cannot be opened");
    await press(page, "Close");
    await openFile(page, "typo.json", '{\n"colonies": [{ "x": 1, "y": 1, "brod": 2 }] }');
    await sees(page, /Line 2.*Did you mean "brood"/);
    await press(page, "Close");

    const nest = { rows: ["%E%%%%", "NQS%%#"], buried: [{ x: 5, y: 1 }] };
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "Dropped.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      JSON.stringify({ colonies: [{ x: 9, y: 9, ants: { miner: 1 }, nest }] }),
    );
    await button(page, /1 error/).waitFor();
    await press(page, "Play");
    await expectAccessible(page);
    await press(page, /A find at \(5, 1\) is on a cell of rock/);
    await eventually(() => page.locator(".readout").textContent()).toBe("5, 1 Rock · seeds");
    await page.getByRole("button", { name: "Select", exact: true, pressed: true }).waitFor();
    // The cursor is on the cell, so the keys mend it.
    for (const key of ["b", "6", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await sees(page, "Nothing is wrong.");
    expect((await downloaded(page)).colonies[0].nest.rows[1]).toBe("NQS%%%");
  });

  it("keeps a map on the server, where only its keeper can update and delete it", async () => {
    const { url } = await serve();
    const kept = async () => (await listMaps(url)).filter(({ kept }) => kept);
    const page = await editAt(`${url}/edit`);
    await press(page, "Keep on the server");
    await field(page, "List it as").fill("<b>Mine</b>");
    await press(page, "Keep as a new map");
    await button(page, "Update <b>Mine</b>").waitFor();
    await expectAccessible(page);
    const [{ name }] = await kept();

    const link = field(page, "Link to this map");
    await eventually(() => link.inputValue()).toBe(`${url}/edit?map=${name}`);
    const stranger = await editAt(await link.inputValue());
    expect(await download(stranger)).toBe(await fetchMap(name, url));
    const listed = stranger.waitForResponse("**/api/maps");
    await press(stranger, "Keep on the server");
    expect((await (await listed).json()).find((map) => map.name === name).kept).toEqual({ own: false });
    expect(await button(stranger, /^(Update|Delete)/).count()).toBe(0);

    await press(page, "Close");
    await enter(page, "Name", "Renamed");
    await press(page, "Keep on the server");
    await press(page, "Update <b>Mine</b>");
    await press(page, "Yes, update");
    await button(page, "Delete Renamed").waitFor();
    expect(await kept()).toMatchObject([{ name, title: "Renamed" }]);
    await press(page, "Delete Renamed");
    await press(page, "Yes, delete");
    await eventually(kept).toEqual([]);
  });

  it("takes a map from a running sandbox, whose page has loaded neither the checker nor zod", async () => {
    const { url } = await serve();
    const page = await visit(url);
    await press(page, "Take control");
    await button(page, "Invite").waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.endsWith(".js")),
    );
    const code = (await Promise.all(scripts.map(async (script) => (await fetch(script)).text()))).join("");
    expect(
      ["Take control", "ZodError", "No colony can walk"].filter((words) => code.includes(words)),
    ).toEqual(["Take control"]);

    await press(page, "Formicary menu");
    await page.getByRole("tab", { name: "Saves" }).click();
    await press(page, "Export as a map");
    await button(page, "Open in the editor").waitFor();
    const coming = page.waitForEvent("download");
    await press(page, "Download");
    const exported = readMap(await readFile(await (await coming).path())).map;
    expect(exported.colonies[0].nest.rows.join("")).toContain("Q");
    await press(page, "Open in the editor");
    await page.locator(".easel").waitFor();
    expect(await downloaded(page)).toEqual(exported);
  });

  it("starts from a generated map, and says when one cannot be had", async () => {
    const page = await editAt(`${(await serve()).url}/edit`);
    await press(page, "New");
    const form = page.getByRole("form", { name: "A generated map" });
    await form.getByLabel("Style").selectOption("maze");
    await field(form, "Seed").fill("7");
    await enter(form, "Width", "20");
    await sees(page, /too small for 2 players/);
    await expectAccessible(page);
    await enter(form, "Width", "");
    await form.waitFor({ state: "detached" });
    expect(await downloaded(page)).toEqual(checkMap(generateMap({ players: 2, style: "maze", seed: 7 })).map);
  });

  it("paints the largest map by touch, on a phone", async () => {
    const page = await editAt(`${(await serve()).url}/edit`, PHONE);
    const fingers = await fingersOn(page);
    await fingers.press(button(page, "File"));
    await fingers.press(button(page, "New"));
    await field(page.getByRole("form", { name: "Bare ground" }), "Width").fill("1024");
    await enter(page.getByRole("form", { name: "Bare ground" }), "Height", "1024");
    await sees(page, "1024 × 1024 cells");
    await fingers.press(button(page, "Water"));
    await fingers.drag(await pointOn(page, 0.2, 0.5), await pointOn(page, 0.8, 0.5));
    expect(await unreachable(page)).toEqual([]);
    await expectAccessible(page);
    const { rows } = (await downloaded(page)).surface;
    expect(rows.filter((row) => /~{600}/.test(row))).toHaveLength(5);
  });
});

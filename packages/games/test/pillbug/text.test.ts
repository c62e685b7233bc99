import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulatePillbug } from "../../src/index.ts";

const GAME = "mode waves\ncourt 6 12\nwidth 5600\nrow 1 123456\nrow 2 .1.2.3\nsteer 3100\nserve\n";

test("a run in many parts, each fed the last one's output, ends as one run does", () => {
  let text = GAME;
  for (let part = 0; part < 100; part++) text = simulatePillbug(`${text}\nrun 13`).join("\n");
  expect(text).toBe(simulatePillbug(`${GAME}run 1300`).join("\n"));
  expect(text).toContain("tick 1300");
});

test("a game that is over reads back as it was printed", () => {
  const lost = simulatePillbug("ball 500 9000 7 9999\nrun 5");
  expect(lost).toContain("status fell");
  expect(simulatePillbug(`${lost.join("\n")}\nsteer 1\nrun 5`)).toEqual(lost);
});

test("case, spacing, line ends, comments and pasted signs make no difference", () => {
  const typed = "# A test\r\n\r\n\tBALL\u00a0+900  900\t\u221250 ７０ # falling\rRun 3\r\n";
  expect(simulatePillbug(typed)).toEqual(simulatePillbug("ball 900 900 -50 70\nrun 3"));
  expect(simulatePillbug(typed)).toContain("ball 750 1110 -50 70");
});

test.each([
  ["# nothing", 0, /no game here/],
  ["\npaddle 3", 2, /No line starts with "paddle". Use one of .*leaf/],
  ["constructor", 1, /No line starts/],
  ["ball 1 2", 1, /takes 4 values, not 2. Write "ball X Y VX VY" or "ball leaf"/],
  ["leaf 1.5", 1, /X is "1.5". Use a whole number from 0 to 32000/],
  ["mode easy", 1, /Use classic or waves/],
  ["court 33 32", 1, /COLUMNS is "33".* 4 to 32/],
  ["leaf 2000\nleaf 3000", 2, /Line 1 gives "leaf" too/],
  ["leaf 0", 1, /from 1200 to 11800/],
  ["court 4 6\nwidth 4001", 2, /at most 4000/],
  ["ball 100 900 1 1", 1, /outside the court. Keep x from 200 to 12800/],
  ["ball 900 900 5 0", 1, /never come down/],
  ["ball 900 15000 5 -5", 1, /from under the leaf/],
  ["row 0 1111111111111\nball 900 600 1 1", 2, /inside a brick/],
  ["row 0 111", 1, /has 3 cells, and the court 13/],
  ["row 0 11x", 1, /"\." for a gap/],
  ["row 28 1111111111111", 1, /Use 0 to 27/],
  ["status cleared", 1, /is "playing"/],
  ["run 1\nleaf 2000", 2, /Move it above/],
  ["run 100000\nrun 100000", 2, /limit of 108000 ticks/],
])("%j is refused at line %i", (text, line, message) => {
  expect(simulatePillbug(text)).toMatchObject({ line, message: expect.stringMatching(message) });
});

test("the example in the docs gives the output that they show", () => {
  const page = readFileSync(new URL("../../../../docs/pillbug.md", import.meta.url), "utf8");
  const [input, output] = [...page.matchAll(/```text\n(.*?)\n```/gs)].map(([, text]) => text);
  expect(simulatePillbug(input).join("\n")).toBe(output);
});

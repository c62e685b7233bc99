import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { BIN, formicary } from "./formicary.ts";

const GAME = "ball 900 900 -50 70\r\nrun 3\r\n";

const piped = (input) =>
  spawnSync(process.execPath, [BIN, "pillbug", "simulate"], { input, encoding: "utf8" });

test("a game is read from a file or from standard input, even in UTF-16, and its output can be fed back", () => {
  const { status, stdout } = formicary("pillbug simulate game.txt", { "game.txt": `\ufeff${GAME}` });
  expect([status, stdout]).toEqual([0, expect.stringContaining("\nball 750 1110 -50 70\n")]);
  expect(piped(Buffer.from(`\ufeff${GAME}`, "utf16le")).stdout).toBe(stdout);
  expect(piped(`${stdout}run 1`).stdout).toContain("\nball 700 1180 -50 70\n");
});

test("bad input exits with 2, and names the file, the line, the cause and the fix", () => {
  const results = [
    formicary("pillbug simulate game.txt", { "game.txt": "serve\nrun soon" }),
    formicary("pillbug simulate missing.txt"),
    piped("#".repeat(2 ** 20 + 1)),
  ];
  expect(results.map(({ status, stdout, stderr }) => [status, stdout, stderr])).toEqual([
    [2, "", 'game.txt:2: error: run: TICKS is "soon". Use a whole number from 0 to 108000.\n'],
    [2, "", "missing.txt: error: There is no such file. Check the path.\n"],
    [2, "", "stdin: error: The text is past the size limit of 1 MB. Run it in parts.\n"],
  ]);
});

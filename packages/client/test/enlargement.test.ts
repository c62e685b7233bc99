import { groundOfRows, NEST_SYMBOLS, Plan, URGENT } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { enlargementOf } from "../src/colony/tools/enlargement.ts";

/** The rows, with `+` on the cells that Enlarge would paint. `p` is soil that is planned as a store. */
function enlarged(rows: string[]) {
  const size = { width: rows[0].length, height: rows.length };
  const symbols = [...rows.join("")];
  const cells = groundOfRows(
    rows.map((row) => row.replaceAll("p", "%")),
    NEST_SYMBOLS,
  );
  const plan = Uint8Array.from(symbols, (symbol) => (symbol === "p" ? Plan.Store + URGENT : Plan.None));
  for (const { x, y } of enlargementOf({ ...size, cells }, { ...size, cells: plan }, symbols.indexOf("S")))
    symbols[y * size.width + x] = "+";
  return rows.map((_, y) => symbols.slice(y * size.width, (y + 1) * size.width).join(""));
}

test("a store grows as a lens, from what is planned for it too", () => {
  expect(enlarged(["%%%%%%%%%", "%%%%%%%%%", "%%%%%%%%%", "%%%SSp%%%", "%%%%%%%%%"]).slice(2)).toEqual([
    "%%%+++%%%",
    "%++SSp++%",
    "%%%+++%%%",
  ]);
});

test("it spares the roof, rock, tunnels, the wall of another room and the far edge", () => {
  expect(enlarged(["%%%%%%", "%%%%%%", "SSS.%%", "#%%%%%", "%%N%%%"])).toEqual([
    "%%%%%%",
    "%%%%%%",
    "SSS.%%",
    "#+%%%%",
    "%%N%%%",
  ]);
});

import { LIMITS } from "@formicary/protocol";
import { Job } from "@formicary/protocol/colony";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
  wcagContrast,
} from "culori";
import { describe, expect, test } from "vitest";
import { playerCoat } from "../../src/stage/ants/coats.ts";
import { type Badge, jobBadge, playerBadge } from "../../src/stage/badges.ts";
import { css } from "../../src/stage/paint/blend.ts";
import { playerStyle } from "../../src/stage/players.ts";

/** Machado, Oliveira and Fernandes (2009), at full severity. */
const EYES = {
  "full colour vision": (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
} satisfies Record<string, ReturnType<typeof filterDeficiencyProt>>;
/** In CIEDE2000, where 2 can just be seen side by side. */
const PLAINLY_APART = 15;
const FIRST_SIX = [0, 1, 2, 3, 4, 5];
const EVERYONE = Array.from({ length: LIMITS.players }, (_, player) => player);

const pairsOf = <Item>(items: Item[]) =>
  items.flatMap((first, place) => items.slice(place + 1).map((second) => [first, second]));

describe.each(Object.entries(EYES))("known fault 20, with %s", (_, eye) => {
  const gap = (first: string, second: string) =>
    differenceCiede2000()(eye(rgb(first) ?? fail()), eye(rgb(second) ?? fail()));
  const fail = () => expect.unreachable("not a colour");
  /** The pairs of players with no part that is plainly apart. */
  const confused = (partsOf: (player: number) => string[]) =>
    pairsOf(FIRST_SIX).filter(([first, second]) =>
      partsOf(first).every((part, place) => gap(part, partsOf(second)[place]) < PLAINLY_APART),
    );

  test("the first six players' colours are apart", () => {
    expect(confused((player) => [playerStyle(player).colour])).toEqual([]);
  });

  test.each([false, true])("so are their ants, near and as specks (in the dark: %s)", (dark) => {
    expect(confused((player) => playerCoat(player, dark).shell)).toEqual([]);
    expect(confused((player) => [css(playerCoat(player, dark).specks[0])])).toEqual([]);
  });
});

test.each([false, true])("two rivals differ in lightness alone, near and far (in the dark: %s)", (dark) => {
  const [first, second] = [playerCoat(0, dark), playerCoat(1, dark)];
  expect(wcagContrast(first.shell[0], second.shell[0])).toBeGreaterThan(2);
  expect(wcagContrast(css(first.specks[0]), css(second.specks[0]))).toBeGreaterThan(2);
});

test.each([false, true])("every marking stands out from the ant that wears it (in the dark: %s)", (dark) => {
  const coats = EVERYONE.map((player) => playerCoat(player, dark));
  expect(coats.filter(({ ink, shell }) => wcagContrast(ink, shell[0]) < 3).map(({ name }) => name)).toEqual(
    [],
  );
});

/** Which points of a lattice a badge inks. A hollow one inks the rim of its shape. */
function inkOf({ corners, hollow }: Badge) {
  const holds = (x: number, y: number) =>
    corners.filter(([fromX, fromY], place) => {
      const [toX, toY] = corners[(place + 1) % corners.length];
      return fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX);
    }).length %
      2 ===
    1;
  return Array.from({ length: 1600 }, (_, point) => {
    const [x, y] = [((point % 40) - 19.5) / 14, (Math.floor(point / 40) - 19.5) / 14];
    return hollow ? holds(x / 1.2, y / 1.2) && !holds(x / 0.8, y / 0.8) : holds(x, y);
  });
}

test.each([
  ["players'", EVERYONE.map(playerBadge)],
  ["jobs'", [Job.Explorer, Job.Miner, Job.Warrior, Job.Childcare, Job.FoodManager, Job.Queen].map(jobBadge)],
])("no two %s markings have much the same shape", (_, badges) => {
  const alike = pairsOf(badges).filter((pair) => {
    const [first, second] = pair.map(inkOf);
    const shared = first.filter((inked, point) => inked && second[point]).length;
    return shared / first.filter((inked, point) => inked || second[point]).length > 0.85;
  });
  expect(alike.map((pair) => pair.map(({ name }) => name))).toEqual([]);
});

test.each(["colour", "marking", "name"] as const)("no two players share a %s", (part) => {
  expect(new Set(EVERYONE.map((player) => playerStyle(player)[part])).size).toBe(16);
});

import type { Structure } from "@formicary/protocol/raid";
import { chance } from "../../../stage/paint/noise.ts";
import { fillOval, type Pen } from "../../../stage/paint/pen.ts";
import type { Spot } from "../../../stage/stage.ts";

/** By level: the foot, the flank and the crest. */
const CLAYS = [
  ["#74502c", "#b08048", "#dab47c"],
  ["#5f3a1e", "#9c6636", "#c89054"],
  ["#542413", "#964c28", "#c07040"],
  ["#3f1a11", "#783420", "#a45332"],
  ["#24120f", "#4f2820", "#7a4434"],
];

function middleOf({ x, y }: Spot): Spot {
  return { x: x + 0.36 + chance(x, y, 1) * 0.28, y: y + 0.36 + chance(x, y, 2) * 0.28 };
}

/** Each coat of paint goes over all of them before the next, which runs the cells together into one rampart. */
export function drawWalls(pen: Pen, walls: readonly Structure[], burstsFrom = 3): void {
  const standing = new Set(walls.map(({ x, y }) => `${x} ${y}`));
  function addRidge(wall: Structure, shift: number): void {
    const from = middleOf(wall);
    const beside = [wall, { x: wall.x + 1, y: wall.y }, { x: wall.x, y: wall.y + 1 }];
    for (const to of beside.filter(({ x, y }) => standing.has(`${x} ${y}`)).map(middleOf)) {
      pen.moveTo(from.x + shift * 0.7, from.y + shift);
      pen.lineTo(to.x + shift * 0.7 + 0.01, to.y + shift);
    }
  }

  Object.assign(pen, { lineCap: "round", lineWidth: 1.3, strokeStyle: "#2a160a50" });
  pen.beginPath();
  for (const wall of walls) addRidge(wall, 0.32);
  pen.stroke();
  for (const [tone, girth, shift] of [
    [0, 1.2, 0],
    [1, 0.95, -0.08],
    [2, 0.42, -0.2],
  ]) {
    for (const wall of walls) {
      pen.strokeStyle = CLAYS[wall.level - 1][tone];
      pen.lineWidth = girth * (0.88 + wall.level * 0.03 + chance(wall.x, wall.y, 3) * 0.16);
      pen.beginPath();
      addRidge(wall, shift);
      pen.stroke();
    }
  }
  for (const wall of walls) drawSkin(pen, wall, wall.level >= burstsFrom);
}

/** The crumbs that it was built of, and the blisters of one that bursts. */
function drawSkin(pen: Pen, wall: Structure, bursts: boolean): void {
  const { x, y } = middleOf(wall);
  const stray = (salt: number): number => chance(wall.x, wall.y, salt) - 0.5;
  for (let crumb = 0; crumb < 14; crumb++) {
    const colour = `${CLAYS[wall.level - 1][crumb % 2 ? 2 : 0]}88`;
    fillOval(pen, colour, x + stray(crumb + 10), y + stray(crumb + 30), 0.1, 0.06, stray(crumb + 50) * 6);
  }
  for (let blister = 0; bursts && blister < 2; blister++) {
    const [left, top, size] = [
      x + stray(blister + 4) * 0.6,
      y + stray(blister + 6) * 0.6,
      0.13 - blister * 0.05,
    ];
    fillOval(pen, "#4a1204", left, top, size + 0.04, size + 0.04);
    fillOval(pen, "#ffa32e", left - 0.01, top - 0.02, size, size);
    fillOval(pen, "#fff0b8", left - 0.04, top - 0.05, size * 0.35, size * 0.3);
  }
}

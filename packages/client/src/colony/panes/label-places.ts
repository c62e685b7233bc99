import type { Grid } from "@formicary/protocol";
import { isOpen, Plan } from "@formicary/protocol/colony";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A label as it would be drawn, in the same unit as the box of the thing that it names. */
interface Wish {
  about: Box;
  width: number;
  height: number;
  gap: number;
}

/** The first place beside its thing where a label hides nothing, trying below, above the sides and then the lower corners. */
export function placeLabel(
  { about, width, height, gap }: Wish,
  hides: (box: Box) => boolean,
): Box | undefined {
  const centred = (about.left + about.right - width) / 2;
  const level = (about.top + about.bottom - height) / 2;
  const slides = [centred, about.left, about.right - width, centred - width / 3, centred + width / 3];
  const corners = [
    ...[about.bottom + gap, about.top - gap - height].flatMap((top) => slides.map((left) => ({ left, top }))),
    { left: about.right + gap, top: level },
    { left: about.left - gap - width, top: level },
    { left: about.left - gap - width, top: about.bottom + gap },
    { left: about.right + gap, top: about.bottom + gap },
  ];
  return corners
    .map(({ left, top }) => ({ left, top, right: left + width, bottom: top + height }))
    .find((box) => !hides(box));
}

export function overlap(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Whether any cell under a box is dug or planned. */
export function hidesWorks({ left, top, right, bottom }: Box, ground: Grid, plan: Grid): boolean {
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(ground.height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(ground.width, right); x++) {
      const cell = y * ground.width + x;
      if (isOpen(ground.cells[cell]) || plan.cells[cell] !== Plan.None) return true;
    }
  }
  return false;
}

export function boxOf(cells: Iterable<number>, width: number): Box {
  const box = { left: width, top: Number.POSITIVE_INFINITY, right: 0, bottom: 0 };
  for (const cell of cells) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + 1);
    box.bottom = Math.max(box.bottom, y + 1);
  }
  return box;
}

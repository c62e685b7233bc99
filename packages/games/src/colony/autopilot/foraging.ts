import { squaredDistance } from "@formicary/engine";
import { pilesOf, type SeenPile } from "@formicary/protocol/colony";
import { bannerFor, fly, shareLeft } from "./banners.ts";
import type { Council, Order } from "./council.ts";

const SHARE = 60;
const RANGE = 40;
/** Less would be gone before the foragers got there. */
const LEAST_PILE = 30;

/** Keeps most explorers on the nearest pile that it knows of, until that is gone. */
export function forageOrders(council: Council): Order[] {
  const { colony, seat, wits } = council;
  if (!wits.flagsFood) return fly(council, "forage", undefined);
  const flag = bannerFor(council, "forage");
  const offBy = (pile: SeenPile): number => squaredDistance(pile, colony);
  const [pile] = pilesOf(seat.view("surface").crowds.piles)
    .filter((each) => offBy(each) <= RANGE * RANGE)
    .filter(({ x, y, amount }) => amount >= LEAST_PILE || (x === flag?.x && y === flag.y))
    .sort((first, second) => offBy(first) - offBy(second));
  const share = Math.min(SHARE, shareLeft(council, "explorer", "forage"));
  return fly(council, "forage", pile && { kind: "forage", x: pile.x, y: pile.y, radius: 3, share });
}

import { type CommandOf, type FlagFacts, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import type { Council, Order } from "./council.ts";
import type { Banner, Purpose } from "./memory.ts";

// The autopilot's own flags, one for each purpose. One that a player has touched is the player's from then on.

/** After a player has changed or taken down one of its flags, or one was refused. */
const TICKS_TO_LEAVE_BE = 120 * TICKS_PER_SECOND;

type Settings = Banner["settings"];

function isAsPlanted(flag: FlagFacts, { kind, nest, x, y, radius, share, aim }: Settings): boolean {
  const isInPlace = flag.nest === nest && flag.x === x && flag.y === y;
  const isAimed = !flag.raid || flag.raid.aim === (aim ?? "queen");
  return isInPlace && isAimed && flag.kind === kind && flag.radius === radius && flag.share === share;
}

/** Finds the flags that it last asked for, and gives up any that are not as it left them. */
export function reviewBanners({ figures, memory, seat }: Council): void {
  for (const [purpose, banner] of memory.banners) {
    const flag = Object.values(figures.flags).find(
      (each) =>
        (banner.id === undefined ? each.id > banner.after : each.id === banner.id) &&
        isAsPlanted(each, banner.settings),
    );
    banner.id = flag?.id;
    if (flag) continue;
    memory.banners.delete(purpose);
    memory.leaveBe[purpose] = seat.tick + TICKS_TO_LEAVE_BE;
  }
}

export function bannerFor({ figures, memory }: Council, purpose: Purpose): FlagFacts | undefined {
  return figures.flags[memory.banners.get(purpose)?.id ?? 0];
}

export function isOverruled({ memory, seat }: Council, purpose: Purpose): boolean {
  return seat.tick < (memory.leaveBe[purpose] ?? 0);
}

/** The percentage of a job that flags leave free, but for its own of the given purposes. Asking more would thin them. */
export function shareLeft(council: Council, job: "explorer" | "warrior", ...except: Purpose[]): number {
  const own = except.map((purpose) => bannerFor(council, purpose));
  return Object.values(council.figures.flags)
    .filter((flag) => (flag.kind === "forage") === (job === "explorer") && !own.includes(flag))
    .reduce((left, { share }) => Math.max(0, left - share), 100);
}

/** Plants, moves or takes down the flag for a purpose, if it is not already as wanted. */
export function fly(council: Council, purpose: Purpose, wanted: Settings | undefined): Order[] {
  const { colony, figures, memory } = council;
  const flag = bannerFor(council, purpose);
  if (!wanted || wanted.share === 0 || isOverruled(council, purpose)) {
    memory.banners.delete(purpose);
    return flag ? [{ type: "unflag", colony: colony.id, flag: flag.id }] : [];
  }
  if (flag && isAsPlanted(flag, wanted)) return [];
  const after = Math.max(0, ...Object.values(figures.flags).map(({ id }) => id));
  memory.banners.set(purpose, { id: flag?.id, after, settings: wanted });
  const command: CommandOf<"flag"> = { type: "flag", colony: colony.id, flag: flag?.id, ...wanted };
  return [command];
}

import { contains } from "@formicary/engine";
import { factsSchema, fullHealth, raidMapSchema, rulesSchema } from "@formicary/protocol/raid";
import { layOut } from "./battle.ts";
import type { Campaign } from "./campaign.ts";
import { fieldView } from "./view.ts";

/** A stored campaign may be a stranger's, so it is held to the limits that its map was. */
export function brokenInvariant(campaign: Campaign): string | undefined {
  const { map, level, battle } = campaign;
  if (!raidMapSchema.safeParse(map).success || !map.levels[level]) return "The level is not one of a raid.";
  if (
    !rulesSchema.safeParse(battle.rules).success ||
    !factsSchema.safeParse(fieldView(campaign).facts).success
  )
    return "The battle holds something that the rules do not have.";

  const laidOut = layOut(map.levels[level], battle.rules);
  const sizeOf = ({ width, height, ground, standing, structures }: typeof battle): string =>
    [width, height, ground.length, standing.length, structures.length].join();
  if (sizeOf(battle) !== sizeOf(laidOut)) return "The field is not that of its level.";
  if (battle.structures.some((structure) => structure.health > fullHealth(battle.rules, structure)))
    return "A structure has more than its full health.";
  const isStanding = (mark: number): boolean => mark > 0 && battle.structures[mark - 1].health > 0;
  if (laidOut.standing.some((mark, cell) => battle.standing[cell] !== (isStanding(mark) ? mark : 0)))
    return "A cell is blocked by something that does not stand there.";

  const troops = Object.values(laidOut.reserve).reduce((sum, count) => sum + count);
  if (battle.units.length > troops + 1) return "There are more ants than the level has.";
  const stray = battle.units.find(
    ({ kind, x, y, health, stride }) =>
      !contains(battle, x, y) || health < 1 || health > battle.rules[kind].health || !(stride < 100),
  );
  return stray && `A ${stray.kind} is off the field, or has a health or a pace that it cannot have.`;
}

import { Pose } from "@formicary/protocol/colony";
import { whereIs } from "../life/foes.ts";
import { closingStep, isTouching } from "../space/pursuit.ts";
import { NO_DIRECTION, STRAIGHT } from "../space/steps.ts";
import type { Creature } from "../state/creatures.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { roam, takeStep } from "./steps.ts";

const HUNTING_GROUND = 6;

/** It prowls at half speed, and runs down whatever it sees. It never goes underground. */
export function stalk(world: World, spider: Creature): number {
  if (spider.pose !== Pose.Walking) return STRAIGHT;
  const quarry = whereIs(world, spider.quarry);
  if (quarry?.space !== SURFACE) return roam(world, spider, HUNTING_GROUND) * 2;
  const isUponHer = isTouching(world.surface, spider.cell, quarry.cell);
  return takeStep(
    world,
    spider,
    isUponHer ? NO_DIRECTION : closingStep(world.surface, spider.cell, quarry.cell),
  );
}

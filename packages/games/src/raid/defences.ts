import { squaredDistance } from "@formicary/engine";
import { type Defence, damageOf, flies, isInRange, rangeOf, type Structure } from "@formicary/protocol/raid";
import { type Battle, isHidden } from "./battle.ts";
import type { Blows } from "./blows.ts";
import { nearest } from "./ways.ts";

/** A defence stays on its target while it can, and then takes the nearest. */
export function defend(battle: Battle, post: Structure, kind: Defence, blows: Blows): void {
  const { rules, units } = battle;
  const range = rangeOf(rules, kind, post.level);
  const prey = units.filter(
    (unit) =>
      (kind === "glue" || !flies(unit.kind)) && !isHidden(battle, unit) && isInRange(post, unit, range),
  );
  const target =
    prey.find(({ id }) => id === post.aim) ?? nearest(prey, (unit) => squaredDistance(post, unit));
  post.aim = target?.id;
  if (!target) return;

  const { spread } = rules[kind];
  const damage = damageOf(rules, kind, post.level);
  if (spread === 0) blows.wound(target, damage);
  else blows.splash({ x: target.x, y: target.y, spread }, damage);
}

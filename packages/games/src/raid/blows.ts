import { type Area, areaOf, covers, type Structure } from "@formicary/protocol/raid";
import { type Battle, cover, type Fighter } from "./battle.ts";

/** All the harm and healing of one tick. It is totalled first, so that acting earlier gives no advantage. */
export class Blows {
  private readonly toStructures = new Map<Structure, number>();
  private readonly toUnits = new Map<Fighter, number>();

  constructor(private readonly battle: Battle) {}

  batter(structure: Structure, damage: number): void {
    if (structure.health > 0)
      this.toStructures.set(structure, (this.toStructures.get(structure) ?? 0) + damage);
  }

  /** Healing is damage below 0. */
  wound(unit: Fighter, damage: number): void {
    this.toUnits.set(unit, (this.toUnits.get(unit) ?? 0) + damage);
  }

  /** Everyone in the area: on the ground, in the air, or hidden. */
  splash(area: Area, damage: number): void {
    for (const unit of this.battle.units) if (covers(area, unit)) this.wound(unit, damage);
  }

  land(): void {
    const { battle } = this;
    for (const [structure, damage] of this.toStructures) {
      structure.health = Math.max(0, structure.health - damage);
      if (structure.health === 0) this.raze(structure);
    }
    for (const [unit, damage] of this.toUnits) {
      unit.health = Math.min(battle.rules[unit.kind].health, unit.health - damage);
      if (unit.health <= 0) battle.news.push({ kind: "fell", x: unit.x, y: unit.y, spread: 0 });
    }
    battle.units = battle.units.filter(({ health }) => health > 0);
  }

  private raze(structure: Structure): void {
    const { battle } = this;
    const { fromLevel, damage, spread } = battle.rules.burst;
    cover(battle, structure, 0);
    structure.aim = undefined;
    battle.news.push({ kind: "razed", ...areaOf(structure) });
    if (structure.kind !== "wall" || structure.level < fromLevel) return;
    const blast = { ...areaOf(structure), spread };
    this.splash(blast, damage);
    battle.news.push({ kind: "burst", ...blast });
  }
}

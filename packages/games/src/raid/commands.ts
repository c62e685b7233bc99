import { contains } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type Command, isHero, NAMES, pointsFor, TICKS_PER_SECOND } from "@formicary/protocol/raid";
import { type Battle, enlist, heroOf } from "./battle.ts";
import { type Campaign, conclude, takeNews } from "./campaign.ts";
import { nextLeg } from "./errand.ts";
import { standingAt } from "./gaits.ts";

type Verb<Type> = Extract<Command, { type: Type }>;

const NOT_BEGUN = refuse("not-begun", "The level has not begun. Choose a hero first.");
const NO_HERO = refuse("no-hero", "The hero has fallen.");

/** The one door for a player and for the bot. */
export function applyCommand(campaign: Campaign, command: Command): Refusal | undefined {
  if (command.type === "quit") return void conclude(campaign, "quit");
  if (command.type === "begin") return begin(campaign, command);
  if (campaign.phase !== "battle") return NOT_BEGUN;
  if (command.type === "steer") return steer(campaign.battle, command);
  if (command.type === "lead") return lead(campaign.battle, command);
  const refusal = command.type === "release" ? release(campaign, command) : spray(campaign.battle, command);
  takeNews(campaign);
  return refusal;
}

function begin(campaign: Campaign, command: Verb<"begin">): Refusal | undefined {
  const { map, level, battle } = campaign;
  const march = campaign.march ?? command.march ?? "straight";
  if (campaign.phase !== "muster") return refuse("begun", "This level has begun already.");
  if (march !== (command.march ?? march))
    return refuse("march-fixed", `The troops go ${march} for the whole campaign.`);
  Object.assign(campaign, { march, phase: "battle", lull: 0 });
  battle.march = march;
  enlist(battle, command.hero, map.levels[level].hero);
  return undefined;
}

function release({ map, level, battle }: Campaign, { troop, point }: Verb<"release">): Refusal | undefined {
  const name = NAMES[troop].toLowerCase();
  if (point > pointsFor(troop)) return refuse("wrong-point", `A ${name} comes in only at point 1.`);
  if (battle.reserve[troop] === 0) return refuse("none-left", `No ${name} is left in this level.`);
  battle.reserve[troop]--;
  const { x, y } = enlist(battle, troop, map.levels[level].entries[point - 1]);
  battle.news.push({ kind: "released", x, y, spread: 0 });
  return undefined;
}

function steer(battle: Battle, { way, strike }: Verb<"steer">): Refusal | undefined {
  const { held, tapped } = battle;
  if (!heroOf(battle)) return NO_HERO;
  if (way && way !== held.way) tapped.way = way;
  if (strike && strike !== held.strike) tapped.strike = strike;
  if (way) battle.errand = undefined;
  battle.held = { way, strike };
  return undefined;
}

function lead(battle: Battle, { x, y }: Verb<"lead">): Refusal | undefined {
  const hero = heroOf(battle);
  if (!hero || !isHero(hero.kind)) return NO_HERO;
  if (!contains(battle, x, y)) return refuse("outside", "That cell is outside the field.");
  const errand = { x, y, target: standingAt(battle, { x, y }) };
  if (!nextLeg(battle, hero, hero.kind, errand)) {
    const what = errand.target === undefined ? "get there" : "get in line with that";
    return refuse("no-way", `The hero cannot ${what} from here.`);
  }
  battle.errand = errand;
  battle.held.way = battle.tapped.way = undefined;
  return undefined;
}

function spray(battle: Battle, { scent }: Verb<"scent">): Refusal | undefined {
  const { rules, units, reserve } = battle;
  const wounded = units.filter(({ kind, health }) => health < rules[kind].health);
  if (reserve[scent] === 0) return refuse("none-left", `No ${scent} scent is left in this level.`);
  if (scent === "heal" && wounded.length === 0) return refuse("unhurt", "Nobody is wounded.");
  reserve[scent]--;
  if (scent === "rage") battle.rageTicks += rules.rage.seconds * TICKS_PER_SECOND;
  else {
    for (const unit of wounded) {
      const raised = unit.health + Math.ceil((unit.health * rules.heal.percent) / 100);
      unit.health = Math.min(rules[unit.kind].health, raised);
    }
  }
  battle.news.push({ kind: scent, x: 0, y: 0, spread: 0 });
  return undefined;
}

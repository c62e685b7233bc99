import * as z from "zod";

function whole(standard: number, least: number, most: number, meaning: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(most).default(standard).describe(meaning);
}

function fraction(standard: number, most: number, meaning: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).max(most).default(standard).describe(meaning);
}

function toggle(meaning: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(true).describe(meaning);
}

/** Every number that the game is tuned by. Seconds are those of the timeline concerned, at rate 1. */
export const rulesSchema = z.strictObject({
  loseOn: z.enum(["lastQueen", "firstQueen"]).default("lastQueen").describe("Which death ends a player"),
  laying: toggle("Queens lay eggs"),
  scent: toggle("Carriers lay trails"),
  randomFinds: toggle("Nests hide finds besides those under `buried`"),
  predators: toggle("Spiders come at night, and beetles by day"),
  weather: toggle("It sometimes rains"),
  fog: toggle("With more than one team, each sees only what its ants do"),

  daySeconds: whole(240, 4, 86_400, "Length of a day, of which the last quarter is night"),
  foodRegrowth: fraction(0.12, 100, "Food that grows on each open surface cell in a minute"),
  smallestPile: whole(250, 1, 100_000, "Least food in a regrown pile"),
  largestPile: whole(550, 1, 100_000, "Most food in a regrown pile"),
  fruitFood: whole(1200, 1, 1_000_000, "Food in a fallen fruit"),
  witherSeconds: whole(300, 1, 86_400, "Time until a regrown pile that nobody gathers is gone"),

  drySeconds: whole(420, 1, 86_400, "Time until the first shower, and the usual time between them"),
  rainSeconds: whole(30, 1, 86_400, "Usual length of a shower"),

  load: whole(4, 1, 100, "Food that a full-grown ant carries"),
  searchSeconds: whole(60, 1, 3600, "Time that an explorer searches before turning home"),
  scoutPercent: whole(10, 0, 100, "Share of searches that ignore trails"),

  workerCost: whole(5, 0, 10_000, "Food to raise a worker"),
  warriorCost: whole(15, 0, 10_000, "Food to raise a warrior"),
  queenCost: whole(300, 0, 10_000, "Food to raise a queen"),
  antsPerQueen: whole(200, 0, 250_000, "Ants needed, for each queen a player has, to raise another"),
  colonySpacing: whole(12, 3, 1024, "Least distance in cells from a new colony to any entrance"),
  broodSeconds: whole(30, 1, 3600, "Time from egg to adult, while tended and fed"),
  broodPerNurse: whole(12, 1, 1000, "Brood that one ant can keep tended"),
  layingBase: whole(10, 0, 100_000, "Eggs a minute in an empty colony"),
  layingPerAnt: fraction(0.4, 100, "Further eggs a minute for each ant"),
  layingMost: whole(40, 0, 100_000, "Most eggs a minute"),
  layingReserveSeconds: whole(90, 0, 3600, "Upkeep that the stores must hold for the queen to lay"),
  generationSeconds: whole(180, 1, 86_400, "Time from one generation to the next"),

  workerUpkeep: whole(1, 0, 100, "Food that a worker eats in a minute"),
  warriorUpkeep: whole(2, 0, 100, "Food that a warrior eats in a minute"),
  queenUpkeep: whole(6, 0, 100, "Food that a queen eats in a minute"),
  fullSeconds: whole(180, 90, 3600, "Time that a full ant lasts"),
  hungryPercent: whole(30, 1, 90, "How empty an ant is when she goes to eat"),
  starveSeconds: whole(60, 1, 3600, "Time that an empty ant survives"),
  lifeSeconds: whole(900, 10, 1_000_000, "Average life of a worker or warrior"),

  antsPerCell: whole(2, 1, 1000, "Ants housed by each dug cell"),
  broodPerCell: whole(4, 1, 1000, "Brood held by each nursery cell"),
  foodPerCell: whole(10, 1, 10_000, "Food held by each store cell"),
  storeHandling: whole(2, 1, 1000, "Food a second that each worker at a store takes in or serves"),
  selfServiceSeconds: whole(14, 0, 60, "Time that a visit to a store takes with no worker free to help"),
  soilSeconds: fraction(2.5, 60, "Time for a full-grown miner to dig a cell of soil"),
  claySeconds: fraction(7.5, 180, "Time for a full-grown miner to dig a cell of clay"),

  workerHealth: whole(20, 1, 30_000, "Health of a full-grown worker"),
  warriorHealth: whole(100, 1, 30_000, "Health of a full-grown warrior"),
  queenHealth: whole(1000, 1, 30_000, "Health of a queen"),
  workerDamage: whole(2, 0, 10_000, "Damage a second from a full-grown worker"),
  warriorDamage: whole(10, 0, 10_000, "Damage a second from a full-grown warrior or a queen"),

  truceSeconds: whole(120, 0, 86_400, "Game time after a player joins before they and rivals can fight"),
  lootLoad: whole(12, 1, 1000, "Food that a full-grown warrior carries off from a rival's store"),

  antsPerSpider: whole(60, 1, 250_000, "Ants in a colony for each spider that comes to it at night"),
  spiderHealth: whole(220, 1, 30_000, "Health of a spider"),
  spiderDamage: whole(16, 0, 10_000, "Damage a second from a spider"),
  beetleHealth: whole(160, 1, 30_000, "Health of a beetle"),
  beetleDamage: whole(5, 0, 10_000, "Damage a second from a beetle"),
  beetleFood: whole(150, 0, 1_000_000, "Food in a beetle"),
  raiderHealth: whole(40, 1, 30_000, "Health of a raider"),
  raiderDamage: whole(6, 0, 10_000, "Damage a second from a raider"),
  plugSeconds: whole(10, 1, 3600, "Time for raiders or rivals to gnaw through one cell of a plug"),
  waveSeconds: whole(75, 1, 86_400, "In survival, time until the first wave and between waves"),
  firstWave: whole(12, 1, 2000, "In survival, raiders in the first wave"),
  waveGrowthPercent: whole(40, 0, 1000, "In survival, how much bigger each wave is than the last"),
});

export type Rules = z.infer<typeof rulesSchema>;

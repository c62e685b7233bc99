import {
  type ColonyEvent,
  type ColonyFacts,
  creaturesOf,
  type Daylight,
  Ground,
  type NestView,
  type Overview,
  type Place,
  Plan,
  pilesOf,
  type ScentView,
  type SurfaceView,
  URGENT,
} from "@formicary/protocol/colony";

/** What the person at the page is doing. */
interface Doings {
  tick: number;
  touch: boolean;
  /** They can command the colony on screen. */
  seated: boolean;
  seatFree: boolean;
  /** Someone else has a seat too. */
  company: boolean;
  /** The name of the tool in hand, unless it is Select. */
  tool?: string;
  antSelected: boolean;
  /** When they first marked out a store. */
  storeTick?: number;
}

/** All that the lessons go by. */
export interface Situation extends Doings {
  daylight: Daylight;
  home: Place;
  ants: number;
  antsForQueen: number;
  trail: boolean;
  bigPile?: Place;
  storeSite?: Place;
  storeBeingDug?: Place;
  find?: Extract<ColonyEvent, { food: string }>;
  /** Of the possessed ant, if there is one. */
  followers?: number;
  beetle?: Place;
  carcass?: Place;
  hauled: boolean;
}

interface Views {
  overview: Overview;
  colony: ColonyFacts;
  surface: SurfaceView;
  nest: NestView;
  scent?: ScentView;
}

/** In cells from the entrance. Nearer piles are found without help, and nothing farther is worth the walk. */
const NEAR = 10;
const FAR = 40;
/** The cells either side of a store's site that must be soil too. */
const SITE = { across: 3, down: 2 };
/** Near the top a store is soon reached from outside, and its digging is likeliest to turn up seeds. */
const DEEPEST_SITE = 9;

export function situationOf({ overview, colony, surface, nest, scent }: Views, doings: Doings): Situation {
  const { daylight, players, rules } = overview.facts;
  const away = ({ x, y }: Place): number => Math.hypot(x - colony.x, y - colony.y);
  const events = overview.events.map(({ event }) => event).filter((event) => event.colony === colony.id);
  const beetles = creaturesOf(surface.crowds.creatures)
    .filter((creature) => creature.kind === "beetle" && away(creature) <= FAR)
    .sort((one, other) => away(one) - away(other));
  const [biggest] = pilesOf(surface.crowds.piles)
    .filter((pile) => away(pile) <= FAR)
    .sort((one, other) => other.amount - one.amount);
  const since = doings.storeTick ?? Number.POSITIVE_INFINITY;
  return {
    ...doings,
    daylight,
    home: { x: colony.x, y: colony.y },
    ants: colony.figures?.ants ?? 0,
    antsForQueen: rules.antsPerQueen,
    trail: scent?.grids.scent.cells.some(Boolean) ?? false,
    bigPile: biggest && away(biggest) > NEAR ? biggest : undefined,
    storeSite: storeSiteIn(nest, colony),
    storeBeingDug: doings.storeTick === undefined ? undefined : urgentStoreIn(nest),
    find: events.flatMap((event) => (event.kind === "unearthed" && event.tick >= since ? [event] : [])).at(0),
    followers: players[colony.player].possessed?.followers,
    beetle: beetles.find(({ dead }) => !dead),
    carcass: beetles.find(({ dead }) => dead),
    hauled: events.some(({ kind }) => kind === "hauled"),
  };
}

/** The patch of plain, unplanned soil that is nearest the shaft. */
function storeSiteIn({ grids: { ground, plan }, facts }: NestView, colony: ColonyFacts): Place | undefined {
  const { width, height, cells } = ground;
  const shaft = colony.entrances.at(0)?.nestX ?? width >> 1;
  const isClear = (x: number, y: number): boolean => {
    for (let row = y - SITE.down; row <= y + SITE.down; row++) {
      for (let cell = row * width + x - SITE.across; cell <= row * width + x + SITE.across; cell++) {
        if (cells[cell] !== Ground.Soil || plan.cells[cell] !== Plan.None) return false;
      }
    }
    return true;
  };
  let [site, nearest]: [Place | undefined, number] = [undefined, FAR];
  for (let y = SITE.down + 1; y < Math.min(height - SITE.down, DEEPEST_SITE + 1); y++) {
    for (let x = Math.max(SITE.across, shaft - FAR); x < Math.min(width - SITE.across, shaft + FAR); x++) {
      const distance = Math.abs(x - shaft);
      if (distance < nearest && isClear(x, y)) [site, nearest] = [{ nest: facts.colony, x, y }, distance];
    }
  }
  return site;
}

function urgentStoreIn({ grids: { plan }, facts }: NestView): Place | undefined {
  const cell = plan.cells.indexOf(Plan.Store + URGENT);
  return cell < 0
    ? undefined
    : { nest: facts.colony, x: cell % plan.width, y: Math.floor(cell / plan.width) };
}

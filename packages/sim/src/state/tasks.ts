/** What an ant is trying to do. */
export enum Task {
  /** She chooses one before the tick ends. */
  None,
  Rest,
  Search,
  ComeHome,
  Deliver,
  Eat,
  Dig,
  HaulSpoil,
  FetchEggs,
  CarryEggs,
  FetchBroodFood,
  FeedBrood,
  Tend,
  StaffStore,
  FeedQueen,
  Fetch,
  Patrol,
  Lay,
  Fly,
  Hold,
  Forage,
  Guard,
  Attack,
  Answer,
  Shelter,
  Fight,
  Haul,
  Possessed,
  Follow,
  CutOff,
  Detour,
  Muster,
  March,
  Storm,
  Loot,
  Gnaw,
}
/** How she moves. She can only act in the first three. */
export enum Way {
  Stand,
  Linger,
  Steer,
  Travel,
  Search,
  Chase,
  Fly,
  Breach,
}

/** Why she is getting nowhere. */
export enum Wait {
  None,
  NothingToDig,
  StoresFull,
  StoreBusy,
  NoBrood,
  NoNursery,
  NoStore,
  NoPost,
  NotLaying,
  Sealed,
  NoWay,
  Ordered,
  Possessed,
  Sheltering,
  Column,
  Gnawing,
}

interface Arrival {
  /** What she does on reaching her goal. Without this, getting there was the whole task. */
  way: Way | undefined;
  /** How many cells from the goal she may linger. Without this, as far as her flag reaches. */
  roam: number | undefined;
  /** How many she tries to keep from it, so that an entrance is not hidden under its guards. */
  standOff: number;
}

function onArrival(way?: Way, roam?: number, standOff = 0): Arrival {
  return { way, roam, standOff };
}

const DONE = onArrival();
const INSIDE_ROOM = onArrival(Way.Linger, 0);
const STAND = onArrival(Way.Stand);

export const ARRIVALS: Readonly<Record<Task, Arrival>> = {
  [Task.None]: DONE,
  [Task.Rest]: onArrival(Way.Linger, 5),
  [Task.Search]: onArrival(Way.Search),
  [Task.ComeHome]: DONE,
  [Task.Deliver]: INSIDE_ROOM,
  [Task.Eat]: INSIDE_ROOM,
  [Task.Dig]: STAND,
  [Task.HaulSpoil]: onArrival(Way.Linger, 3),
  [Task.FetchEggs]: INSIDE_ROOM,
  [Task.CarryEggs]: INSIDE_ROOM,
  [Task.FetchBroodFood]: INSIDE_ROOM,
  [Task.FeedBrood]: INSIDE_ROOM,
  [Task.Tend]: INSIDE_ROOM,
  [Task.StaffStore]: INSIDE_ROOM,
  [Task.FeedQueen]: INSIDE_ROOM,
  [Task.Fetch]: STAND,
  [Task.Patrol]: onArrival(Way.Linger, 12, 6),
  [Task.Lay]: STAND,
  [Task.Fly]: onArrival(Way.Fly),
  [Task.Hold]: onArrival(Way.Linger, 2),
  [Task.Forage]: onArrival(Way.Search),
  [Task.Guard]: onArrival(Way.Linger),
  [Task.Attack]: onArrival(Way.Linger),
  [Task.Answer]: onArrival(Way.Linger, 4),
  [Task.Shelter]: onArrival(Way.Linger, 3),
  [Task.Fight]: onArrival(Way.Chase),
  [Task.Haul]: onArrival(Way.Chase),
  [Task.Possessed]: onArrival(Way.Steer),
  [Task.Follow]: onArrival(Way.Chase),
  [Task.CutOff]: STAND,
  [Task.Detour]: DONE,
  [Task.Muster]: onArrival(Way.Linger, 6, 3),
  [Task.March]: DONE,
  [Task.Storm]: onArrival(Way.Linger, 3),
  [Task.Loot]: STAND,
  [Task.Gnaw]: DONE,
};

export const TASK_COUNT = Object.keys(ARRIVALS).length;

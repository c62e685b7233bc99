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
export const TASK_COUNT = Task.Gnaw + 1;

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
  way?: Way;
  /** How many cells from the goal she may linger. Without this, as far as her flag reaches. */
  roam?: number;
  /** How many she tries to keep from it, so that an entrance is not hidden under its guards. */
  standOff?: number;
}

const INSIDE_ROOM: Arrival = { way: Way.Linger, roam: 0 };
const STAND: Arrival = { way: Way.Stand };

export const ARRIVALS: Readonly<Record<Task, Arrival>> = {
  [Task.None]: {},
  [Task.Rest]: { way: Way.Linger, roam: 5 },
  [Task.Search]: { way: Way.Search },
  [Task.ComeHome]: {},
  [Task.Deliver]: INSIDE_ROOM,
  [Task.Eat]: INSIDE_ROOM,
  [Task.Dig]: STAND,
  [Task.HaulSpoil]: { way: Way.Linger, roam: 3 },
  [Task.FetchEggs]: INSIDE_ROOM,
  [Task.CarryEggs]: INSIDE_ROOM,
  [Task.FetchBroodFood]: INSIDE_ROOM,
  [Task.FeedBrood]: INSIDE_ROOM,
  [Task.Tend]: INSIDE_ROOM,
  [Task.StaffStore]: INSIDE_ROOM,
  [Task.FeedQueen]: INSIDE_ROOM,
  [Task.Fetch]: STAND,
  [Task.Patrol]: { way: Way.Linger, roam: 12, standOff: 6 },
  [Task.Lay]: STAND,
  [Task.Fly]: { way: Way.Fly },
  [Task.Hold]: { way: Way.Linger, roam: 2 },
  [Task.Forage]: { way: Way.Search },
  [Task.Guard]: { way: Way.Linger },
  [Task.Attack]: { way: Way.Linger },
  [Task.Answer]: { way: Way.Linger, roam: 4 },
  [Task.Shelter]: { way: Way.Linger, roam: 3 },
  [Task.Fight]: { way: Way.Chase },
  [Task.Haul]: { way: Way.Chase },
  [Task.Possessed]: { way: Way.Steer },
  [Task.Follow]: { way: Way.Chase },
  [Task.CutOff]: STAND,
  [Task.Detour]: {},
  [Task.Muster]: { way: Way.Linger, roam: 6, standOff: 3 },
  [Task.March]: {},
  [Task.Storm]: { way: Way.Linger, roam: 3 },
  [Task.Loot]: STAND,
  [Task.Gnaw]: {},
};

import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";

/** What an ant does on one action beat, once she has arrived; or how she chooses her next task. */
export type Act = (world: World, ant: Ant, colony: Colony) => void;

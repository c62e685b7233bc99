import { saveOf, writeSave } from "@formicary/archive";
import { Match } from "@formicary/engine";
import { findGame } from "@formicary/games";
import { readMap } from "@formicary/mapkit";
import { createMatch } from "@formicary/sdk";
import { BUILT_WORKER, rig } from "../fixtures/rig.ts";

export const ANN = { key: "the-key-of-ann-0123" };
export const BEN = { key: "the-key-of-ben-0123" };

export { shippedMap as shipped } from "../../../mapkit/test/shipped-maps.ts";

export const SMALL = {
  name: "Yard",
  surface: { width: 48, height: 32 },
  colonies: [
    { player: "red", x: 10, y: 16 },
    { player: "blue", x: 38, y: 16 },
  ],
};
const smallMap = readMap(JSON.stringify(SMALL), "Yard").map;

export const colonyServer = (options = {}) =>
  rig({
    workerFile: BUILT_WORKER,
    home: { game: "colony", map: smallMap, seed: 1, speed: 0.25 },
    ...options,
  });

export const at = ({ roster, token }, name?: string) => ({ match: roster.match, token, name });
export const joinAt = (server, { id, token, hostToken }) => server.visit({ match: id, token, hostToken });
export const seatOf = ({ roster, person }) => roster.people.find(({ id }) => id === person).seat;

/** Someone alone at a paused match, in its second seat. */
export async function alone(server) {
  const { id, hostToken } = await createMatch({ map: SMALL }, server.url);
  const player = await server.seated("blue", { match: id, hostToken });
  const { tick } = await player.step();
  return { player, tick };
}

export async function rivals(server) {
  const { id, hostToken } = await createMatch({ map: SMALL, lobby: true, spectators: true }, server.url);
  const host = await server.seated("red", { match: id, hostToken });
  const guest = await server.seated("blue", { match: id });
  await guest.ask("ready", { ready: true });
  await host.ask("start", {});
  return { host, guest };
}

export const freshSave = (map = smallMap) =>
  saveOf(Match.start(findGame(map.game), { map, seed: 3 }), { map, seed: 3 });
export const freshFile = (changes = {}) => writeSave({ ...freshSave(), ...changes });

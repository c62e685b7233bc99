import type { ColonyMap } from "@formicary/protocol/colony";

/** In the order that gives them their colours. */
export function playersOf({ colonies }: ColonyMap): string[] {
  return [...new Set(colonies.map(({ player }) => player))];
}

/** Without the players who have no colony, or the teams that this leaves empty. */
export function withTeams(map: ColonyMap, teams: readonly string[][]): ColonyMap {
  const players = playersOf(map);
  const manned = teams.map((team) => team.filter((player) => players.includes(player)));
  return { ...map, teams: manned.filter((team) => team.length > 0) };
}

/** A number past the last team founds a new one. With none, the player stands alone. */
export function inTeam(map: ColonyMap, player: string, team: number | undefined): ColonyMap {
  const teams = [...map.teams, []].map((members, number) => [
    ...members.filter((member) => member !== player),
    ...(number === team ? [player] : []),
  ]);
  return withTeams(map, teams);
}

/** A player who is new to the map takes the last owner's side. */
export function handedTo(map: ColonyMap, colony: number, player: string): ColonyMap {
  const owner = map.colonies[colony].player;
  const isNew = !playersOf(map).includes(player);
  const teams = map.teams.map((team) => (isNew && team.includes(owner) ? [...team, player] : team));
  return withTeams(
    { ...map, colonies: map.colonies.with(colony, { ...map.colonies[colony], player }) },
    teams,
  );
}

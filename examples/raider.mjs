// @ts-check
// A bot that grows, arms itself, and then raids a rival. The same file runs in both of these:
//   formicary bot raider.mjs --map duel --speed 8
//   formicary tournament duel --bots raider.mjs,rush,greed

const ANTS_BEFORE_ARMING = 60;
const WARRIORS_FOR_A_RAID = 45;

/**
 * It is called once a game second, with what a player would see, and returns what a player could send.
 * The autopilot goes on feeding and digging, as it does for a person, unless a bot turns it off.
 * @type {import("formicary/sdk").Bot<{ isArming: boolean }>}
 */
const raider = (view, memory) => {
  const [home] = view.colonies;
  if (!home) return [];
  const { id: colony, figures } = home;

  // `memory` lasts from one turn to the next, so this is said once.
  if (!memory.isArming && figures.ants >= ANTS_BEFORE_ARMING) {
    memory.isArming = true;
    return [{ type: "mix", colony, shares: { warrior: 45 } }];
  }

  // Everyone knows where the first colonies stand. Fog hides their nests, their numbers and later colonies.
  const { colonies, players } = view.overview.facts;
  const team = players[view.player].team;
  const rival = Object.values(colonies).find((each) => each.queenAlive && players[each.player].team !== team);

  const isRaiding = Object.values(figures.flags).some((flag) => flag.raid);
  if (!rival || isRaiding || figures.jobs.warrior.ants < WARRIORS_FOR_A_RAID) return [];

  // An attack flag on her entrance is a raid. If it is refused, `view.refused` says why on the next turn.
  return [{ type: "flag", colony, kind: "attack", x: rival.x, y: rival.y, share: 100 }];
};

export default raider;

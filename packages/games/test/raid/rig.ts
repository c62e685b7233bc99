import { Match } from "@formicary/engine";
import { checkAnyMap } from "@formicary/mapkit";
import { SEAT } from "@formicary/protocol/raid";
import { expect } from "vitest";
import { raidGame } from "../../src/raid/game.ts";

const KINDS = { G: "guard", T: "glue", F: "garden", R: "royal" };

export { shippedMap as shipped } from "../../../mapkit/test/shipped-maps.ts";

/** A level from a drawing: G, T, F and R are buildings' middles, a, b and c the entry points, and H the hero. */
export function levelOf(drawing, { level = 1, ...rest } = {}) {
  const rows = drawing.trim().split(/\s+/);
  const all = (symbols) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ symbol, x, y }] : [])),
    );
  const at = (symbol, otherwise) => (({ x, y }) => ({ x, y }))(all(symbol)[0] ?? all(otherwise)[0]);
  return {
    rows: rows.map((row) => row.replace(/[A-Za-z]/g, ".")),
    entries: [at("a", "H"), at("b", "aH"), at("c", "aH")],
    hero: at("H", "a"),
    buildings: all("GTFR").map(({ symbol, x, y }) => ({ kind: KINDS[symbol], x, y, level })),
    ...rest,
  };
}

export function mapOf(levels, rest = {}) {
  const { map, errors } = checkAnyMap({ game: "raid", levels, ...rest });
  expect(errors).toEqual([]);
  return map;
}

/** A raid with a person in the seat, seen as a client sees it. */
export function seated(map, seed = 1) {
  const match = Match.start(raidGame, { map, seed });
  match.obey({ type: "cover", seat: SEAT, covered: false });
  const facts = () => match.view("everyone", "field").facts;
  const send = (command) => match.apply({ seat: SEAT, host: true }, raidGame.commandSchema.parse(command));
  const must = (command) => expect(send(command)).toBeUndefined();
  const units = (kind) => Object.values(facts().units).filter((unit) => unit.kind === kind);
  const structures = (kind) => Object.values(facts().structures).filter((each) => each.kind === kind);
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) match.step();
    expect(raidGame.check(match.state)).toBeUndefined();
  }
  return {
    match,
    facts,
    send,
    must,
    units,
    run,
    unit: (kind) => units(kind)[0],
    health: (kind) => structures(kind).map(({ health }) => health),
    release: (troop, point = 1) => must({ type: "release", troop, point }),
    /** Gives the ticks that it took. */
    until(holds, most = 600) {
      const start = match.tick;
      while (!holds() && match.tick - start < most && !match.outcome) match.step();
      expect(holds()).toBeTruthy();
      return match.tick - start;
    },
    /** Sets up a wound without a tower to deal it. */
    wound(kind, health) {
      for (const unit of match.state.battle.units) if (unit.kind === kind) unit.health = health;
    },
  };
}

/** One drawn level, begun. */
export function raid(drawing, { hero = "major", march = "straight", rules, ...level } = {}) {
  const rig = seated(mapOf([levelOf(drawing, level)], { rules }));
  rig.must({ type: "begin", hero, march });
  return rig;
}

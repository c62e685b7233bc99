// A practice or computer game as a row of small numbers: its mode, its settings, its code and then its guesses.
import type { Unpacked } from "@formicary/engine";
import { type ScentbreakerMap, scentbreakerMapSchema } from "@formicary/protocol/scentbreaker";
import { move } from "./moves.ts";
import { addBoard, emptyTable, type Table } from "./table.ts";

const PORTABLE_MODES = ["practice", "computer"];

export function pack({ map, boards: [{ code = [], turns }], peeked }: Table): number[] | undefined {
  const mode = PORTABLE_MODES.indexOf(map.mode);
  if (mode < 0) return undefined;
  return [
    mode * 2 + Number(peeked),
    map.length,
    map.scents,
    map.attempts,
    ...code,
    ...turns.flatMap(({ guess }) => guess),
  ];
}

export function unpack([kind, length, scents, attempts, ...rest]: readonly number[]):
  | Unpacked<Table, ScentbreakerMap>
  | undefined {
  const mode = PORTABLE_MODES[kind >> 1] ?? "";
  const settings = scentbreakerMapSchema.safeParse({
    game: "scentbreaker",
    mode,
    length,
    scents,
    attempts,
  }).data;
  if (!settings || rest.length === 0 || rest.length % length > 0 || rest.some((scent) => scent >= scents))
    return undefined;

  const setup = { map: { ...settings, name: "Scentbreaker" }, seed: settings.seed };
  const table = { ...emptyTable(setup), peeked: kind % 2 === 1 };
  const board = table.boards[addBoard(table, 0, { code: rest.splice(0, length) })];
  while (rest.length > 0 && !table.ending) move(table, board, rest.splice(0, length));
  return rest.length > 0 ? undefined : { setup, state: table };
}

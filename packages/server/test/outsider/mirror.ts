// Written from the docs alone, as a test of them. It must not import the project's code.
// This file is "Frames" in docs/protocol.md.

const DIGITS = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)).filter(
  (character) => character !== '"' && character !== "\\",
);
const WORD_BITS = 13;
const KEPT_EVENTS = 100;

/** Eighths of a turn clockwise, by code. Null keeps still. */
export const TURNS = new Map([
  ["0", null],
  ["10", 0],
  ["110", 1],
  ["111100", 2],
  ["1111110", 3],
  ["111101", 4],
  ["1111111", 5],
  ["111110", 6],
  ["1110", 7],
]);
const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];

const digitsOf = (text = "") => [...text].map((character) => DIGITS.indexOf(character));

function numbersOf(text) {
  const numbers = [];
  let value = 0;
  let weight = 1;
  for (const digit of digitsOf(text)) {
    value += (digit % 46) * weight;
    weight *= 46;
    if (digit >= 46) continue;
    numbers.push(value);
    value = 0;
    weight = 1;
  }
  return numbers;
}

function* groupsOf(values, size) {
  if (values.length % size) throw new Error(`${values.length} values do not make groups of ${size}`);
  for (let i = 0; i < values.length; i += size) yield values.slice(i, i + size);
}

/** Groups that start with a place, which is given as the member who is there. */
function* placed(members, text, size) {
  let place = -1;
  for (const [skipped, ...rest] of groupsOf(numbersOf(text), size)) {
    place += skipped + 1;
    if (place >= members.length) throw new Error(`No place ${place} in a crowd of ${members.length}`);
    yield [members[place], ...rest];
  }
}

export const pairsOf = (steps) => [...groupsOf(digitsOf(steps), 2)].map(([low, high]) => low + 92 * high);

function* bitsOf(steps) {
  for (const pair of pairsOf(steps)) {
    if (pair >= 8192) yield* "0".repeat((pair - 8192 + 1) * WORD_BITS);
    else for (let bit = 0; bit < WORD_BITS; bit++) yield String((pair >> bit) & 1);
  }
}

/** The code of each member, as far as the string goes. Those after that keep still. */
export function* codesOf(steps) {
  let code = "";
  for (const bit of bitsOf(steps)) {
    code += bit;
    if (!TURNS.has(code)) continue;
    yield code;
    code = "";
  }
  if (code) yield TURNS.has(`${code}0`) ? `${code}0` : `${code}00`;
}

function changeCrowd(before = [], change) {
  const gone = new Set([...placed(before, change.vanish, 1)].flat());
  const members = before.filter((member) => !gone.has(member));

  for (const [place, code] of [...codesOf(change.steps)].entries()) {
    const turn = TURNS.get(code);
    if (turn === null) continue;
    const member = members[place];
    member.heading = (member.heading + turn) % 8;
    member.x += DX[member.heading];
    member.y += DY[member.heading];
  }
  for (const [member, x, y] of placed(members, change.moves, 3)) Object.assign(member, { x, y });
  for (const [member, flipped] of placed(members, change.looks, 2)) member.look ^= flipped;

  let last = { x: 0, y: 0, look: 0 };
  for (const [id, x, y, look] of groupsOf(numbersOf(change.appear), 4)) {
    last = { id, x: x ^ last.x, y: y ^ last.y, look: look ^ last.look, heading: 0 };
    members.push(last);
  }
  const headings = digitsOf(change.headings).flatMap((digit) => [digit >> 3, digit & 7]);
  for (const [place, heading] of headings.entries()) if (heading) members[place].heading = heading;
  return members;
}

function changeGrid(before, { size, runs }) {
  const grid = size ? { width: size[0], height: size[1], cells: Array(size[0] * size[1]).fill(0) } : before;
  let at = 0;
  for (const [skip, count, value] of groupsOf(numbersOf(runs), 3)) {
    grid.cells.fill(value, at + skip, at + skip + count);
    at += skip + count;
  }
  return grid;
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function merge(before, patch) {
  if (!isObject(patch)) return patch;
  const after = isObject(before) ? { ...before } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete after[key];
    else after[key] = merge(after[key], value);
  }
  return after;
}

export const followsOn = (view, frame) => view?.epoch === frame.epoch && view.number + 1 === frame.number;

/** The view after a keyframe, or after a diff that follows on. The view before is used up. */
export function applyFrame(before, frame) {
  const view = frame.keyframe ? { facts: {}, grids: {}, crowds: {}, events: [] } : before;
  view.epoch = frame.epoch;
  view.number = frame.number;
  view.facts = merge(view.facts, frame.facts ?? {});
  for (const [name, change] of Object.entries(frame.grids ?? {})) {
    view.grids[name] = changeGrid(view.grids[name], change);
  }
  for (const [name, change] of Object.entries(frame.crowds ?? {})) {
    view.crowds[name] = changeCrowd(view.crowds[name], change);
  }
  view.events = [...view.events, ...(frame.events ?? [])].slice(-KEPT_EVENTS);
  return view;
}

// Every ant of a real match, tick by tick, as our frames and as Colyseus's patches.
import { type Crowd, EMPTY_VIEW, Feed, Mirror, type View } from "@formicary/protocol";
import { nestLayer, TICKS_PER_MINUTE, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { note, verdict, whole } from "./kit/figures.ts";
import { bustleOf, supercolonyOf, underWay } from "./kit/workloads.ts";
import { COLYSEUS, Room } from "./peers/colyseus.ts";

/** A whole day and night. */
const TICKS = 4 * TICKS_PER_MINUTE;
/** Not counted, so that both sides are compiled. */
const WARMING_TICKS = 10 * TICKS_PER_SECOND;

/** What one side has spent. It counts processor time, which a busy machine disturbs less than the clock. */
class Costs {
  bytes = 0;
  readonly ms = { preparing: 0, encoding: 0, decoding: 0 };

  time<Result>(part: keyof Costs["ms"], work: () => Result): Result {
    const before = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(before);
    this.ms[part] += (user + system) / 1000;
    return result;
  }

  describe(preparing: string): string {
    const each = (ms: number): string => `${(ms / TICKS).toFixed(2)} ms`;
    const { ms, bytes } = this;
    return `${whole(bytes / TICKS)} bytes a tick; ${preparing} ${each(ms.preparing)}, encoding ${each(ms.encoding)}, decoding ${each(ms.decoding)}`;
  }
}

const match = underWay(supercolonyOf(10_000));
note(bustleOf(match));

const antsIn = (layer: string): Crowd => (match.view(match.audience(undefined), layer) as View).crowds.ants;
const viewOf = (ants: Crowd): View => ({ ...EMPTY_VIEW, crowds: { ants } });
const spaces = ["surface", ...match.seats.map((_, place) => nestLayer(place))].map((layer) => {
  const [feed, mirror] = [new Feed(layer, 1, viewOf(antsIn(layer)), match.tick), new Mirror()];
  mirror.patch(feed.keyframe());
  return { layer, feed, mirror, room: new Room() };
});

function listed({ count, id, x, y, look }: Crowd): number[][] {
  return Array.from({ length: count }, (_, at) => [id[at], x[at], y[at], look[at]]);
}

function checkCopies(): void {
  for (const { layer, mirror, room } of spaces) {
    const [truth, ...copies] = [listed(antsIn(layer)), listed(mirror.view.crowds.ants), room.received].map(
      (ants) => ants.sort(([first], [second]) => first - second).join(" "),
    );
    if (copies.some((copy) => copy !== truth))
      throw new Error(`A client's copy of ${layer} is wrong at tick ${match.tick}`);
  }
}

function play(ticks: number): { ours: Costs; theirs: Costs } {
  const [ours, theirs] = [new Costs(), new Costs()];
  for (let tick = 1; tick <= ticks; tick++) {
    match.step();
    const crowds = ours.time("preparing", () => spaces.map(({ layer }) => antsIn(layer)));
    const texts = ours.time("encoding", () =>
      spaces.map(({ feed }, at) => JSON.stringify(feed.diff(viewOf(crowds[at]), match.tick)) ?? ""),
    );
    ours.time("decoding", () => texts.map((text, at) => text && spaces[at].mirror.patch(JSON.parse(text))));
    for (const text of texts) ours.bytes += Buffer.byteLength(text);

    const changes = spaces.map(({ room }, at) => room.changesTo(crowds[at]));
    theirs.time("preparing", () => changes.map((change) => change()));
    const patches = theirs.time("encoding", () => spaces.map(({ room }) => room.encode()));
    theirs.time("decoding", () => patches.map((patch, at) => spaces[at].room.receive(patch)));
    for (const patch of patches) theirs.bytes += patch.length;

    if (tick % WARMING_TICKS === 0) checkCopies();
  }
  return { ours, theirs };
}

play(WARMING_TICKS);
const { ours, theirs } = play(TICKS);
note(bustleOf(match));
note(`${COLYSEUS}: ${theirs.describe("assigning")}`);
note(`Frames: ${ours.describe("building views")}`);

const times = (ratio: number): string => `${ratio.toFixed(1)} times`;
const [smaller, faster] = [theirs.bytes / ours.bytes, theirs.ms.encoding / ours.ms.encoding];
const [ourWhole, theirWhole] = [ours, theirs].map(({ ms }) => ms.preparing + ms.encoding);
verdict(smaller >= 8, "8 times smaller", times(smaller));
verdict(faster >= 5, "Encoded 5 times faster", times(faster));
note(`  with its assigning and our building of views: ${times(theirWhole / ourWhole)}`);

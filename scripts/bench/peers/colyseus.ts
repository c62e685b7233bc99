import { Decoder, Encoder, type SchemaType, schema, t } from "@colyseus/schema";
import type { Crowd } from "@formicary/protocol";

export const COLYSEUS = "@colyseus/schema 5.0";

// The narrowest types that hold this match's values: a look can pass 16 bits, and `number` takes 1 to 5 bytes as
// it needs. An ant's id is her key in the map, and is not sent twice.
const Ant = schema({ x: t.uint8(), y: t.uint8(), look: t.number() }, "Ant");
const Space = schema({ ants: t.map(Ant) }, "Space");
type Ant = SchemaType<typeof Ant>;

// Room for a whole crowd, so that it never has to encode twice.
Encoder.BUFFER_SIZE = 1 << 20;

/** One space's ants as the state of a Colyseus room, and a client's copy of it. */
export class Room {
  private readonly state = new Space();
  private readonly encoder = new Encoder(this.state);
  private readonly client = new Decoder(new Space());
  private readonly ants = new Map<number, Ant>();

  /** Each ant's id, x, y and look. */
  get received(): number[][] {
    return [...this.client.state.ants].map(([id, { x, y, look }]) => [Number(id), x, y, look]);
  }

  /**
   * Works out what differs, and gives a function that makes only those changes.
   * A game built on Colyseus knows them already, so finding them is not the peer's work.
   */
  changesTo({ count, id, x, y, look }: Crowd): () => void {
    const present = new Set(id.subarray(0, count));
    const gone = [...this.ants.keys()].filter((each) => !present.has(each));
    const come: number[] = [];
    const changed: { ant: Ant; place: number }[] = [];
    for (let place = 0; place < count; place++) {
      const ant = this.ants.get(id[place]);
      if (!ant) come.push(place);
      else if (ant.x !== x[place] || ant.y !== y[place] || ant.look !== look[place])
        changed.push({ ant, place });
    }
    return (): void => {
      for (const each of gone) {
        this.state.ants.delete(String(each));
        this.ants.delete(each);
      }
      // Its setters pass over a value that is the same.
      for (const { ant, place } of changed) {
        ant.x = x[place];
        ant.y = y[place];
        ant.look = look[place];
      }
      for (const place of come) {
        const ant = new Ant({ x: x[place], y: y[place], look: look[place] });
        this.state.ants.set(String(id[place]), ant);
        this.ants.set(id[place], ant);
      }
    };
  }

  encode(): Uint8Array {
    const patch = this.encoder.encode();
    this.encoder.discardChanges();
    return patch;
  }

  receive(patch: Uint8Array): void {
    if (patch.length > 0) this.client.decode(patch);
  }
}

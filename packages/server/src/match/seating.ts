import { type Person, type Refusal, refuse } from "@formicary/protocol";
import type { Visitor } from "./visitors.ts";

/** Who is present, who controls what, and who hosts. While anyone is seated, there is a host. */
export class Seating {
  host?: Visitor;
  private readonly present = new Set<Visitor>();
  /** In the order that they sat down, which is the order in which hosting passes on. */
  private readonly seated = new Map<Visitor, string>();
  private readonly asking = new Map<Visitor, string>();

  get people(): Person[] {
    return [...this.present].map((visitor) => ({
      id: visitor.id,
      name: visitor.name,
      connected: visitor.sockets.size > 0,
      seat: this.seated.get(visitor),
      asking: this.asking.get(visitor),
    }));
  }

  seatOf(visitor: Visitor): string | undefined {
    return this.seated.get(visitor);
  }

  /** Whether they would lose anything by dropping out for a moment. */
  holdsPlace(visitor: Visitor): boolean {
    return visitor === this.host || this.seated.has(visitor) || this.asking.has(visitor);
  }

  arrive(visitor: Visitor): void {
    this.present.add(visitor);
    if (visitor.owner) this.host = visitor;
    const { formerSeat } = visitor;
    visitor.formerSeat = undefined;
    if (formerSeat !== undefined && this.isFree(formerSeat)) this.asking.set(visitor, formerSeat);
    this.settle();
  }

  remove(visitor: Visitor): void {
    visitor.formerSeat = this.seated.get(visitor);
    this.present.delete(visitor);
    if (this.host === visitor) this.host = undefined;
    this.stand(visitor);
  }

  /** A taken seat is only asked for, unless it is the host who wants it. */
  sit(visitor: Visitor, seat: string): void {
    if (this.seated.get(visitor) === seat) this.asking.delete(visitor);
    else this.asking.set(visitor, seat);
    this.settle();
  }

  stand(visitor: Visitor): void {
    this.seated.delete(visitor);
    this.asking.delete(visitor);
    if (this.host === visitor && !visitor.owner) this.host = undefined;
    this.settle();
  }

  admit(person: string, allow: boolean): Refusal | undefined {
    const request = [...this.asking].find(([{ id }]) => id === person);
    if (!request) return refuse("not-asking", "That person is not asking for a seat.");
    const [visitor, seat] = request;
    this.asking.delete(visitor);
    if (allow) this.seated.set(visitor, seat);
    this.settle();
    return undefined;
  }

  private isFree(seat: string): boolean {
    return ![...this.seated.values()].includes(seat);
  }

  /** Finds a host if there is none, and grants every request that needs nobody's leave. */
  private settle(): void {
    const heirs = [...this.seated.keys()];
    this.host ??=
      [...this.present].find(({ owner }) => owner) ??
      heirs.find(({ sockets }) => sockets.size > 0) ??
      heirs[0];
    const request = [...this.asking].find(([visitor, seat]) => visitor === this.host || this.isFree(seat));
    if (!request) return;
    this.asking.delete(request[0]);
    this.seated.set(...request);
    this.settle();
  }
}

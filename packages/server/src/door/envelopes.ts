import { Decoder, Encoder, type Packet, PacketType } from "socket.io-parser";

/** A client's message, unread. */
export interface Envelope {
  text: string;
  binary: boolean;
}

/** An event's type, its count of binary parts, and its callback's number. */
const EVENT_HEAD = /^(?:2|5(\d\d?)-)(?:\/,)?(\d{0,15})/;
const LONGEST_HANDSHAKE = 8192;

/**
 * Hands on every event as one `envelope`, so that its size is known before any time goes into parsing it, and
 * nothing that a client sends can stand where the callback should. A throw here closes that connection alone.
 */
class EnvelopeDecoder extends Decoder {
  private greeted = false;
  private binaryPartsDue = 0;

  override add(packet: unknown): void {
    if (typeof packet !== "string") {
      if (this.binaryPartsDue-- <= 0) throw new Error("Binary data came with no event");
      return;
    }
    const head = EVENT_HEAD.exec(packet);
    if (head) {
      const [{ length }, parts, id] = head;
      this.binaryPartsDue = Number(parts ?? 0);
      const envelope: Envelope = { text: packet.slice(length), binary: packet.startsWith("5") };
      const data = ["envelope", envelope];
      this.emitReserved("decoded", {
        type: PacketType.EVENT,
        nsp: "/",
        id: id ? Number(id) : undefined,
        data,
      });
      return;
    }
    // No rate counts the rest, so each may come only once: a greeting, and a goodbye.
    const expected = this.greeted ? PacketType.DISCONNECT : PacketType.CONNECT;
    if (packet[0] !== String(expected) || packet.length > LONGEST_HANDSHAKE) {
      throw new Error("The packet is out of place");
    }
    this.greeted = true;
    super.add(packet);
  }
}

/** A payload that is JSON already. */
export class Written {
  constructor(readonly json: string) {}
}

class WrittenEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const [event, payload] = packet.type === PacketType.EVENT ? packet.data : [];
    if (!(payload instanceof Written)) return super.encode(packet);
    return [`${PacketType.EVENT}[${JSON.stringify(event)},${payload.json}]`];
  }
}

export const envelopeParser = { Encoder: WrittenEncoder, Decoder: EnvelopeDecoder };

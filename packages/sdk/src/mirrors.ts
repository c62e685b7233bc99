import { FRAMES_PER_ACK, type Frame, Mirror, type View } from "@formicary/protocol";
import type { Socket } from "socket.io-client";

interface Layer {
  mirror: Mirror;
  unacknowledged: number;
  awaitingKeyframe: boolean;
}

/** A connection's copy of each layer that it watches, and its side of keeping them in step. */
export class Mirrors {
  private readonly layers = new Map<string, Layer>();

  constructor(private readonly socket: Socket) {}

  view(name: string): View | undefined {
    const mirror = this.layers.get(name)?.mirror;
    return mirror && mirror.epoch >= 0 ? mirror.view : undefined;
  }

  keepOnly(names: string[]): void {
    for (const name of this.layers.keys()) if (!names.includes(name)) this.layers.delete(name);
  }

  /** The server asks this to learn how much has been read. Answering 0 unasked says that it may ask. */
  answerProbe(probe: number): void {
    this.socket.emit("ack", { frames: [], probe });
  }

  /** True if the frame changed its layer's view. */
  take(frame: Frame): boolean {
    const layer = this.layers.get(frame.layer) ?? {
      mirror: new Mirror(),
      unacknowledged: 0,
      awaitingKeyframe: false,
    };
    this.layers.set(frame.layer, layer);
    if (!layer.mirror.patch(frame)) {
      if (!layer.awaitingKeyframe) this.socket.emit("refresh", { layer: frame.layer });
      layer.awaitingKeyframe = true;
      return false;
    }
    layer.awaitingKeyframe = false;
    // By count and not by timer, because a background tab's timers all but stop.
    if (++layer.unacknowledged >= FRAMES_PER_ACK) this.acknowledge();
    return true;
  }

  private acknowledge(): void {
    const due = [...this.layers].filter(([, { unacknowledged }]) => unacknowledged > 0);
    for (const [, layer] of due) layer.unacknowledged = 0;
    const frames = due.map(([layer, { mirror }]) => ({ layer, epoch: mirror.epoch, number: mirror.number }));
    this.socket.emit("ack", { frames });
  }
}

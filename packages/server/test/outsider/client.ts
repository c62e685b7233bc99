// Written from the docs alone, as a test of them. It must not import the project's code.
import { io } from "socket.io-client";
import { applyFrame, followsOn } from "./mirror.ts";

const WIRE = 1;
const FRAMES_PER_ACK = 5;

/** Joins a match. `request` has the fields of `join`. */
export async function joinAsOutsider(url, request) {
  const socket = io(url, { forceNew: true, reconnection: false });
  const views = new Map();
  const unacknowledged = new Map();
  const refreshing = new Set();
  const ask = (event, fields = {}) => socket.emitWithAck(event, fields);

  function acknowledge({ layer, epoch, number }) {
    const count = (unacknowledged.get(layer) ?? 0) + 1;
    unacknowledged.set(layer, count % FRAMES_PER_ACK);
    if (count === FRAMES_PER_ACK) socket.emit("ack", { frames: [{ layer, epoch, number }] });
  }

  socket.on("frame", (frame) => {
    const { layer } = frame;
    acknowledge(frame);
    if (frame.keyframe || followsOn(views.get(layer), frame)) {
      refreshing.delete(layer);
      views.set(layer, applyFrame(views.get(layer), frame));
    } else if (!refreshing.has(layer)) {
      // More diffs may be on their way, and one keyframe does for them all.
      refreshing.add(layer);
      socket.emit("refresh", { layer });
    }
  });
  socket.on("blank", () => {
    views.clear();
    refreshing.clear();
  });
  socket.on("probe", ({ number }) => socket.emit("ack", { frames: [], probe: number }));

  const welcome = await ask("join", request);
  if (!welcome.ok || welcome.wire !== WIRE) {
    socket.close();
    throw new Error(welcome.refusal?.message ?? `The server speaks version ${welcome.wire}, not ${WIRE}`);
  }
  let { lastCommand } = welcome;
  // Without this, no probe comes for what has gone unacknowledged for a while.
  socket.emit("ack", { frames: [], probe: 0 });

  return {
    socket,
    welcome,
    views,
    ask,
    sit: (seat) => ask("sit", { seat }),
    command: (command, number = ++lastCommand) => ask("command", { number, command }),
    async watch(layers) {
      const answer = await ask("watch", { layers });
      if (answer.ok) for (const layer of views.keys()) if (!layers.includes(layer)) views.delete(layer);
      return answer;
    },
    close: () => void socket.close(),
  };
}

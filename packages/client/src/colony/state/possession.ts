import type { AntReport } from "@formicary/protocol/colony";
import { batch } from "@preact/signals";
import { touchScreen } from "../../page/device.ts";
import { warn } from "../../page/notice.tsx";
import type { Play } from "./play.ts";
import { inspect } from "./selection.ts";

export async function possess(play: Play, { id, name }: AntReport): Promise<void> {
  const heard = `You are ${name}. ${touchScreen.value ? "Tap" : "Click"} where she should go.`;
  if (await play.command({ type: "possess", ant: id }, heard)) claim(play, id);
}

/** Gives this page's keys, clicks and camera to the ant that its seat has possessed. */
export function claim(play: Play, id: number): void {
  batch(() => {
    inspect(play, undefined);
    play.toolName.value = undefined;
    play.claimed.value = id;
    play.followed.value = id;
  });
}

export async function letGo(play: Play, name: string): Promise<void> {
  const claimed = play.claimed.value;
  if (await play.command({ type: "possess" }, `${name} goes back to work.`)) forget(play, claimed);
}

/** For when the server has ended a possession that this page did not. */
export async function explainLoss(play: Play, id: number, name: string): Promise<void> {
  forget(play, id);
  const reply = await play.source.inspect<AntReport | null>({ about: "ant", id });
  if (!reply.ok) return;
  if (!reply.answer) warn(`${name} has died.`);
  else if (reply.answer.fed === 0) warn(`${name} is starving, and has gone to eat.`);
  else warn(`${name} is no longer steered, and has gone back to work.`);
}

function forget({ claimed, followed }: Play, ant: number | undefined): void {
  for (const held of [claimed, followed]) if (held.peek() === ant) held.value = undefined;
}

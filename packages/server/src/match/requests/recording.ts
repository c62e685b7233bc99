import { type Answer, refuse } from "@formicary/protocol";
import { refused } from "../../refusals.ts";
import type { Handlers } from "./handlers.ts";

export function recordingRequests(): Handlers<"record"> {
  return { record: (): Answer => refused(refuse("no-room", "This server keeps no recordings.")) };
}

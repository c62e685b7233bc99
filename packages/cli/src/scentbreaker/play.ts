import { BadFile } from "@formicary/archive";
import type { Command, TableFacts } from "@formicary/protocol/scentbreaker";
import { RefusedError } from "@formicary/sdk";
import { BadInput } from "../bad-input.ts";
import { harmless } from "../terminal.ts";
import { Keyboard, KONAMI_LINE } from "./keyboard.ts";
import { sitOffline } from "./offline.ts";
import { sitOnline } from "./online.ts";
import { account, introduction, promptFor } from "./painting.ts";
import type { PlayFlags, Seat } from "./seat.ts";
import { codeHelp, codeIn } from "./typing.ts";

const CHANGED = Symbol("changed");
const STOPS = ["stop", "quit", "exit", "q"];

export async function play(flags: PlayFlags): Promise<void> {
  const keyboard = new Keyboard();
  const enter = (): Promise<void> => keyboard.line("").then(() => keyboard.take());
  let seat: Seat | undefined;
  try {
    const sitting = flags.url === undefined ? sitOffline(flags) : sitOnline(flags.url, flags, enter);
    seat = await Promise.race([sitting, keyboard.interrupted.then(() => undefined)]);
    // Nothing has begun, and only the wait in a lobby is left to end.
    if (!seat) process.exit();
    await playAt(seat, keyboard);
  } catch (error) {
    throw error instanceof RefusedError || error instanceof BadFile
      ? new BadInput(`error: ${error.message}`)
      : error;
  } finally {
    seat?.close();
    keyboard.close();
  }
}

async function playAt(seat: Seat, keyboard: Keyboard): Promise<void> {
  const told = new Set<string>();
  const stopped = keyboard.interrupted.then(() => undefined);
  keyboard.print(introduction(seat.facts));
  for (;;) {
    const { facts } = seat;
    const { yours, boards, oneDevice, ending } = facts;
    keyboard.print(account(facts).flatMap(([name, line]) => (told.has(name) || !told.add(name) ? [] : line)));
    if (ending) return;

    const typing =
      yours === undefined
        ? []
        : [keyboard.line(promptFor(facts, yours), oneDevice && boards[yours].state === "making")];
    const line = await Promise.race([stopped, ...typing, seat.change().then(() => CHANGED)]);
    if (typeof line === "symbol") continue;
    if (line !== undefined) keyboard.take();
    const words = line?.trim().toLowerCase();
    if (words === undefined || STOPS.includes(words))
      return keyboard.print((await seat.interrupt()).map(harmless));
    const command = commandIn(words, facts);
    const complaint = command ? (await seat.send(command))?.message : codeHelp(facts);
    if (complaint) keyboard.print([harmless(complaint)]);
  }
}

function commandIn(words: string, facts: TableFacts): Command | undefined {
  if (words === KONAMI_LINE) return { type: "peek" };
  if (words === "resign") return { type: "resign" };
  const code = codeIn(words, facts);
  return (
    code && { type: facts.boards[facts.yours ?? 0].state === "making" ? "make" : "guess", code: [...code] }
  );
}

import type { Mode } from "@formicary/protocol/scentbreaker";

export const MODE_WORDS: Record<Mode, { name: string; note: string }> = {
  practice: { name: "Practice", note: "At your own pace, with any settings." },
  ranked: { name: "Ranked", note: "The fewest guesses rank first, and then the least time." },
  computer: { name: "Computer", note: "Watch one computer break another's code." },
  race: { name: "Race", note: "One code. You see each other's feedback, but not the guesses." },
  knockout: { name: "Knockout", note: "Duels of two rounds: make a code, and break one." },
};

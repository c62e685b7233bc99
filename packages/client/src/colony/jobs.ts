import type { JOB_NAMES } from "@formicary/protocol/colony";

interface JobStyle {
  one: string;
  many: string;
  colour: string;
}

export const JOB_STYLES: Record<(typeof JOB_NAMES)[number], JobStyle> = {
  explorer: { one: "explorer", many: "explorers", colour: "#9fd67c" },
  warrior: { one: "warrior", many: "warriors", colour: "#ea6f3b" },
  childcare: { one: "childcare", many: "childcare", colour: "#fbd5e0" },
  miner: { one: "miner", many: "miners", colour: "#c79f66" },
  foodmanager: { one: "food manager", many: "food managers", colour: "#f2cf4d" },
  queen: { one: "queen", many: "queens", colour: "#f0b24b" },
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

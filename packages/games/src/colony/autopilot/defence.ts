import type { Council, Decision } from "./council.ts";

/** Warriors are dear, so a colony breeds more of them as it can afford to. */
export function defence({ colony, figures }: Council): Decision | undefined {
  const warrior = figures.ants < 40 ? 6 : figures.ants < 120 ? 10 : 15;
  const commands: Decision["commands"] = [
    { type: "mix", colony: colony.id, shares: { warrior }, hold: false },
  ];
  const { ants, share, held } = figures.jobs.warrior;
  const lacking = Math.floor((figures.ants * share) / 100) - ants;
  if (held)
    return { doing: "Leaving the warriors to you", because: `You set their share to ${share}%.`, commands };
  if (lacking <= 0)
    return {
      doing: "Keeping guard",
      because: `${ants} of ${figures.ants} ants are warriors, which is enough.`,
      commands,
    };
  return {
    doing: `Raising ${lacking} more ${lacking === 1 ? "warrior" : "warriors"}`,
    because: `A colony of ${figures.ants} can afford ${share}% of them.`,
    commands,
  };
}

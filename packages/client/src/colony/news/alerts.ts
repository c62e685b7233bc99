import type { Alert, ColonyFacts } from "@formicary/protocol/colony";

/** The server's alerts, and one that the page reads off the flags. */
type Notable = Omit<Alert, "kind"> & { kind: Alert["kind"] | "flag" };

export interface ColonyAlert extends Notable {
  colony: ColonyFacts;
}

/** The urgent first, then those of the colony on screen, and otherwise in the order given. */
export function rankedAlerts(colonies: readonly ColonyFacts[], onScreen: number): ColonyAlert[] {
  const rank = ({ urgent, colony }: ColonyAlert): number =>
    (urgent ? 0 : 2) + (colony.id === onScreen ? 0 : 1);
  return colonies
    .flatMap((colony) => alertsOf(colony).map((alert) => ({ ...alert, colony })))
    .sort((first, second) => rank(first) - rank(second));
}

export function alertsOf({ queenAlive, figures }: ColonyFacts): readonly Notable[] {
  if (!queenAlive || !figures) return [];
  // A flag keeps its share of the explorers after its food has gone, and the colony's income halves unseen.
  const bare = Object.values(figures.flags).find(
    ({ kind, blocked, assigned }) => kind === "forage" && blocked && assigned > 0,
  );
  if (!bare) return figures.alerts;
  const { nest, x, y } = bare;
  return [
    ...figures.alerts,
    { kind: "flag", urgent: false, text: "A forage flag is bringing no food", nest, x, y },
  ];
}

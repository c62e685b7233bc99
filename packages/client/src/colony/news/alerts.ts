import type { Alert, ColonyFacts } from "@formicary/protocol/colony";

export interface ColonyAlert extends Alert {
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

export function alertsOf({ queenAlive, figures }: ColonyFacts): readonly Alert[] {
  return queenAlive && figures ? figures.alerts : [];
}

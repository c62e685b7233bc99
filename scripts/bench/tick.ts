// The whole tick, with its autopilots and fog: beside agentscript's ants, and at ten times the size.
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import type { ColonyMatch } from "../soak/runs.ts";
import { note, timed, verdict } from "./kit/figures.ts";
import { bustleOf, supercolonyOf, underWay } from "./kit/workloads.ts";
import { AGENTSCRIPT, antsModel } from "./peers/agentscript.ts";

const ANTS = 10_000;
/** They take turns, so that a slow spell of the machine's falls on all alike. Ours play a whole day and night. */
const TURNS = 24;
const TICKS_A_TURN = 10 * TICKS_PER_SECOND;
const PEER_STEPS_A_TURN = 20;
const WARM_UP_SECONDS = 300;

class Meter {
  private antSteps = 0;
  private ms = 0;

  constructor(
    readonly name: string,
    private readonly stepsATurn: number,
    /** Says how many ants it stepped. */
    private readonly step: () => number,
  ) {}

  get millionsASecond(): number {
    return this.antSteps / this.ms / 1000;
  }

  takeTurn(): void {
    this.ms += timed(() => {
      for (let steps = 0; steps < this.stepsATurn; steps++) this.antSteps += this.step();
    });
  }
}

function meterOf(name: string, match: ColonyMatch): Meter {
  return new Meter(name, TICKS_A_TURN, () => {
    const ants = match.game.population(match.state);
    match.step();
    return ants;
  });
}

const model = await antsModel(ANTS);
for (let steps = 0; steps < 200; steps++) model.step();
const peer = new Meter(AGENTSCRIPT, PEER_STEPS_A_TURN, () => {
  model.step();
  return ANTS;
});

// Ours has far more code to compile, some of which first runs at night or in a fight.
underWay(supercolonyOf(ANTS), WARM_UP_SECONDS);
const matches = Object.entries({
  "10,000 ants": underWay(supercolonyOf(ANTS)),
  "10,000 ants at the default rate": underWay(supercolonyOf(ANTS, 1)),
  "100,000 ants": underWay(supercolonyOf(10 * ANTS)),
});
const starts = matches.map(([, match]) => bustleOf(match));
const meters = matches.map(([name, match]) => meterOf(name, match));
for (let turn = 0; turn < TURNS; turn++) for (const meter of [peer, ...meters]) meter.takeTurn();

note(`${peer.name}: ${peer.millionsASecond.toFixed(2)} million ant-steps a second`);
meters.forEach(({ name, millionsASecond }, place) => {
  const ratio = (millionsASecond / peer.millionsASecond).toFixed(1);
  note(`${name}: ${millionsASecond.toFixed(2)} million ant-ticks a second, ${ratio} times the peer`);
  note(`  ${starts[place]}`);
  note(`  ${bustleOf(matches[place][1])}`);
});
const [brisk, , huge] = meters.map(({ millionsASecond }) => millionsASecond);
const [lead, growth] = [brisk / peer.millionsASecond, brisk / huge];
verdict(lead >= 5, "10,000 ants at 5 times the peer's rate", `${lead.toFixed(1)} times`);
verdict(growth <= 1.5, "At 100,000, an ant costs at most 1.5 times as much", `${growth.toFixed(2)} times`);

import { connect, createMatch } from "@formicary/sdk";
import { audit, Player, until } from "../soak/audit.ts";
import { mapOf } from "../soak/runs.ts";

/** Two players, each at a gateway of their own, who send commands without a pause. */
export class Duel {
  private constructor(
    readonly match: string,
    readonly players: Player[],
    private readonly url: string,
  ) {}

  static async between([first, second]: { url: string }[]): Promise<Duel> {
    const map = { ...mapOf("duel"), timeLimit: 600 };
    const { id, hostToken } = await createMatch({ map, lobby: true }, first.url);
    const red = await connect({ url: first.url, match: id, hostToken });
    const blue = await connect({ url: second.url, match: id });
    await Promise.all([red.sit("red"), blue.sit("blue")]);
    await blue.ask("ready", { ready: true });
    await red.ask("start", {});
    await Promise.all([red, blue].map((connection) => connection.watch(["overview", "surface"])));
    await until(() => red.roster.recording && blue.roster.recording);
    return new Duel(id, [new Player(red, 0), new Player(blue, 1)], first.url);
  }

  /** Resolves once each player has had a command accepted at a later tick than any so far, and has seen that tick. */
  async playsOn(players: Player[] = this.players): Promise<void> {
    // Answers that were already on their way are not play.
    const latest = (player: Player): number => Math.max(0, ...player.accepted.values());
    const tick = Math.max(...this.players.map(latest)) + 3;
    await until(() => players.every((player) => latest(player) > tick && player.connection.tick > tick));
  }

  /** Ends the match, and checks its recording against what each player was told. */
  async audit(): Promise<Awaited<ReturnType<typeof audit>>[]> {
    await Promise.all(this.players.map((player) => player.stop()));
    await this.players[0].connection.command({ type: "surrender" });
    return Promise.all(this.players.map((player) => audit(player, this.url)));
  }

  async close(): Promise<void> {
    for (const { connection } of this.players) connection.close();
    await Promise.all(this.players.map((player) => player.stop()));
  }
}

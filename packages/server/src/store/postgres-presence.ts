import pg from "pg";
import { AWAY, StoreError, TAKEN } from "./store-error.ts";

/** Advisory locks. Any numbers would do, so long as every server uses the same. */
export const [PRESENCE, WRITING_ALONE] = [0x616e_7401, 0x616e_7402];

/** SQL_ASCII keeps whatever bytes it is given. Any other would refuse some people's names. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

/** The lock that says a server is using the database. It lasts as long as a connection of its own. */
export class Presence {
  private held?: Promise<pg.Client>;
  private hasLeft = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly alone: boolean,
  ) {}

  /** Takes the lock again if it was lost, as it is when PostgreSQL restarts. Throws a `StoreError`. */
  async hold(): Promise<void> {
    if (this.hasLeft) throw new StoreError({ code: AWAY, message: "The database is closed" });
    if (!this.held) {
      const forget = (): void => {
        if (this.held === held) this.held = undefined;
      };
      const held: Promise<pg.Client> = this.take(forget).catch((error) => {
        forget();
        throw storeErrorOf(error);
      });
      this.held = held;
    }
    await this.held;
  }

  async leave(): Promise<void> {
    this.hasLeft = true;
    await (await this.held?.catch(() => undefined))?.end();
  }

  private async take(onLoss: () => void): Promise<pg.Client> {
    const client = new pg.Client(this.config).on("error", onLoss).on("end", onLoss);
    try {
      await client.connect();
      const lock = this.alone ? "pg_try_advisory_lock" : "pg_try_advisory_lock_shared";
      const { rows } = await client.query(
        `select ${lock}(${PRESENCE}) as held, current_setting('server_encoding') as encoding`,
      );
      const [{ held, encoding }] = rows;
      if (!ENCODINGS.includes(encoding)) throw new Error(`its encoding is ${encoding}, and must be UTF8`);
      if (!held) throw new StoreError({ code: TAKEN, message: "Another server has the database" });
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }
}

export function storeErrorOf(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const { message, code = "" } = error as pg.DatabaseError;
  // Lost connections, shutdowns, too many clients, and a transaction that was left idle.
  const isAway = !(error instanceof pg.DatabaseError) || /^(08|57P|53300|25P03)/.test(code);
  return new StoreError({ code: isAway ? AWAY : code, message: message || code });
}

import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import pg from "pg";
import { StoreError } from "./store-error.ts";

/** Advisory locks. Any numbers would do, so long as every server uses the same. */
const [PRESENCE, WRITING_ALONE] = [0x616e_7401, 0x616e_7402];

const POOL: pg.PoolConfig = {
  max: 8,
  keepAlive: true,
  connectionTimeoutMillis: 5000,
  query_timeout: 30_000,
  // A node that freezes inside a transaction must not keep the locks that its successor needs.
  idle_in_transaction_session_timeout: 3000,
  types: {
    getTypeParser: ((type: number) =>
      type === pg.types.builtins.INT8
        ? Number
        : pg.types.getTypeParser(type)) as typeof pg.types.getTypeParser,
  },
};

/** A cluster's nodes share a database. Any other server, which fences none of its writes, must be `alone` in it. */
export function postgresDialect(url: string, alone: boolean): Dialect {
  return {
    createDriver: () => new PoolDriver(url, alone),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (database) => new PostgresIntrospector(database),
  };
}

/** Kysely's own driver, but for the errors that it throws and for transactions that take turns as SQLite's do. */
class PoolDriver implements Driver {
  private readonly pool: pg.Pool;
  private readonly presence: pg.Client;

  constructor(
    connectionString: string,
    private readonly alone: boolean,
  ) {
    // Whoever next uses a connection that has broken is told so.
    const ignore = (): void => undefined;
    this.presence = new pg.Client({ ...POOL, connectionString }).on("error", ignore);
    this.pool = new pg.Pool({ ...POOL, connectionString }).on("error", ignore);
    this.pool.on("connect", (client) => client.on("error", ignore));
  }

  async init(): Promise<void> {
    try {
      await this.presence.connect();
      const lock = this.alone ? "pg_try_advisory_lock" : "pg_try_advisory_lock_shared";
      const { rows } = await this.presence.query(`select ${lock}(${PRESENCE}) as held`);
      if (!rows[0].held) throw new StoreError({ code: "taken", message: "Another server has the database" });
    } catch (error) {
      await this.destroy();
      throw storeErrorOf(error);
    }
  }

  async acquireConnection(): Promise<Connection> {
    return new Connection(await this.pool.connect().catch((error) => Promise.reject(storeErrorOf(error))));
  }

  async releaseConnection({ client, isBroken }: Connection): Promise<void> {
    client.release(isBroken);
  }

  /** One that names an isolation level locks what it needs by itself. */
  async beginTransaction(connection: Connection, { isolationLevel }: TransactionSettings): Promise<void> {
    const rest = isolationLevel
      ? ` isolation level ${isolationLevel}`
      : `; select pg_advisory_xact_lock(${WRITING_ALONE})`;
    await connection.executeQuery(CompiledQuery.raw(`begin${rest}`));
  }

  async commitTransaction(connection: Connection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    // Closing a broken connection undoes as much.
    if (!connection.isBroken) await connection.executeQuery(CompiledQuery.raw("rollback"));
  }

  async destroy(): Promise<void> {
    await Promise.all([this.pool.end(), this.presence.end()]);
  }
}

class Connection implements DatabaseConnection {
  isBroken = false;

  constructor(readonly client: pg.PoolClient) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows = [], rowCount } = await this.client.query(sql, parameters.map(bindable));
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      const failure = storeErrorOf(error);
      this.isBroken ||= failure.isAway;
      throw failure;
    }
  }

  streamQuery(): never {
    throw new Error("This driver does not stream");
  }
}

/** PostgreSQL's text cannot hold a NUL. */
function bindable(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

function storeErrorOf(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const { message, code = "" } = error as pg.DatabaseError;
  // Lost connections, shutdowns, too many clients, and a transaction that was left idle.
  const isAway = !(error instanceof pg.DatabaseError) || /^(08|57P|53300|25P03)/.test(code);
  return new StoreError({ code: isAway ? "away" : code, message: message || code });
}

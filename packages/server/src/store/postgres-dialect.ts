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
import { Presence, storeErrorOf, WRITING_ALONE } from "./postgres-presence.ts";
import { storable } from "./statements.ts";

const { INT8, BYTEA } = pg.types.builtins;
const PARSERS: Record<number, (text: string) => unknown> = { [INT8]: Number, [BYTEA]: ownBytes };

const POOL: pg.PoolConfig = {
  max: 8,
  keepAlive: true,
  connectionTimeoutMillis: 5000,
  query_timeout: 30_000,
  // A node that freezes inside a transaction must not keep the locks that its successor needs.
  idle_in_transaction_session_timeout: 3000,
  types: {
    getTypeParser: ((type: number) =>
      PARSERS[type] ?? pg.types.getTypeParser(type)) as typeof pg.types.getTypeParser,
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
  private readonly presence: Presence;

  constructor(connectionString: string, alone: boolean) {
    // Whoever next uses a connection that has broken is told so.
    const ignore = (): void => undefined;
    this.presence = new Presence({ ...POOL, connectionString }, alone);
    this.pool = new pg.Pool({ ...POOL, connectionString }).on("error", ignore);
    this.pool.on("connect", (client) => client.on("error", ignore));
  }

  async init(): Promise<void> {
    await this.presence.hold();
  }

  async acquireConnection(): Promise<Connection> {
    await this.presence.hold();
    return new Connection(await this.pool.connect().catch((error) => Promise.reject(storeErrorOf(error))));
  }

  async releaseConnection({ client, isBroken }: Connection): Promise<void> {
    client.release(isBroken);
  }

  /** One that names an isolation level locks what it needs by itself. */
  async beginTransaction(connection: Connection, { isolationLevel }: TransactionSettings): Promise<void> {
    // Not the database's default: a stricter level would not see what was written during the wait.
    const begin = `begin isolation level ${isolationLevel ?? "read committed"}`;
    const turn = isolationLevel ? "" : `; select pg_advisory_xact_lock(${WRITING_ALONE})`;
    await connection.executeQuery(CompiledQuery.raw(begin + turn));
  }

  async commitTransaction(connection: Connection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    // Closing a broken connection undoes as much.
    if (!connection.isBroken) await connection.executeQuery(CompiledQuery.raw("rollback"));
  }

  async destroy(): Promise<void> {
    await Promise.all([this.pool.end(), this.presence.leave()]);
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

function bindable(value: unknown): unknown {
  return typeof value === "string" ? storable(value) : value;
}

/** A Buffer may be a view of a shared pool, and its `slice` does not copy. SQLite gives neither. */
function ownBytes(text: string): Uint8Array {
  return new Uint8Array(pg.types.getTypeParser(BYTEA)(text));
}

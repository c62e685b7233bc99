import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { type DatabaseFiles, type Result, type Statement, storable, type Value } from "./statements.ts";
import { StoreError } from "./store-error.ts";

const GONE: Result = { failure: { code: 0, message: "The database is closed" } };

/** Kysely over a SQLite database that a thread of its own holds. */
export function sqliteDialect(workerFile: URL, files: DatabaseFiles): Dialect {
  return {
    createDriver: () => new ThreadDriver(workerFile, files),
    createAdapter: () => new WholeMigrations(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}

/** So that a crash cannot leave half of a migration. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** There is one connection, which callers have in turn. */
class ThreadDriver implements Driver, DatabaseConnection {
  private worker?: Worker;
  private readonly awaited: ((result: Result) => void)[] = [];
  private lastTurn: Promise<void> = Promise.resolve();
  private endTurn = (): void => undefined;

  constructor(
    private readonly workerFile: URL,
    private readonly files: DatabaseFiles,
  ) {}

  async init(): Promise<void> {
    const worker = new Worker(this.workerFile, { workerData: this.files });
    this.worker = worker;
    let last = GONE;
    worker.on("message", (result: Result) => this.awaited.shift()?.(result));
    worker.on("error", ({ message }: Error) => {
      last = { failure: { code: 0, message } };
    });
    worker.on("exit", () => {
      this.worker = undefined;
      for (const settle of this.awaited.splice(0)) settle(last);
    });
    const opened = await new Promise<Result>((settle) => this.awaited.push(settle));
    if (!("failure" in opened)) return;
    await worker.terminate();
    throw new StoreError(opened.failure);
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const before = this.lastTurn;
    let end = (): void => undefined;
    this.lastTurn = new Promise((resolve) => {
      end = resolve;
    });
    await before;
    this.endTurn = end;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.endTurn();
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const result = await this.ask({ sql, values: parameters.map(bindable) });
    if ("failure" in result) throw new StoreError(result.failure);
    const { rows, changes } = result;
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error("This driver does not stream");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    await this.ask("close");
    await this.worker?.terminate();
    this.endTurn();
  }

  private async ask(statement: Statement): Promise<Result> {
    if (!this.worker) return GONE;
    this.worker.postMessage(statement);
    return new Promise((settle) => this.awaited.push(settle));
  }
}

function bindable(value: unknown): Value {
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "string") return storable(value);
  if (value === null || typeof value === "number") return value;
  // Sending a view would copy the whole of the buffer behind it.
  if (value instanceof Uint8Array)
    return value.length < value.buffer.byteLength ? new Uint8Array(value) : value;
  throw new TypeError(`A database cannot hold a value of the type ${typeof value}`);
}

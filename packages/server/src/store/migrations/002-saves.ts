import type { Kysely } from "kysely";

export type SaveTables = Record<never, never>;

export async function up(_database: Kysely<unknown>): Promise<void> {}

import { hasEngines, query, startPostgres } from "../../../../scripts/cluster/engines.ts";

/** One PostgreSQL for the whole project. */
export default async function setup(project) {
  if (!hasEngines && !process.env.FORMICARY_NO_SKIP) return;
  const postgres = await startPostgres();
  // No test crashes this one, and each makes a database.
  await query(postgres.url, "alter system set fsync = off");
  await query(postgres.url, "select pg_reload_conf()");
  project.provide("postgres", postgres.url);
  return () => postgres.remove();
}

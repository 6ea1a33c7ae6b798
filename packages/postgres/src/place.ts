import { SetupError } from '@hookonce/core';
import { type Row, type Send, Sql } from '@hookonce/sql';
import { COMMIT } from './dialect.ts';

/** Out of the reach of ORMs' pushes and of REST layers, which look at `public`. */
export const DEFAULT_SCHEMA = 'hookonce';

/** Supabase's default path has a stray backslash. */
const USUAL_STARTS = ['', '$user', '\\$user', 'public'];

const COMMIT_LEVELS = ['off', 'local', 'remote_write', 'on', 'remote_apply'];

/** Where our tables are, and the settings that our transactions must restore. */
export interface Place {
  schema: string;
  hasTables: boolean;
  role: string;
  /** The stronger of the session's and the configured one, and never `off`. */
  synchronousCommit: string;
}

/** What a connection sees under one set of settings. */
interface View {
  path: string;
  role: string;
  synchronousCommit: string;
  /** The schema that the search path leads to. */
  schema: string;
  /** Every schema of the database that has our tables, and those of them in which the role may write. */
  withTables: string[];
  writable: string[];
}

// Not to_regclass: its cache can miss a table that another instance has only just created.
const LOOK = new Sql(`
  SELECT current_setting('search_path') AS path, to_json(current_schemas(false))::text AS existing,
    current_setting('role') AS role, current_setting('synchronous_commit') AS synchronous_commit,
    coalesce(json_agg(nspname) FILTER (WHERE relname = 'hookonce_migrations'), '[]')::text AS with_tables,
    coalesce(json_agg(nspname) FILTER (WHERE relname = 'hookonce_steps' AND has_schema_privilege(n.oid, 'USAGE')
      AND has_table_privilege(c.oid, 'INSERT')), '[]')::text AS writable
  FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
  WHERE relname IN ('hookonce_migrations', 'hookonce_steps')`);

/** Undoes any SET until the transaction ends. What the server, the role and the connection string set stays. */
const UNSET = new Sql(
  "SELECT set_config('role', NULL, true), set_config('search_path', NULL, true), set_config('synchronous_commit', NULL, true)",
);

/**
 * A pooled connection keeps what its last user SET, such as a tenant's search path or role. But some apps SET theirs
 * on every new connection, and we cannot tell the two apart. So this looks both with and without the session's SETs.
 */
export async function findPlace(send: Send, given: string | undefined): Promise<Place> {
  const rows = await send([new Sql('BEGIN'), LOOK, UNSET, LOOK, COMMIT]);
  const [session, configured] = [toView(rows[1]?.[0] as Row), toView(rows[3]?.[0] as Row)];
  const schema = given ?? chooseBetween(session, configured);
  const commit = COMMIT_LEVELS.findLast((level) =>
    [session.synchronousCommit, configured.synchronousCommit].includes(level),
  ) as string;
  return {
    schema,
    hasTables: configured.withTables.includes(schema),
    role: configured.writable.includes(schema) ? configured.role : session.role,
    synchronousCommit: commit === 'off' ? 'on' : commit,
  };
}

function toView(row: Row): View {
  const listOf = (column: string): string[] => JSON.parse(String(row[column]));
  const [path, withTables] = [String(row.path), listOf('with_tables')];
  return {
    path,
    role: String(row.role),
    synchronousCommit: String(row.synchronous_commit),
    schema: chooseSchema(path, listOf('existing'), withTables),
    withTables,
    writable: listOf('writable'),
  };
}

/** A SET can lead us to a store that exists, but never decides where one is created. */
function chooseBetween(session: View, configured: View): string {
  const { withTables } = configured;
  const [store, rival] = withTables.filter(
    (schema) => schema === session.schema || schema === configured.schema,
  );
  if (store !== undefined && rival === undefined) return store;
  // If a passing SET has replaced the app's usual one, any store in the database could be ours.
  if (store === undefined && (withTables.length === 0 || session.path === configured.path))
    return configured.schema;
  throw new SetupError(
    'invalid_option',
    `A SET has changed this connection's search_path or role, so hookonce cannot tell which tables are this app's. There are some in: ${withTables.toSorted().join(', ')}. Name the schema with the schema option.`,
  );
}

/** `existing` are the schemas of the path that exist, in its order. */
function chooseSchema(searchPath: string, existing: string[], withTables: string[]): string {
  const [, quoted, plain = ''] = /^\s*(?:"((?:[^"]|"")*)"|([^,\s]*))/.exec(searchPath) ?? [];
  const first = quoted?.replaceAll('""', '"') ?? plain.toLowerCase();
  // People keep environments apart by starting the path with a schema of their own.
  const named = USUAL_STARTS.includes(first) || first.startsWith('pg_') ? undefined : first;
  if (named !== undefined && existing.includes(named)) return named;
  return existing.find((schema) => withTables.includes(schema)) ?? named ?? DEFAULT_SCHEMA;
}

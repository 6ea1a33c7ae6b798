import { QUICK_MS, type Send, type Server, Sql, sql } from '@hookonce/sql';
import { addedIndexes } from './additions.ts';
import { BEGIN, COMMIT, dialect, quoteName } from './dialect.ts';
import { qualify } from './qualify.ts';
import { createIndex } from './schema.ts';

const TURN_MS = 60_000;

/** Gives the names of the indexes in a schema that are whole. A build that was cut short leaves one that is not. */
export const selectIndexes = (schema: string): Sql =>
  new Sql(
    `SELECT relname AS name FROM pg_catalog.pg_class JOIN pg_catalog.pg_index ON indexrelid = oid
    WHERE relnamespace = $1::regnamespace AND relname LIKE 'hookonce%' AND indisvalid`,
    [quoteName(schema)],
  );

/** A build holds this lock, and outlives a client that has given up on it. Of the others that take it, vacuums do no harm. */
const selectBuilders = (schema: string): Sql =>
  new Sql(
    `SELECT 1 AS one FROM pg_catalog.pg_locks JOIN pg_catalog.pg_class ON oid = relation
    WHERE database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
      AND relnamespace = $1::regnamespace AND relname LIKE 'hookonce%' AND mode = 'ShareUpdateExclusiveLock'
      AND pid NOT IN (SELECT pid FROM pg_catalog.pg_stat_progress_vacuum UNION SELECT pid FROM pg_catalog.pg_stat_progress_analyze)`,
    [quoteName(schema)],
  );

// Two builds on one table deadlock, so instances take turns. An advisory lock would need a session, which a pooler
// does not give. So the turn is a row that expires, under a name that no receiver can have.
const TAKE_TURN = sql`
  INSERT INTO hookonce_bindings AS known (name, content, identity, expires_at)
  VALUES ('', 'index build', '', ${dialect.now} + ${TURN_MS})
  ON CONFLICT (content, name) DO UPDATE SET expires_at = excluded.expires_at WHERE known.expires_at < ${dialect.now}
  RETURNING expires_at`;
const endTurn = (expiresAt: string): Sql =>
  sql`DELETE FROM hookonce_bindings WHERE name = '' AND content = 'index build' AND expires_at = ${expiresAt}`;

/** Builds the added indexes that are missing or half built. False when another instance is doing that. */
export async function buildIndexes(
  withConnection: Server['withConnection'],
  schema: string,
  timeoutMs: number,
): Promise<boolean> {
  const commit = (statements: Sql[]): ReturnType<Send> =>
    withConnection(QUICK_MS, async (send) => (await send([BEGIN, ...statements, COMMIT])).slice(1));
  const [turn, builders, whole] = await commit([
    qualify(TAKE_TURN, schema),
    selectBuilders(schema),
    selectIndexes(schema),
  ]);
  const missing = Object.keys(addedIndexes).filter((index) => !whole?.some(({ name }) => name === index));
  if (!turn?.[0]) return missing.length === 0;
  try {
    if (builders?.length) return missing.length === 0;
    await withConnection(timeoutMs, async (send) => {
      for (const name of missing) {
        await send([new Sql(`DROP INDEX CONCURRENTLY IF EXISTS ${quoteName(schema)}.${name}`)]);
        await send([new Sql(createIndex(name, schema))]);
      }
    });
    return true;
  } finally {
    await commit([qualify(endTurn(String(turn[0].expires_at)), schema)]);
  }
}

import type { Dialect, NewRow, OnConflict, Table } from './dialect.ts';
import { type Query, Sql, sql } from './sql.ts';

// Stored format 2. Each database's schema.ts creates these tables, with their constraints and indexes.

/** What arrived. Written once, unless a redelivery revives the event or it is erased. */
export const events: Table = {
  name: 'hookonce_events',
  key: ['event_key', 'name'],
  columns: {
    name: 'text',
    event_key: 'text',
    provider: 'text',
    type: 'text',
    group_key: 'text',
    received_at: 'now',
    meta: 'bytes',
    body: 'bytes',
  },
};

/** A row for each pending or running event. `due_at` is when it may next be claimed. */
export const work: Table = {
  name: 'hookonce_work',
  key: ['event_id'],
  columns: {
    ...{
      event_id: 'int',
      name: 'text',
      attempts: 'int',
      runs: 'int',
      order_key: 'text',
      version: 'text',
      error: 'text',
    },
    ...{
      lane: 'text',
      due_at: 'int',
      token: 'text',
      leased_at: 'int',
      blocked: 'int',
      deferred_since: 'int',
    },
  },
};

/** A row for each of the other events. `runs` counts the entries ever made in its history. */
export const outcomes: Table = {
  name: 'hookonce_outcomes',
  key: ['event_id'],
  columns: {
    ...{
      event_id: 'int',
      name: 'text',
      attempts: 'int',
      runs: 'int',
      order_key: 'text',
      version: 'text',
      error: 'text',
    },
    ...{ state: 'text', ended_at: 'int', erased: 'int' },
  },
};

/** An event's history. Its slots are used in a ring, so it is bounded without deletes. */
export const attempts: Table = {
  name: 'hookonce_attempts',
  key: ['event_id', 'slot'],
  columns: {
    event_id: 'int',
    slot: 'int',
    attempt: 'int',
    started_at: 'int',
    duration_ms: 'int',
    outcome: 'text',
    error: 'text',
    stack: 'text',
  },
};
export const HISTORY_SLOTS = 20;

export const steps: Table = {
  name: 'hookonce_steps',
  key: ['event_id', 'step_key'],
  columns: { event_id: 'int', step_key: 'text', finished_at: 'now', record: 'bytes' },
};

/** An order key's highest version. Its row is also the lock for deciding which of its events runs. */
export const orderKeys: Table = {
  name: 'hookonce_order_keys',
  key: ['order_key'],
  columns: { order_key: 'text', name: 'text', highest: 'text', used_at: 'now' },
};

export const bindings: Table = {
  name: 'hookonce_bindings',
  key: ['content', 'name'],
  columns: { name: 'text', content: 'text', identity: 'text', expires_at: 'int' },
};

export const COUNTERS = [
  'pending',
  'running',
  'done',
  'dead',
  'ignored',
  'discarded',
  'received',
  'failed',
] as const;

/**
 * Changes to the number of events in each state, which add up to the totals. A commit adds to the row of its
 * second and connection, so none waits for another. Pruning folds those into minutes, under session 0.
 */
export const counts: Table = {
  name: 'hookonce_counts',
  key: ['name', 'counted_at', 'session'],
  columns: {
    name: 'text',
    counted_at: 'int',
    session: 'session',
    ...Object.fromEntries(COUNTERS.map((name) => [name, 'int'])),
  },
};

export const pauses: Table = {
  name: 'hookonce_pauses',
  key: ['scope'],
  columns: { scope: 'text', name: 'text', label: 'text', since: 'now' },
};

export const refusals: Table = {
  name: 'hookonce_refusals',
  key: ['name', 'minute', 'code'],
  columns: { name: 'text', minute: 'int', code: 'text', total: 'int', sampled_at: 'int', diagnosis: 'text' },
};

/** How far `payloadRetentionMs` has got. */
export const erasures: Table = {
  name: 'hookonce_erasures',
  key: ['name', 'state'],
  columns: { name: 'text', state: 'text', erased_until: 'int' },
};

/** How far each receiver's catch-up has got, with the lease that keeps it to one instance. Added in 0.3. */
export const marks: Table = {
  name: 'hookonce_marks',
  key: ['name'],
  columns: { name: 'text', mark: 'text', token: 'text', leased_until: 'int' },
};

/**
 * What makes events wait on purpose, by `subject`: a throttle's log, the end of a hold, or the event that keeps its place
 * at an order key. A row is of no use after `ends_at`. Added in 0.3.
 */
export const waits: Table = {
  name: 'hookonce_waits',
  key: ['subject'],
  columns: { subject: 'text', ends_at: 'int', event_id: 'int', record: 'text' },
};

/** These two give no statement when there is nothing to do. */
export function insert(dialect: Dialect, table: Table, rows: NewRow[], onConflict?: OnConflict): Query {
  return rows.length > 0 ? dialect.insert(table, rows, onConflict) : [];
}

export function deleteByEvent(dialect: Dialect, table: Table, ids: number[]): Query {
  if (ids.length === 0) return [];
  const column = table === events ? 'id' : 'event_id';
  if (dialect.deleteByIds && ids.length > 1) return dialect.deleteByIds(table.name, column, ids);
  return lockingByKey(
    dialect,
    column,
    ids,
    (chosen) => sql`DELETE FROM ${new Sql(table.name)} WHERE ${chosen}`,
  );
}

export function deleteBySubject(dialect: Dialect, subjects: string[]): Query {
  return lockingByKey(
    dialect,
    'subject',
    subjects,
    (chosen) => sql`DELETE FROM hookonce_waits WHERE ${chosen}`,
  );
}

/**
 * A statement that may wait for the rows with these keys, and must wait for no other. Given a list, MySQL would
 * rather scan a small table, whatever the hints, so there each key gets a statement of its own.
 */
export function lockingByKey(
  dialect: Dialect,
  column: string,
  keys: string[] | number[],
  statement: (chosen: Sql) => Sql,
): Query {
  if (!dialect.locksWhatItScans) return statement(dialect.oneOf(column, keys));
  return [...new Set<string | number>(keys)]
    .sort((a, b) => (a < b ? -1 : 1))
    .map((key) => statement(sql`${new Sql(column)} = ${key}`));
}

/** Replaces the whole row. */
export function replacing({ columns, key }: Table): OnConflict {
  return { replace: Object.keys(columns).filter((column) => !key.includes(column)) };
}

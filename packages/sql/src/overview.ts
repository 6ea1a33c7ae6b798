import {
  DAY_MS,
  type EventStore,
  eventStates,
  groupBy,
  type InboxStats,
  MINUTE_MS,
  type RefusalCount,
  type StoredPause,
} from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { ask, type Program, type Query, Sql, sortedBy, sql } from './sql.ts';
import * as tables from './tables.ts';

// What the inbox shows of a receiver as a whole. None of it reads more as the events grow.

export function* stats(dialect: Dialect, name: string): Program<InboxStats> {
  const sums = new Sql(eventStates.map((state) => `sum(${state}) AS ${state}`).join(', '));
  const [row] = (yield* ask({ totals: sql`SELECT ${sums} FROM hookonce_counts WHERE name = ${name}` }))
    .totals;
  const totals = Object.fromEntries(eventStates.map((state) => [state, Number(row?.[state])])) as InboxStats;
  if (totals.pending === 0) return { ...totals, oldestPendingAgeMs: 0 };
  // Ids rise with time. The receiver is found by its lanes, since the index on its name is in another order.
  const { oldest } = yield* ask({
    oldest: sql`
      SELECT ${dialect.now} - received_at AS age FROM hookonce_events WHERE id = (
        SELECT event_id FROM hookonce_work WHERE substr(lane, 1, ${name.length + 1}) = ${`${name} `} AND token IS NULL
        ORDER BY event_id LIMIT 1)`,
  });
  return { ...totals, oldestPendingAgeMs: Math.max(0, Number(oldest[0]?.age ?? 0)) };
}

export function* activity(
  dialect: Dialect,
  name: string,
): Program<Awaited<ReturnType<EventStore['activity']>>> {
  const { rows } = yield* ask({
    rows: sql`
      SELECT counted_at, received, failed FROM hookonce_counts
      WHERE name = ${name} AND counted_at >= ${dialect.now} - ${DAY_MS} AND received + failed > 0 ORDER BY counted_at`,
  });
  const byMinute = groupBy(rows, (row) => Number(row.counted_at) - (Number(row.counted_at) % MINUTE_MS));
  return [...byMinute].map(([minute, parts]) => ({
    minute,
    received: parts.reduce((sum, { received }) => sum + Number(received), 0),
    failed: parts.reduce((sum, { failed }) => sum + Number(failed), 0),
  }));
}

export function* names(): Program<string[]> {
  const { rows } = yield* ask({
    rows: sql`SELECT name FROM hookonce_counts UNION SELECT name FROM hookonce_refusals UNION SELECT name FROM hookonce_pauses`,
  });
  return rows.map(({ name }) => String(name)).sort();
}

export function* pauses(name: string): Program<StoredPause[]> {
  const { rows } = yield* ask({
    rows: sql`SELECT scope, label, since FROM hookonce_pauses WHERE name = ${name} ORDER BY since, scope`,
  });
  return rows.map(({ scope, label, since }) => ({
    scope: String(scope),
    label: String(label),
    since: Number(since),
  }));
}

export function pause(dialect: Dialect, name: string, scope: string, label: string): Query[] {
  return [dialect.insert(tables.pauses, [{ scope, name, label }], {})];
}

export function resume(name: string, scope: string | undefined): Query[] {
  return [
    sql`DELETE FROM hookonce_pauses WHERE ${scope === undefined ? sql`name = ${name}` : sql`scope = ${scope}`}`,
  ];
}

/** It also deletes the old counts, so that they are bounded where no worker prunes. */
export function addRefusals(dialect: Dialect, counts: RefusalCount[]): Query[] {
  const rows = sortedBy(counts, ({ name, minute, code }) => `${name} ${minute} ${code}`).map(
    ({ count, sampledAt, ...rest }) => ({
      ...rest,
      total: count,
      sampled_at: sampledAt,
    }),
  );
  const receivers = dialect.oneOf('name', [...new Set(counts.map(({ name }) => name))]);
  return [
    sql`DELETE FROM hookonce_refusals WHERE ${receivers} AND minute < ${dialect.now} - ${DAY_MS}`,
    dialect.insert(tables.refusals, rows, { add: ['total'], replace: ['sampled_at', 'diagnosis'] }),
  ];
}

export function* refusals(dialect: Dialect, name: string): Program<RefusalCount[]> {
  const { rows } = yield* ask({
    rows: sql`
      SELECT code, minute, total, sampled_at, diagnosis FROM hookonce_refusals
      WHERE name = ${name} AND minute >= ${dialect.now} - ${DAY_MS}`,
  });
  return rows.map((row) => ({
    name,
    code: String(row.code),
    minute: Number(row.minute),
    count: Number(row.total),
    sampledAt: Number(row.sampled_at),
    diagnosis: String(row.diagnosis),
  }));
}

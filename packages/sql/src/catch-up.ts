import { type MarkLease, problemOf } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { ask, type Commit, optionalText, type Program, type Sql, sql } from './sql.ts';
import * as tables from './tables.ts';

export function* has(dialect: Dialect, name: string, keys: string[]): Program<boolean[]> {
  const { rows } = yield* ask({
    rows: sql`SELECT event_key FROM hookonce_events WHERE name = ${name} AND ${dialect.oneOf('event_key', keys)}`,
  });
  const known = new Set(rows.map((row) => String(row.event_key)));
  return keys.map((key) => known.has(key));
}

function lockMark(dialect: Dialect, name: string): Sql {
  return sql`
    SELECT mark, token, leased_until - ${dialect.now} AS left_ms FROM hookonce_marks WHERE name = ${name} ${dialect.lock.wait}`;
}

export function* leaseMarkIfFree(
  dialect: Dialect,
  { name, token, mark }: MarkLease,
  ms: number,
): Program<Commit<{ mark: string; recovered: boolean } | undefined>> {
  const { rows } = yield* ask({
    created: dialect.insert(tables.marks, [{ name, mark, leased_until: 0 }], {}),
    rows: lockMark(dialect, name),
  });
  const [row] = rows;
  const hasHolder = optionalText(row?.token) !== undefined;
  if (!row || (hasHolder && Number(row.left_ms) > 0)) return { writes: [], result: undefined };
  const update = sql`UPDATE hookonce_marks SET token = ${token}, leased_until = ${dialect.now} + ${ms} WHERE name = ${name}`;
  return { writes: [update], result: { mark: String(row.mark), recovered: hasHolder } };
}

export function* writeMarkIfLeased(
  dialect: Dialect,
  { name, token, mark }: MarkLease,
  ms: number,
): Program<Commit<boolean>> {
  const { rows } = yield* ask({ rows: lockMark(dialect, name) });
  if (optionalText(rows[0]?.token) !== token) return { writes: [], result: false };
  const update = sql`
    UPDATE hookonce_marks SET mark = ${mark}, token = ${ms > 0 ? token : null}, leased_until = ${dialect.now} + ${ms}
    WHERE name = ${name}`;
  return { writes: [update], result: true };
}

export function* problem(dialect: Dialect, name: string): Program<ReturnType<typeof problemOf>> {
  const { rows } = yield* ask({
    rows: sql`SELECT mark, ${dialect.now} - leased_until AS idle_ms FROM hookonce_marks WHERE name = ${name}`,
  });
  return rows[0] && problemOf(String(rows[0].mark), Number(rows[0].idle_ms));
}

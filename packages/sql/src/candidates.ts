import { rules, type Scan } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { FOLLOWS, followersOf } from './rows.ts';
import { ask, join, type Program, type Row, Sql, sql } from './sql.ts';

// The inbox goes by id, which is the order of arrival and never changes. No index has a state's events in that order,
// since it would slow every delivery. So a step either walks a span of ids, or sorts all the ids of its states.

/** How many ids one step walks. */
const SPAN = 20_000;
/** The most ids that one step sorts. */
const MOST_SORTED = 300_000;

export interface Candidates {
  /** Highest first. */
  ids: number[];
  /** The lowest id that was looked at, or undefined when nothing is left below. */
  edge: number | undefined;
}

/** The next `window` events that are in one of the scan's states, or fewer if they lie far apart. */
export function* candidates(dialect: Dialect, name: string, scan: Scan): Program<Candidates> {
  const { states, window, stateSince, receivedSince } = scan;
  const below = scan.after?.id ?? Number.MAX_SAFE_INTEGER;
  const unfinished = states.filter((state) => rules.isUnfinished({ state }));
  const finished = states.filter((state) => !unfinished.includes(state));
  const tables: { table: string; time: string; tests: Sql[] }[] = [];
  if (unfinished.length > 0) {
    const token = new Sql(unfinished[0] === 'running' ? 'token IS NOT NULL' : 'token IS NULL');
    tables.push({ table: 'hookonce_work', time: 'due_at', tests: unfinished.length === 1 ? [token] : [] });
  }
  if (finished.length > 0) {
    tables.push({ table: 'hookonce_outcomes', time: 'ended_at', tests: [dialect.oneOf('state', finished)] });
  }

  /** It is one statement, so an event that moves between the tables meanwhile is in one of them. */
  function* highest(order: string, where: (own: Sql, time: Sql) => Sql): Program<number[]> {
    const selects = tables.map(
      ({ table, time, tests }) => sql`
        SELECT event_id FROM (
          SELECT event_id FROM ${new Sql(table)} WHERE ${where(join([sql`name = ${name}`, ...tests], ' AND '), new Sql(time))}
          ORDER BY ${new Sql(order)} DESC LIMIT ${window}) AS latest`,
    );
    const { rows } = yield* ask({ rows: join(selects, ' UNION ALL ') });
    return highestIds(rows, window);
  }

  function* sorted(): Program<Candidates> {
    // No event gets its state before it is received. The sum keeps the planner off the primary key.
    const since = stateSince ?? receivedSince ?? 0;
    const ids = yield* highest(
      'event_id + 0',
      (own, time) => sql`${own} AND ${time} >= ${since} AND event_id + 0 < ${below}`,
    );
    return { ids, edge: ids[window - 1] };
  }

  if (stateSince !== undefined) return yield* sorted();
  const counted = unfinished.length > 0 ? ['pending', 'running', ...finished] : finished;
  const { totals, top } = yield* ask({
    totals: sql`SELECT sum(${new Sql(counted.join(' + '))}) AS total FROM hookonce_counts WHERE name = ${name}`,
    top: sql`SELECT id, received_at FROM hookonce_events WHERE id < ${below} ORDER BY id DESC LIMIT 1`,
  });
  if (!top[0]) return { ids: [], edge: undefined };
  const total = Number(totals[0]?.total);
  if (total <= SPAN || Number(top[0].received_at) < (receivedSince ?? 0)) return yield* sorted();

  const from = Number(top[0].id) - SPAN + 1;
  const ids = yield* highest(
    'event_id',
    (own) => sql`event_id >= ${from} AND event_id < ${below} AND ${rowByRow(own)}`,
  );
  if (ids.length < window && total <= MOST_SORTED) return yield* sorted();
  return { ids, edge: ids[window - 1] ?? (from > 1 ? from : undefined) };
}

/** The next events of one order key, by its indexes. Undefined where the key's tenant is not known, or there is no key. */
export function* candidatesOfKey(
  dialect: Dialect,
  name: string,
  scan: Scan,
): Program<Candidates | undefined> {
  const { orderKey, keyPrefix, states, window } = scan;
  if (orderKey === undefined) return undefined;
  const below = scan.after?.id ?? Number.MAX_SAFE_INTEGER;
  const key = `${name} ${keyPrefix ?? ''}${orderKey}`;
  const latest = (table: string, test: Sql): Sql => sql`
    SELECT event_id FROM (
      SELECT event_id FROM ${new Sql(table)} WHERE ${test} AND event_id + 0 < ${below} ORDER BY event_id + 0 DESC LIMIT ${window}) AS latest`;
  const selects = [
    latest('hookonce_work', sql`order_key = ${key}`),
    latest('hookonce_work', followersOf(key)),
    latest('hookonce_outcomes', sql`order_key = ${key} AND ${rowByRow(dialect.oneOf('state', [...states]))}`),
  ];
  const { rows, lastKeys } = yield* ask({
    rows: join(selects, ' UNION ALL '),
    lastKeys: keyPrefix
      ? []
      : [
          sql`SELECT order_key FROM hookonce_order_keys WHERE name = ${name} ORDER BY used_at DESC LIMIT 20`,
          sql`SELECT order_key FROM hookonce_work WHERE order_key > ${`${name} $`} AND order_key < ${`${name}!`} ORDER BY order_key LIMIT 1`,
        ],
  });
  const hasTenant = ({ order_key }: Row): boolean =>
    String(order_key).split(FOLLOWS)[0]?.split(' ').length === 3;
  if (lastKeys.some(hasTenant)) return undefined;
  const ids = highestIds(rows, window);
  return { ids, edge: ids[window - 1] };
}

function highestIds(rows: Row[], count: number): number[] {
  return rows
    .map(({ event_id }) => Number(event_id))
    .sort((a, b) => b - a)
    .slice(0, count);
}

/** A test for which no planner uses an index or expects few rows, so that it walks the primary key as asked. */
export function rowByRow(test: Sql): Sql {
  return sql`CASE WHEN ${test} THEN 1 ELSE 0 END <> 0`;
}

import { DAY_MS, type EventState, groupBy, MINUTE_MS, type Retention } from '@hookonce/core';
import { applyTo } from './actions.ts';
import { Changes, noCounts } from './changes.ts';
import type { Dialect } from './dialect.ts';
import { selectStatus, toTracked } from './rows.ts';
import { ask, type Commit, join, optionalNumber, type Program, Sql, sql } from './sql.ts';
import * as tables from './tables.ts';
import { waitsOf } from './waits.ts';

const STEP = 500;
/** The counts of a second are folded once no commit is adding to them. */
const SETTLED_MS = 5000;

/** Something to clear away in steps. */
export interface Chore {
  /** Selects the time of the oldest thing that it could apply to. */
  oldest: Sql;
  keepMs: number;
  /** Takes one step on what is older than `before`. Its result is true when there may be more. */
  step(before: number): Program<Commit<boolean>>;
}

export function choresOf(
  dialect: Dialect,
  name: string,
  { retentionMs, payloadRetentionMs }: Retention,
): Chore[] {
  return [
    ...(['done', 'discarded'] as const).map((state) => deleteEvents(dialect, name, state, retentionMs)),
    // An ignored event has never run, so it goes whole. Erasing would discard it, and a handler added later would
    // then miss its redelivery.
    deleteEvents(dialect, name, 'ignored', Math.min(retentionMs, payloadRetentionMs ?? retentionMs)),
    ...(payloadRetentionMs === undefined ? [] : (['done', 'discarded'] as const)).map((state) =>
      erasePayloads(dialect, name, state, payloadRetentionMs as number),
    ),
    deleteBindings(dialect, name),
    deleteOrderKeys(dialect, name, retentionMs),
    deleteWaits(dialect, name),
    foldCounts(dialect, name),
  ];
}

/** One statement finds which chores have anything to do, so that an idle receiver costs little. */
export function* dueChores(dialect: Dialect, chores: Chore[]): Program<(() => Program<Commit<boolean>>)[]> {
  const columns = chores.map(({ oldest }, index) => sql`(${oldest}) AS ${new Sql(`oldest_${index}`)}`);
  const [row] = (yield* ask({ probe: sql`SELECT ${dialect.now} AS now, ${join(columns, ', ')}` })).probe;
  return chores.flatMap(({ keepMs, step }, index) => {
    const before = Number(row?.now) - keepMs;
    return (optionalNumber(row?.[`oldest_${index}`]) ?? before) < before ? () => step(before) : [];
  });
}

function deleteEvents(dialect: Dialect, name: string, state: EventState, keepMs: number): Chore {
  const ofState = sql`FROM hookonce_outcomes WHERE name = ${name} AND state = ${state}`;
  return {
    oldest: sql`SELECT min(ended_at) ${ofState}`,
    keepMs,
    *step(before) {
      const { old } = yield* ask({
        old: sql`SELECT event_id ${ofState} AND ended_at < ${before} ORDER BY ended_at LIMIT ${STEP}`,
      });
      const candidates = old.map(({ event_id }) => Number(event_id));
      if (candidates.length === 0) return { writes: [], result: false };
      // An event may have been revived, or taken by another pruner, before it is locked.
      const { locked, current } = yield* ask({
        locked: sql`SELECT id FROM hookonce_events WHERE ${dialect.oneOf('id', candidates)} ${dialect.lock.skip}`,
        current: sql`SELECT event_id, state, ended_at FROM hookonce_outcomes WHERE ${dialect.oneOf('event_id', candidates)}`,
      });
      const ours = new Set(locked.map(({ id }) => Number(id)));
      const expired = current.filter((row) => String(row.state) === state && Number(row.ended_at) < before);
      const ids = expired.map(({ event_id }) => Number(event_id)).filter((id) => ours.has(id));
      const changes = new Changes(dialect);
      changes.countersOf(name)[state] -= ids.length;
      const deletes = [tables.steps, tables.attempts, tables.outcomes, tables.events].map((table) =>
        tables.deleteByEvent(dialect, table, ids),
      );
      return {
        writes: [...deletes, ...changes.writes(before + keepMs)],
        result: old.length === STEP && ids.length > 0,
      };
    },
  };
}

/** It remembers how far it has got, since no index tells erased events from the others. */
function erasePayloads(dialect: Dialect, name: string, state: EventState, keepMs: number): Chore {
  const ofState = sql`name = ${name} AND state = ${state}`;
  const mark = sql`coalesce((SELECT erased_until FROM hookonce_erasures WHERE ${ofState}), 0)`;
  const unerased = sql`FROM hookonce_outcomes WHERE ${ofState} AND ended_at >= ${mark} AND erased = 0`;
  return {
    oldest: sql`SELECT min(ended_at) ${unerased}`,
    keepMs,
    *step(before) {
      const { old } = yield* ask({
        old: sql`SELECT event_id, ended_at ${unerased} AND ended_at < ${before} ORDER BY ended_at LIMIT ${STEP}`,
      });
      if (old.length === 0) return { writes: [], result: false };
      const ids = old.map(({ event_id }) => Number(event_id));
      const { seen } = yield* ask({ seen: selectStatus(dialect.oneOf('e.id', ids)) });
      const { writes } = yield* applyTo(
        dialect,
        seen.map(toTracked),
        'erase',
        (event) => event.state === state,
      );
      // A commit shows a little after the time that it wrote.
      const erased_until = Math.min(Number(old.at(-1)?.ended_at), before + keepMs - SETTLED_MS);
      writes.push(
        dialect.insert(tables.erasures, [{ name, state, erased_until }], tables.replacing(tables.erasures)),
      );
      return { writes, result: old.length === STEP };
    },
  };
}

function deleteBindings(dialect: Dialect, name: string): Chore {
  return {
    oldest: sql`SELECT min(expires_at) FROM hookonce_bindings WHERE name = ${name}`,
    keepMs: 0,
    *step(before) {
      const { old } = yield* ask({
        old: sql`
          SELECT content FROM hookonce_bindings WHERE name = ${name} AND expires_at < ${before}
          ORDER BY expires_at LIMIT ${STEP} ${dialect.lock.skip}`,
      });
      const chosen = dialect.oneOf(
        'content',
        old.map(({ content }) => String(content)),
      );
      return {
        writes: [sql`DELETE FROM hookonce_bindings WHERE name = ${name} AND ${chosen}`],
        result: old.length === STEP,
      };
    },
  };
}

/** A key stays while one of its events can still run: its highest version is what makes that one stale. */
function deleteOrderKeys(dialect: Dialect, name: string, keepMs: number): Chore {
  return {
    oldest: sql`SELECT min(used_at) FROM hookonce_order_keys WHERE name = ${name}`,
    keepMs,
    *step(before) {
      const { old } = yield* ask({
        old: sql`
          SELECT order_key FROM hookonce_order_keys WHERE name = ${name} AND used_at < ${before}
          ORDER BY used_at LIMIT ${STEP} ${dialect.lock.skip}`,
      });
      const keys = old.map(({ order_key }) => String(order_key));
      const { inUse } = yield* ask({
        inUse: sql`
          SELECT order_key FROM hookonce_work WHERE ${dialect.oneOf('order_key', keys)}
          UNION SELECT order_key FROM hookonce_outcomes WHERE state = 'dead' AND ${dialect.oneOf('order_key', keys)}`,
      });
      const kept = inUse.map(({ order_key }) => String(order_key));
      const unused = keys.filter((key) => !kept.includes(key));
      const writes = [
        sql`UPDATE hookonce_order_keys SET used_at = ${dialect.now} WHERE ${dialect.oneOf('order_key', kept)}`,
        sql`DELETE FROM hookonce_order_keys WHERE ${dialect.oneOf('order_key', unused)}`,
      ];
      return { writes, result: old.length === STEP };
    },
  };
}

function deleteWaits(dialect: Dialect, name: string): Chore {
  return {
    oldest: sql`SELECT min(ends_at) ${waitsOf(name)}`,
    keepMs: 0,
    *step(before) {
      const { old } = yield* ask({
        old: sql`SELECT subject ${waitsOf(name)} AND ends_at < ${before} LIMIT ${STEP} ${dialect.lock.skip}`,
      });
      const subjects = old.map(({ subject }) => String(subject));
      return { writes: [tables.deleteBySubject(dialect, subjects)], result: old.length === STEP };
    },
  };
}

/** Seconds become minutes, and after a day minutes join the totals, which have the time 0. */
function foldCounts(dialect: Dialect, name: string): Chore {
  const folded = { ...tables.counts, columns: { ...tables.counts.columns, session: 'int' as const } };
  return {
    oldest: sql`SELECT min(counted_at) FROM hookonce_counts WHERE name = ${name} AND session <> 0`,
    keepMs: SETTLED_MS,
    *step(before) {
      const dayAgo = before - DAY_MS - MINUTE_MS;
      const { old } = yield* ask({
        old: sql`
          SELECT counted_at, session, ${new Sql(tables.COUNTERS.join(', '))} FROM hookonce_counts
          WHERE name = ${name} AND counted_at BETWEEN 1 AND ${before} AND (session <> 0 OR counted_at < ${dayAgo})
          ORDER BY counted_at LIMIT ${STEP} ${dialect.lock.skip}`,
      });
      const deletes = [...groupBy(old, (row) => Number(row.counted_at))].map(
        ([at, rows]) => sql`
        DELETE FROM hookonce_counts
        WHERE name = ${name} AND counted_at = ${at} AND ${dialect.oneOf(
          'session',
          rows.map(({ session }) => Number(session)),
        )}`,
      );
      const bucketOf = (at: number): number => (at < dayAgo + MINUTE_MS ? 0 : at - (at % MINUTE_MS));
      const sums = [...groupBy(old, (row) => bucketOf(Number(row.counted_at)))].map(([counted_at, rows]) => {
        const sum = noCounts();
        for (const row of rows) for (const counter of tables.COUNTERS) sum[counter] += Number(row[counter]);
        return { name, counted_at, session: 0, ...sum };
      });
      return {
        writes: [deletes, tables.insert(dialect, folded, sums, { add: [...tables.COUNTERS] })],
        result: old.length === STEP,
      };
    },
  };
}

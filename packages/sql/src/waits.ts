import {
  type ClaimRequest,
  type EventStore,
  groupBy,
  partsOf,
  storable,
  throttleRules,
} from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import {
  ask,
  type Commit,
  optionalText,
  type Program,
  type Query,
  type Row,
  type Sql,
  sortedBy,
  sql,
} from './sql.ts';
import { insert, lockingByKey, waits } from './tables.ts';

// Throttles and holds. Their rules are core's.

type Logs = Map<string, throttleRules.StartLog>;

/** Makes each hold last until its time, unless it lasts longer. */
export function extendHolds(dialect: Dialect, holds: Map<string, number>): Query[] {
  const rows = sortedBy(holds, ([subject]) => subject).map(([subject, ends_at]) => ({ subject, ends_at }));
  return [
    insert(dialect, waits, rows, {}),
    rows.map(
      ({ subject, ends_at }) =>
        sql`UPDATE hookonce_waits SET ends_at = ${ends_at} WHERE subject = ${subject} AND ends_at < ${ends_at}`,
    ),
  ];
}

/** A claim takes these locks before any other. */
function lock(dialect: Dialect, subjects: string[]): Record<'created' | 'logs', Query> {
  if (subjects.length === 0) return { created: [], logs: [] };
  const sorted = [...new Set(subjects)].sort();
  return {
    created: dialect.insert(
      waits,
      sorted.map((subject) => ({ subject, ends_at: 0 })),
      {},
    ),
    logs: lockingByKey(
      dialect,
      'subject',
      sorted,
      (chosen) =>
        sql`SELECT subject, record FROM hookonce_waits WHERE ${chosen} ORDER BY subject ${dialect.lock.wait}`,
    ),
  };
}

function laneLock(lane: string): string {
  return `${partsOf(lane).name} lane ${storable(lane)}`;
}

function readLogs(rows: Row[]): Logs {
  return new Map(
    rows.map(({ subject, record }) => {
      const text = optionalText(record);
      return [String(subject), text ? JSON.parse(text) : throttleRules.NO_STARTS];
    }),
  );
}

function writeLogs(dialect: Dialect, logs: Logs): Query {
  const rows = [...logs].map(([subject, log]) => ({
    subject,
    ends_at: throttleRules.endOf(log),
    record: JSON.stringify(log),
  }));
  return insert(dialect, waits, rows, { replace: ['ends_at', 'record'] });
}

/** The throttles of one claim. It shares each one's room among its lanes, and counts their starts. */
export class Throttles {
  readonly #dialect: Dialect;
  readonly #request: ClaimRequest;
  readonly #logs: Logs = new Map();
  /** By gate: the starts that are left, and the lanes that have yet to get their share. */
  readonly #left = new Map<string, { room: number; lanes: number }>();
  #now = 0;

  constructor(dialect: Dialect, request: ClaimRequest) {
    this.#dialect = dialect;
    this.#request = request;
  }

  /** It also locks the lanes that have a quiet time, or two instances would each take half of a burst. */
  queries(): Record<'created' | 'logs', Query> {
    const { lanes, batchingOf } = this.#request;
    const gates = lanes.flatMap(({ throttle }) => throttle?.gate ?? []);
    const quiet = lanes.flatMap(({ lane }) => (batchingOf?.(lane)?.quietMs ? laneLock(lane) : []));
    return lock(this.#dialect, [...gates, ...quiet]);
  }

  read(rows: Row[], due: Row[], now: number): void {
    if (rows.length === 0) return;
    this.#now = now;
    const stored = readLogs(rows);
    const withWork = new Set(due.map(({ lane }) => String(lane)));
    for (const [gate, lanes] of groupBy(this.#request.lanes, ({ throttle }) => throttle?.gate)) {
      const known = gate && stored.get(gate);
      // A row that was pruned between its insert and its lock gives no room, and the claim is made again.
      if (!gate || !known) continue;
      const log = throttleRules.onAsking(
        known,
        lanes.flatMap(({ throttle }) => throttle ?? []),
        now,
      );
      this.#logs.set(gate, log);
      this.#left.set(gate, {
        room: throttleRules.roomIn(log, now),
        lanes: lanes.filter(({ lane }) => withWork.has(lane)).length,
      });
    }
  }

  /** Ask once for each lane that has work, in turn. */
  shareOf(gate: string): number {
    const left = this.#left.get(gate);
    return left ? Math.ceil(left.room / left.lanes--) : 0;
  }

  countStart(gate: string): void {
    (this.#left.get(gate) as { room: number }).room--;
    this.#logs.set(
      gate,
      throttleRules.onStarts(this.#logs.get(gate) as throttleRules.StartLog, 1, this.#now),
    );
  }

  finish(): { write: Query; closed: { gate: string; forMs: number }[] } {
    const closed = [...this.#logs].map(([gate, log]) => ({
      gate,
      forMs: throttleRules.opensAt(log) - this.#now,
    }));
    return { write: writeLogs(this.#dialect, this.#logs), closed: closed.filter(({ forMs }) => forMs > 0) };
  }
}

export function* recountStarts(
  dialect: Dialect,
  ...[late, countedAt]: Parameters<EventStore['recountStarts']>
): Program<Commit<void>> {
  const rows = yield* ask({
    ...lock(
      dialect,
      late.map(({ throttle }) => throttle.gate),
    ),
    clock: sql`SELECT ${dialect.now} AS now`,
  });
  const now = Number(rows.clock[0]?.now);
  const logs = readLogs(rows.logs);
  for (const { throttle, count } of late) {
    const log = throttleRules.onAsking(logs.get(throttle.gate) ?? throttleRules.NO_STARTS, [throttle], now);
    logs.set(throttle.gate, throttleRules.onLateStarts(log, countedAt, count, now));
  }
  return { writes: [writeLogs(dialect, logs)], result: undefined };
}

/** An event that has never failed, and is not due, can only be waiting for a quiet time. */
export function* endQuiet(dialect: Dialect, name: string): Program<Commit<void>> {
  const { now, oneOf } = dialect;
  const waiting = sql`FROM hookonce_work WHERE name = ${name} AND due_at > ${now} AND token IS NULL AND blocked = 0 AND error IS NULL`;
  const { found } = yield* ask({ found: sql`SELECT DISTINCT lane ${waiting} LIMIT 1000` });
  const lanes = found.map(({ lane }) => String(lane));
  // Without the lanes' locks, a claim would skip these rows and take the rest of their batch.
  const { rows } = yield* ask({
    ...lock(dialect, lanes.map(laneLock)),
    rows: sql`SELECT event_id ${waiting} AND ${oneOf('lane', lanes)} ${dialect.lock.skip}`,
  });
  const ids = rows.map(({ event_id }) => Number(event_id));
  return {
    writes: [sql`UPDATE hookonce_work SET due_at = ${now} WHERE ${oneOf('event_id', ids)}`],
    result: undefined,
  };
}

/** A subject is its receiver's name, a space and more, and `!` follows the space in ASCII. */
export function waitsOf(name: string): Sql {
  return sql`FROM hookonce_waits WHERE subject > ${`${name} `} AND subject < ${`${name}!`}`;
}

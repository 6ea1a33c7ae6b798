import {
  type EventState,
  groupBy,
  holdGates,
  type LeaseRef,
  laneOf,
  type Order,
  type Status,
  type StoredAttempt,
  type StoredStep,
} from '@hookonce/core';
import type { Dialect, NewRow } from './dialect.ts';
import {
  ask,
  join,
  optionalNumber,
  optionalText,
  type Program,
  type Query,
  type Row,
  Sql,
  sql,
} from './sql.ts';
import { HISTORY_SLOTS } from './tables.ts';

/** An event's status, with what it takes to write it back. */
export interface Tracked {
  id: number;
  name: string;
  lane: string;
  runs: number;
  /** Undefined for an event that was inserted a moment ago. */
  status: Status | undefined;
}

export const WORK_COLUMNS: Sql = new Sql(
  'event_id, name, lane, due_at, attempts, runs, token, leased_at, blocked, order_key, version, deferred_since, error',
);

/**
 * An index allows one lease for each order key. So while the rest of a batch runs, each of its events has a key of its
 * own, which is the real one, this, and the numbers of the batch and the event. No part of a real key starts like this.
 */
export const FOLLOWS = ' #+';

/** A test for the events that run in a batch behind the holder of this key. */
export function followersOf(key: string): Sql {
  return sql`order_key > ${key + FOLLOWS} AND order_key < ${`${key + FOLLOWS}~`}`;
}

/** Reads a row of `WORK_COLUMNS` or of `selectStatus`. */
export function toTracked(row: Row): Tracked {
  const name = String(row.name);
  const lane =
    optionalText(row.lane) ??
    laneOf({ name, provider: String(row.provider), type: String(row.type), group: String(row.group_key) });
  return { id: Number(row.event_id), name, lane, runs: Number(row.runs), status: toStatus(row, name) };
}

function toStatus(row: Row, name: string): Status | undefined {
  const stateAt = optionalNumber(row.due_at ?? row.ended_at);
  if (stateAt === undefined) return undefined;
  const token = optionalText(row.token);
  const [orderKey, following] = optionalText(row.order_key)?.split(FOLLOWS) ?? [];
  const [id = 0, size = 0] = following?.split(' ').map(Number) ?? [];
  return {
    state: (optionalText(row.state) as EventState | undefined) ?? (token ? 'running' : 'pending'),
    stateAt,
    attempts: Number(row.attempts),
    lease: token ? { token, since: Number(row.leased_at) } : undefined,
    order:
      orderKey === undefined
        ? undefined
        : { key: orderKey.slice(name.length + 1), version: String(row.version) },
    follows: following === undefined ? undefined : { id, size },
    blocked: Number(row.blocked) === 1,
    deferredSince: optionalNumber(row.deferred_since),
    error: optionalText(row.error),
    erased: Number(row.erased) === 1,
  };
}

/** A row for either table: each takes the columns that it has. */
export function toRow({ id, name, lane, runs }: Tracked, status: Status): NewRow {
  const { follows } = status;
  return {
    event_id: id,
    name,
    lane,
    runs,
    state: status.state,
    due_at: status.stateAt,
    ended_at: status.stateAt,
    attempts: status.attempts,
    token: status.lease?.token,
    leased_at: status.lease?.since,
    order_key:
      status.order &&
      orderKeyOf(name, status.order) + (follows ? `${FOLLOWS}${follows.id} ${follows.size} ${id}` : ''),
    version: status.order?.version,
    blocked: Number(status.blocked),
    deferred_since: status.deferredSince,
    error: status.error,
    erased: Number(status.erased),
  };
}

export function orderKeyOf(name: string, { key }: Order): string {
  return `${name} ${key}`;
}

/** The history has no column for a batch, so it is the first line of the stack, which 0.2 shows as it is. */
export const BATCH_LINE = '"batch ';

/** A stack is a JSON string. */
export function stackText({ stack, batch }: StoredAttempt): string | undefined {
  return batch ? `${BATCH_LINE}${batch.id} of ${batch.size}${stack ? `\\n${stack.slice(1)}` : '"'}` : stack;
}

/** The start of the text is enough for the batch. */
export function readStack(stored: unknown): Pick<StoredAttempt, 'stack' | 'batch'> {
  const text = optionalText(stored);
  const [line, id, size] = /^"batch (\d+) of (\d+)(?:\\n)?/.exec(text ?? '') ?? [];
  if (!line) return { stack: text };
  const rest = text?.slice(line.length);
  return { stack: rest === '"' ? undefined : `"${rest}`, batch: { id: Number(id), size: Number(size) } };
}

/** Selects from the latest entry in the history of `hookonce_work w`. */
export function ofLastAttempt(column: string): Sql {
  return new Sql(
    `(SELECT ${column} FROM hookonce_attempts a WHERE a.event_id = w.event_id AND slot = (w.runs - 1) % ${HISTORY_SLOTS})`,
  );
}

/** The status of the events `e` that match, whichever table it is in. */
export function selectStatus(where: Sql, more: Sql = new Sql('')): Sql {
  return sql`
    SELECT e.id AS event_id, e.name, e.event_key, e.provider, e.type, e.group_key,
      w.lane, w.due_at, w.token, w.leased_at, w.blocked, w.deferred_since, o.state, o.ended_at, o.erased,
      coalesce(w.attempts, o.attempts) AS attempts, coalesce(w.runs, o.runs) AS runs, coalesce(w.error, o.error) AS error,
      coalesce(w.order_key, o.order_key) AS order_key, coalesce(w.version, o.version) AS version ${more}
    FROM hookonce_events e
    LEFT JOIN hookonce_work w ON w.event_id = e.id
    LEFT JOIN hookonce_outcomes o ON o.event_id = e.id
    WHERE ${where}`;
}

/** The time, the receivers' pauses and the holds on these lanes. There is always a row. */
export function selectClock(dialect: Dialect, names: string[], lanes: string[] = []): Sql {
  const { now, oneOf } = dialect;
  const selects = [sql`SELECT ${now} AS now, NULL AS scope, 0 AS ends_at`];
  if (names.length > 0)
    selects.push(sql`SELECT ${now}, scope, 0 FROM hookonce_pauses WHERE ${oneOf('name', names)}`);
  if (lanes.length > 0)
    selects.push(
      sql`SELECT 0, subject, ends_at FROM hookonce_waits WHERE ${oneOf('subject', holdsOn(lanes))}`,
    );
  return join(selects, ' UNION ALL ');
}

/** The gates that could hold these lanes. */
export function holdsOn(lanes: string[]): string[] {
  return [...new Set([...new Set(lanes)].flatMap((lane) => Object.values(holdGates(lane))))];
}

/** `holds` has the end of each that is in force. */
export function readClock(rows: Row[]): { now: number; pauses: string[]; holds: Map<string, number> } {
  const now = rows.reduce((latest, row) => Math.max(latest, Number(row.now)), 0);
  return {
    now,
    pauses: rows.flatMap((row) => (Number(row.now) > 0 ? (optionalText(row.scope) ?? []) : [])),
    holds: new Map(
      rows.flatMap(({ scope, ends_at }) => (Number(ends_at) > now ? [[String(scope), Number(ends_at)]] : [])),
    ),
  };
}

export function selectSteps(dialect: Dialect, ids: number[]): Query {
  if (ids.length === 0) return [];
  return sql`
    SELECT event_id, step_key, finished_at, ${dialect.bytes('record')} AS record
    FROM hookonce_steps WHERE ${dialect.oneOf('event_id', ids)} ORDER BY finished_at`;
}

/** Gives the function from an event's id to its steps. */
export function readSteps(
  dialect: Dialect,
  rows: Row[],
): (id: number) => (StoredStep & { finishedAt: number })[] {
  const byEvent = groupBy(rows, (row) => Number(row.event_id));
  return (id) =>
    (byEvent.get(id) ?? []).map((row) => ({
      key: String(row.step_key),
      record: dialect.toBuffer(row.record),
      finishedAt: Number(row.finished_at),
    }));
}

/** The tokens of those leases that are still their events'. It takes no lock. */
export function* stillLeased(dialect: Dialect, leases: LeaseRef[]): Program<Set<string>> {
  if (leases.length === 0) return new Set();
  const ids = leases.map(({ id }) => id);
  const { held } = yield* ask({
    held: sql`SELECT token FROM hookonce_work WHERE ${dialect.oneOf('event_id', ids)}`,
  });
  return new Set(held.map(({ token }) => String(token)));
}

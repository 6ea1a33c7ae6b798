import type { Scan, ScanResult, Status, StoredDetail, StoredEvent } from '@hookonce/core';
import { type Candidates, candidates, candidatesOfKey } from './candidates.ts';
import type { Dialect } from './dialect.ts';
import { readStack, readSteps, selectStatus, selectSteps, toTracked } from './rows.ts';
import { ask, join, optionalNumber, optionalText, type Program, type Row, Sql, sql } from './sql.ts';
import { withResults } from './steps.ts';
import { HISTORY_SLOTS } from './tables.ts';

/** A step of a search reads this much of bodies, or one body that is larger. */
const BODY_BYTES = 2 * 1024 * 1024;

/** Finds the next events of the right states, and then the matches among them. So a step is short however few match. */
export function* scan(dialect: Dialect, name: string, given: Scan): Program<ScanResult> {
  const { states, limit, needles } = given;
  const { ids, edge }: Candidates = given.ids
    ? { ids: given.ids.slice(0, limit), edge: given.ids.length > limit ? given.ids[limit - 1] : undefined }
    : ((yield* candidatesOfKey(dialect, name, given)) ?? (yield* candidates(dialect, name, given)));
  const filters = [dialect.oneOf('e.id', ids), ...filtersOf(given)];
  if (needles) {
    const tests = (['body', 'meta'] as const).flatMap((column) =>
      needles[column].map((needle) => dialect.contains(`e.${column}`, needle)),
    );
    filters.push(sql`(${join(tests, ' OR ')})`);
  }
  const size = new Sql(needles ? 'length(e.body)' : '0');
  const more = sql`, e.received_at, ${dialect.bytes('e.meta')} AS meta, ${size} AS size`;
  const { found, atEdge } = yield* ask({
    found:
      ids.length > 0
        ? sql`${selectStatus(join(filters, ' AND '), more)} ORDER BY e.id DESC LIMIT ${limit}`
        : [],
    atEdge: edge ? sql`SELECT received_at FROM hookonce_events WHERE id >= ${edge} ORDER BY id LIMIT 1` : [],
  });

  let bytes = 0;
  const rows = found.filter((row, index) => {
    bytes += Number(row.size);
    return index === 0 || bytes <= BODY_BYTES;
  });
  const last = rows.at(-1);
  const isCutShort =
    last && (rows.length < found.length || rows.length === limit) && Number(last.event_id) !== ids.at(-1);
  const next = isCutShort
    ? { id: Number(last.event_id), receivedAt: Number(last.received_at) }
    : edge === undefined
      ? undefined
      : { id: edge, receivedAt: Number(atEdge[0]?.received_at ?? 0) };
  // An event may have changed its state since it was found, and given ids may be another receiver's.
  const events = rows
    .filter((row) => String(row.name) === name)
    .map((row) => toStoredEvent(dialect, row))
    .filter(({ state }) => states.includes(state));
  return { events: needles ? yield* withBodies(dialect, events) : events, next };
}

function* withBodies(dialect: Dialect, events: StoredEvent[]): Program<StoredEvent[]> {
  if (events.length === 0) return events;
  const ids = events.map(({ id }) => id);
  const { rows } = yield* ask({
    rows: sql`SELECT id, ${dialect.bytes('body')} AS body FROM hookonce_events WHERE ${dialect.oneOf('id', ids)} AND body IS NOT NULL`,
  });
  const bodies = new Map(rows.map(({ id, body }) => [Number(id), dialect.toBuffer(body)]));
  return events.map((event) => ({ ...event, body: bodies.get(event.id) }));
}

function filtersOf({
  receivedSince,
  receivedUntil,
  type,
  typePrefix,
  keyPrefix,
  group,
  orderKey,
  hasError,
}: Scan): Sql[] {
  const startsWith = (column: string, prefix: string): Sql =>
    sql`substr(${new Sql(column)}, 1, ${prefix.length}) = ${prefix}`;
  return [
    receivedSince !== undefined && sql`e.received_at >= ${receivedSince}`,
    receivedUntil !== undefined && sql`e.received_at < ${receivedUntil}`,
    type !== undefined && sql`e.type = ${type}`,
    // Format 1 stored an odd type as a bare digest, so only core can tell its family.
    !!typePrefix && sql`(${startsWith('e.type', typePrefix)} OR ${startsWith('e.type', '#')})`,
    keyPrefix !== undefined && startsWith('e.event_key', keyPrefix),
    group !== undefined && sql`e.group_key = ${group}`,
    orderKey !== undefined && new Sql('coalesce(w.order_key, o.order_key) IS NOT NULL'),
    hasError === true && new Sql('coalesce(w.error, o.error) IS NOT NULL'),
  ].filter((filter) => filter !== false);
}

function toStoredEvent(dialect: Dialect, row: Row): StoredEvent {
  const { id, lane, runs, status } = toTracked(row);
  const { state, stateAt, attempts, order, blocked, error, erased } = status as Status;
  return {
    id,
    lane,
    orderKey: order?.key,
    blocked,
    key: String(row.event_key),
    state,
    stateAt,
    attempts,
    runs,
    receivedAt: Number(row.received_at),
    error,
    erased,
    meta: dialect.toBuffer(row.meta),
    body: undefined,
  };
}

export function* get(dialect: Dialect, name: string, key: string): Program<StoredDetail | undefined> {
  const more = sql`, e.received_at, ${dialect.bytes('e.meta')} AS meta, ${dialect.bytes('e.body')} AS body`;
  const [row] = (yield* ask({ event: selectStatus(sql`e.name = ${name} AND e.event_key = ${key}`, more) }))
    .event;
  if (!row) return undefined;
  const event = toStoredEvent(dialect, row);
  const { history, steps } = yield* ask({
    history: sql`SELECT slot, attempt, started_at, duration_ms, outcome, error, stack FROM hookonce_attempts WHERE event_id = ${event.id}`,
    steps: selectSteps(dialect, [event.id]),
  });
  // The slot that is written next holds the oldest entry.
  const age = ({ slot }: Row): number =>
    (Number(slot) + HISTORY_SLOTS - (Number(row.runs) % HISTORY_SLOTS)) % HISTORY_SLOTS;
  return {
    ...event,
    body: row.body === null ? undefined : dialect.toBuffer(row.body),
    steps: yield* withResults(dialect, readSteps(dialect, steps)(event.id)),
    history: history
      .sort((a, b) => age(a) - age(b))
      .map((entry) => ({
        attempt: Number(entry.attempt),
        startedAt: Number(entry.started_at),
        durationMs: optionalNumber(entry.duration_ms),
        outcome: String(entry.outcome),
        error: optionalText(entry.error),
        ...readStack(entry.stack),
      })),
  };
}

import {
  batchRules,
  type ClaimRequest,
  groupBy,
  type Order,
  partsOf,
  rules,
  type Status,
  tenantOfKey,
} from '@hookonce/core';
import { comesBefore } from './lines.ts';
import {
  BATCH_LINE,
  FOLLOWS,
  followersOf,
  ofLastAttempt,
  orderKeyOf,
  readClock,
  readStack,
  selectClock,
  type Tracked,
  WORK_COLUMNS,
} from './rows.ts';
import { ask, optionalNumber, type Program, type Query, type Row, Sql, sql, type Value } from './sql.ts';
import type { UnitOfWork } from './unit.ts';

// Finds the events that would run in a batch with each that a claim has found due.

const LAST_STACK = ofLastAttempt('substr(stack, 1, 40)');
const ofEvent = (column: string): Sql =>
  new Sql(`(SELECT ${column} FROM hookonce_events WHERE id = event_id)`);

/** These two select from `hookonce_work w`. */
export const DUE_COLUMNS: Sql = sql`${WORK_COLUMNS}, ${ofEvent('length(body)')} AS bytes`;
export const BATCH_COLUMNS: Sql = sql`
  ${DUE_COLUMNS}, ${ofEvent('received_at')} AS received_at, ${ofEvent('event_key')} AS event_key,
  ${ofLastAttempt('outcome')} AS last_outcome, ${LAST_STACK} AS last_stack,
  (SELECT runs FROM hookonce_work seen WHERE seen.event_id = w.event_id) AS seen_runs`;

/**
 * A locking read gives a row's latest commit, but its subqueries see the tables as they were when it began. A row that
 * was stored or run in between has the wrong arrival, tenant or history, so it is left for the next claim.
 */
export function isReadWhole({ runs, seen_runs }: Row): boolean {
  return optionalNumber(seen_runs) === Number(runs);
}

export interface Batch {
  /** They are locked. With an order key, the first is the one whose turn it is. */
  rows: Row[];
  /** Nothing more could join it, so it waits for no quiet time. */
  isClosed: boolean;
  /** It must run whole, and one of its events is paused, held or still running. */
  isStopped?: boolean;
}

const bytesOf = ({ bytes }: Row): number => Number(bytes);
const idOf = ({ event_id }: Row): number => Number(event_id);

/** The batches of a lane's events that have no order key, by the ids of their events. */
export function looseBatches(
  unit: UnitOfWork,
  request: ClaimRequest,
  rows: Row[],
): [id: number, batch: Batch][] {
  const loose = rows.filter((row) => {
    const status = unit.locked.get(idOf(row))?.status as Status;
    return isReadWhole(row) && !status.order && !rules.isLive(status, request.owner, unit.now);
  });
  const lines = groupBy(
    loose,
    (row) => `${row.lane} ${row.token === null} ${tenantOfKey(String(row.event_key))}`,
  );
  return [...lines.values()].flatMap((line) => {
    const batching = request.batchingOf?.(String(line[0]?.lane));
    if (!batching) return [];
    const chunks = batchRules.chunk(
      line.sort((a, b) => idOf(a) - idOf(b)),
      bytesOf,
      batching,
    );
    return chunks.flatMap((some) => {
      const batch = { rows: some, isClosed: some !== chunks.at(-1) || some.length === batching.maxSize };
      return some.map((row): [number, Batch] => [idOf(row), batch]);
    });
  });
}

/**
 * The batches of the events whose turn it is at their order keys, by those events' ids. The keys are locked. An event
 * gets none while another transaction has one of its fellows.
 */
export function* keyedBatches(
  unit: UnitOfWork,
  request: ClaimRequest,
  leaders: Row[],
): Program<[id: number, batch: Batch][]> {
  if (leaders.length === 0) return [];
  const { dialect } = unit;
  const [fresh, tried] = [
    leaders.filter((row) => earlierOf(unit, row) === undefined),
    leaders.filter((row) => earlierOf(unit, row) !== undefined),
  ];
  const found = yield* ask({
    lines: [...groupBy(fresh, ({ lane }) => request.batchingOf?.(String(lane))?.maxSize as number)].flatMap(
      ([size, rows]) => selectLines(unit, rows, size),
    ),
    fellows: tried.flatMap((row) => selectFellows(unit, row)),
  });
  const rows = [...found.lines, ...found.fellows];
  const unlocked = rows.map(idOf).filter((id) => !unit.locked.has(id));
  const lanes = rows
    .map(({ lane }) => String(lane))
    .filter((lane) => !request.lanes.some((each) => each.lane === lane));
  const { locked, clock } = yield* ask({
    locked:
      unlocked.length > 0
        ? sql`SELECT ${WORK_COLUMNS} FROM hookonce_work WHERE ${dialect.oneOf('event_id', unlocked)} ${dialect.lock.skip}`
        : [],
    clock: lanes.length > 0 ? selectClock(dialect, [], lanes) : [],
  });
  unit.track(locked);
  for (const [gate, endsAt] of readClock(clock).holds) unit.holds.set(gate, endsAt);

  const byKey = groupBy(rows, ({ order_key }) => String(order_key).split(FOLLOWS)[0]);
  return leaders.flatMap((leader) => {
    const others = (byKey.get(String(leader.order_key)) ?? []).filter((row) => idOf(row) !== idOf(leader));
    if (!others.every((row) => unit.locked.has(idOf(row)))) return [];
    others.sort((a, b) => (comesBefore(a, b) ? -1 : 1));
    const batch = fresh.includes(leader)
      ? newBatch(unit, request, leader, others)
      : earlierBatch(unit, request, leader, others);
    return [[idOf(leader), batch]];
  });
}

function earlierOf(unit: UnitOfWork, row: Row): number | undefined {
  const { id, status } = unit.locked.get(idOf(row)) as Tracked;
  const earlier = batchRules.earlierBatchOf(
    id,
    status as Status,
    row.last_outcome === null
      ? undefined
      : { outcome: String(row.last_outcome), batch: readStack(row.last_stack).batch },
  );
  // A bond is one batch, whatever its events' histories say.
  return batchRules.isBond(status?.order) ? 0 : earlier;
}

/** It stops at an event that cannot join. */
function newBatch(unit: UnitOfWork, { batchingOf }: ClaimRequest, leader: Row, others: Row[]): Batch {
  const batching = batchingOf?.(String(leader.lane)) as batchRules.Batching;
  const { group } = partsOf(String(leader.lane));
  const stop = others.findIndex((row) => {
    const lane = String(row.lane);
    const isAlike =
      lane === String(leader.lane) || (batchingOf?.(lane) === batching && partsOf(lane).group === group);
    return !isAlike || unit.isStopped(lane) || earlierOf(unit, row) !== undefined;
  });
  const [rows = [], rest] = batchRules.chunk(
    [leader, ...(stop < 0 ? others : others.slice(0, stop))],
    bytesOf,
    batching,
  );
  return { rows, isClosed: rest !== undefined || rows.length === batching.maxSize };
}

function earlierBatch(unit: UnitOfWork, { owner }: ClaimRequest, leader: Row, others: Row[]): Batch {
  const fellows = others.filter((row) => earlierOf(unit, row) === earlierOf(unit, leader));
  const isStopped = fellows.some((row) => {
    const { lane, status } = unit.locked.get(idOf(row)) as Tracked;
    return unit.isStopped(lane) || rules.isLive(status as Status, owner, unit.now);
  });
  return { rows: [leader, ...fellows], isClosed: true, isStopped };
}

/** Each leader and the events behind it. One with no error that is not due is waiting for a quiet time. */
function selectLines({ dialect }: UnitOfWork, leaders: Row[], size: number): Query {
  return dialect.forEach(
    { order_key: 'text', version: 'text' },
    leaders.map((row) => ({ order_key: String(row.order_key), version: String(row.version) })),
    (given: Record<'order_key' | 'version', Value | Sql>) => sql`
      SELECT ${BATCH_COLUMNS} FROM hookonce_work w
      WHERE order_key = ${given.order_key} AND token IS NULL AND version >= ${given.version}
        AND (blocked = 1 OR due_at <= ${dialect.now} OR error IS NULL)
      ORDER BY version, event_id LIMIT ${size}`,
  );
}

/** The events of the leader's earlier batch, due or not: those that wait, and those whose process stopped. */
function selectFellows(unit: UnitOfWork, leader: Row): Sql[] {
  const { name, status } = unit.locked.get(idOf(leader)) as Tracked;
  const order = status?.order as Order;
  const key = orderKeyOf(name, order);
  const ofBatch = batchRules.isBond(order)
    ? new Sql('')
    : sql`AND runs > 0 AND ${LAST_STACK} LIKE ${`${BATCH_LINE}${earlierOf(unit, leader)} %`}`;
  // The limit ends the walk down a long line, as soon as the batch is whole.
  const size =
    status?.lease || batchRules.isBond(order) ? undefined : readStack(leader.last_stack).batch?.size;
  return [
    sql`
      SELECT ${BATCH_COLUMNS} FROM hookonce_work w WHERE order_key = ${key} AND token IS NULL ${ofBatch}
      ORDER BY version, event_id LIMIT ${size ?? 1000}`,
    sql`SELECT ${BATCH_COLUMNS} FROM hookonce_work w WHERE ${followersOf(key)}`,
  ];
}

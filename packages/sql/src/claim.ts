import {
  type batchRules,
  type ClaimRequest,
  type ClaimResult,
  type DueLane,
  groupBy,
  rules,
  type Status,
  type WantedLane,
} from '@hookonce/core';
import {
  BATCH_COLUMNS,
  type Batch,
  DUE_COLUMNS,
  isReadWhole,
  keyedBatches,
  looseBatches,
} from './batches.ts';
import type { Dialect } from './dialect.ts';
import { type Leased, Leasing, type Verdict } from './leasing.ts';
import { readSteps, selectClock, selectSteps, type Tracked } from './rows.ts';
import { ask, type Commit, type Program, type Query, type Row, type Sql, sql } from './sql.ts';
import { UnitOfWork } from './unit.ts';
import { Throttles } from './waits.ts';

/** The leases that were taken. Their bodies are read afterwards, so that no lock is held while they travel. */
export type Claim = Omit<ClaimResult, 'events'> & { leased: Leased[] };

/** Locks due events, and asks the rules about each. */
export function* claimUnderLock(dialect: Dialect, request: ClaimRequest): Program<Commit<Claim>> {
  const { owner, lanes, batchingOf } = request;
  const unit = new UnitOfWork(dialect);
  const throttles = new Throttles(dialect, request);
  const rows = yield* ask({
    ...throttles.queries(),
    due: selectDue(dialect, lanes, batchingOf ? BATCH_COLUMNS : DUE_COLUMNS),
    clock: selectClock(
      dialect,
      [owner.name],
      lanes.map(({ lane }) => lane),
    ),
  });
  unit.setClock(rows.clock);
  throttles.read(rows.logs, rows.due, unit.now);
  for (const { name, status } of unit.track(rows.due)) unit.keys.add(name, status?.order);
  yield* unit.keys.lockIfFree();

  const found = batchingOf
    ? yield* findBatches(unit, request, rows.due)
    : { lanes, due: rows.due, batches: new Map() };
  const leasing = new Leasing(unit, request, throttles, found.batches);
  const { more, refused } = whereToGoOn(found.lanes, found.due, (row) => leasing.consider(row));
  const { writes, due } = unit.finish();
  const { write, closed } = throttles.finish();
  for (const [gate, endsAt] of unit.holds) closed.push({ gate, forMs: endsAt - unit.now });
  const { pauses, now } = unit;
  return {
    writes: [...writes, write],
    result: {
      leased: leasing.leased,
      more: [...more, ...due, ...leasing.postponed],
      refused,
      closed,
      pauses,
      now,
    },
  };
}

function selectDue(dialect: Dialect, lanes: WantedLane[], columns: Sql): Query {
  return [...groupBy(lanes, ({ limit }) => limit)].flatMap(([limit, some]) =>
    dialect.forEach(
      { lane: 'text', since: 'int' },
      some.map(({ lane, dueAt }) => ({ lane, since: dueAt })),
      (given) => sql`
        SELECT ${columns} FROM hookonce_work w
        WHERE lane = ${given.lane} AND blocked = 0 AND due_at BETWEEN ${given.since} AND ${dialect.now}
        ORDER BY due_at, event_id LIMIT ${limit} ${dialect.lock.skip}`,
    ),
  );
}

/** Where a batch's events have no order key, their lane is read again, far enough to fill each of its runs. */
function* findBatches(
  unit: UnitOfWork,
  request: ClaimRequest,
  first: Row[],
): Program<{ lanes: WantedLane[]; due: Row[]; batches: Map<number, Batch> }> {
  const { dialect } = unit;
  const batched = first.filter(
    ({ lane }) => request.batchingOf?.(String(lane)) && !unit.isStopped(String(lane)),
  );
  const loose = new Set(batched.flatMap(({ lane, order_key }) => (order_key === null ? String(lane) : [])));
  const batchingOf = (lane: string): batchRules.Batching => request.batchingOf?.(lane) as batchRules.Batching;
  // A burst's earlier events may be due already, from before the time that its lane was woken with.
  const widen = (wanted: WantedLane): WantedLane => {
    const { maxSize, quietMs } = batchingOf(wanted.lane);
    return { ...wanted, limit: wanted.limit * maxSize, dueAt: quietMs > 0 ? 0 : wanted.dueAt };
  };
  const lanes = request.lanes.map((wanted) => (loose.has(wanted.lane) ? widen(wanted) : wanted));
  const { again, quiet } = yield* ask({
    again: selectDue(
      dialect,
      lanes.filter(({ lane }) => loose.has(lane)),
      BATCH_COLUMNS,
    ),
    quiet: [...loose].flatMap((lane) => {
      const { maxSize, quietMs } = batchingOf(lane);
      if (quietMs === 0) return [];
      return sql`
        SELECT ${BATCH_COLUMNS} FROM hookonce_work w
        WHERE lane = ${lane} AND blocked = 0 AND due_at > ${unit.now} AND token IS NULL AND error IS NULL AND order_key IS NULL
        ORDER BY due_at, event_id LIMIT ${maxSize} ${dialect.lock.skip}`;
    }),
  });
  const widened = [...new Map([...again, ...quiet].map((row) => [Number(row.event_id), row])).values()];
  unit.track(widened);
  const leaders = batched.filter((row) => {
    const event = unit.locked.get(Number(row.event_id)) as Tracked;
    const { order, follows } = event.status as Status;
    return (
      isReadWhole(row) &&
      order &&
      !follows &&
      unit.keys.has(event.name, order) &&
      rules.isTurnOf(order, unit.keys.stateFor(event, order), false)
    );
  });
  return {
    lanes,
    due: [...first.filter(({ lane }) => !loose.has(String(lane))), ...again],
    batches: new Map([
      ...looseBatches(unit, request, widened),
      ...(yield* keyedBatches(unit, request, leaders)),
    ]),
  };
}

/** Asks for a verdict on each due event, lane by lane, and says where the lanes' next claims should start. */
export function whereToGoOn(
  lanes: WantedLane[],
  due: Row[],
  verdictOn: (row: Row) => Verdict,
): Pick<Claim, 'more' | 'refused'> {
  const [unserved, more, refused]: [DueLane[], DueLane[], DueLane[]] = [[], [], []];
  const byLane = groupBy(due, ({ lane }) => String(lane));
  for (const { lane, limit } of lanes) {
    const rows = byLane.get(lane) ?? [];
    const verdicts = rows.map(verdictOn);
    const from = (index: number): DueLane => ({ lane, dueAt: Number(rows[index]?.due_at) });
    if (verdicts.includes('refused')) refused.push(from(verdicts.indexOf('refused')));
    // The lanes that got nothing go first next time, in the same order, or two could take turns for ever.
    if (verdicts[0] === 'later') unserved.push(from(0));
    else if (verdicts.includes('later')) more.push(from(verdicts.indexOf('later')));
    // When it could move none of them, the lane waits until the worker has room for what it refused.
    else if (rows.length === limit && verdicts.includes('moved')) more.push(from(limit - 1));
  }
  return { more: [...unserved, ...more], refused };
}

export function* readClaimed(dialect: Dialect, { leased, ...rest }: Claim): Program<ClaimResult> {
  if (leased.length === 0) return { ...rest, events: [] };
  const rows = yield* ask({
    events: sql`
      SELECT id, event_key, received_at, ${dialect.bytes('meta')} AS meta, ${dialect.bytes('body')} AS body
      FROM hookonce_events WHERE ${dialect.oneOf(
        'id',
        leased.map(({ id }) => id),
      )} AND body IS NOT NULL`,
    steps: selectSteps(
      dialect,
      leased.flatMap(({ id, mayHaveSteps }) => (mayHaveSteps ? id : [])),
    ),
  });
  const byId = new Map(rows.events.map((row) => [Number(row.id), row]));
  const stepsOf = readSteps(dialect, rows.steps);
  const events = leased.flatMap((event) => {
    const row = byId.get(event.id);
    // It was erased a moment ago, which ended its lease too.
    if (!row) return [];
    const [meta, body] = [dialect.toBuffer(row.meta), dialect.toBuffer(row.body)];
    event.steps = stepsOf(event.id);
    return { key: String(row.event_key), ageMs: rest.now - Number(row.received_at), meta, body, ...event };
  });
  return { ...rest, events };
}

import { type EventRecord, groupBy, type Insert, type Inserted, rules } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import {
  orderKeyOf,
  readSteps,
  selectClock,
  selectStatus,
  selectSteps,
  type Tracked,
  toTracked,
} from './rows.ts';
import { ask, type Commit, type Program, type Query, type Row, type Sql, sortedBy, sql } from './sql.ts';
import * as tables from './tables.ts';
import { UnitOfWork } from './unit.ts';

const keyOf = ({ owner, key }: Insert): string => `${owner.name} ${key}`;
const keyOfRow = ({ name, event_key }: Row): string => `${name} ${event_key}`;

/** Locks, reads, decides and writes. With nothing unusual in the batch, that is two round trips. */
export function* insertUnderLock(dialect: Dialect, inserts: Insert[]): Program<Commit<Inserted[]>> {
  const unit = new UnitOfWork(dialect);
  for (const { owner, order } of inserts) unit.keys.add(owner.name, order);
  const rows = yield* ask({
    inserted: insertEvents(dialect, inserts),
    ...unit.keys.queries(),
    clock: selectClock(
      dialect,
      [...new Set(inserts.map(({ owner }) => owner.name))],
      inserts.map(({ record }) => (record as EventRecord).lane),
    ),
  });
  unit.setClock(rows.clock);
  yield* unit.keys.readOrLockAgain(rows);
  const { writes, result } = yield* applyInserts(
    unit,
    inserts,
    yield* findKnown(unit, inserts, rows.inserted),
  );
  const finished = unit.finish();
  for (const { orderKey, lane, dueAt } of finished.due) {
    const index = inserts.findIndex(
      ({ owner, order }, each) =>
        result[each]?.verdict === 'key_busy' && order && orderKeyOf(owner.name, order) === orderKey,
    );
    if (index >= 0) result[index] = { verdict: 'key_busy', due: { lane, dueAt } };
  }
  return { writes: [...finished.writes, ...writes], result };
}

/**
 * Every transaction inserts in this order, so that none waits for another in a circle. The events of one order key
 * stay as they came, since their ids settle ties. A lock's timeout ends the rare circle between those.
 */
export function insertOrderOf(insert: Insert): string {
  return insert.order ? `${orderKeyOf(insert.owner.name, insert.order)} ` : keyOf(insert);
}

function toEventRow({ owner, key, record }: Insert): Record<string, string | Buffer> {
  const { provider, type, group, meta, body } = record as EventRecord;
  return { name: owner.name, event_key: key, provider, type, group_key: group, meta, body };
}

/** Inserts the events that are new, and gives their ids. Of two with one key, the first is kept. */
function insertEvents(dialect: Dialect, inserts: Insert[]): Query {
  const firsts = new Map<string, Insert>();
  for (const insert of inserts) if (!firsts.has(keyOf(insert))) firsts.set(keyOf(insert), insert);
  const rows = sortedBy(firsts.values(), insertOrderOf).map(toEventRow);
  const insert = tables.insert(dialect, tables.events, rows, { givesIds: true });
  if (!dialect.lacksReturning) return insert;
  // Only an event that this transaction has inserted has no status.
  const selects = byKeys(dialect, inserts).map(
    (chosen) => sql`
      SELECT e.id, e.name, e.event_key FROM hookonce_events e
      LEFT JOIN hookonce_work w ON w.event_id = e.id LEFT JOIN hookonce_outcomes o ON o.event_id = e.id
      WHERE ${chosen} AND coalesce(w.event_id, o.event_id) IS NULL`,
  );
  return [insert, selects].flat();
}

/** A test of the events `e` for each receiver. */
function byKeys(dialect: Dialect, inserts: Insert[]): Sql[] {
  return [...groupBy(inserts, ({ owner }) => owner.name)].map(([name, ofName]) => {
    const keys = ofName.map(({ key }) => key);
    return sql`e.name = ${name} AND ${dialect.oneOf('e.event_key', keys)}`;
  });
}

/** Finds each insert's event. Those that a delivery would change are locked, and a plain copy locks nothing. */
function* findKnown(unit: UnitOfWork, inserts: Insert[], inserted: Row[]): Program<Map<string, Tracked>> {
  const { dialect, now } = unit;
  const known = new Map<string, Tracked>();
  const add = (key: string, event: Tracked): void => {
    known.set(key, unit.locked.get(event.id) ?? event);
    if (!event.status) unit.locked.set(event.id, event);
  };
  for (const row of inserted)
    add(keyOfRow(row), { id: Number(row.id), name: String(row.name), lane: '', runs: 0, status: undefined });

  const others = inserts.filter((insert) => !known.has(keyOf(insert)));
  const { found } = yield* ask({ found: byKeys(dialect, others).map((chosen) => selectStatus(chosen)) });
  for (const row of found) add(keyOfRow(row), toTracked(row));

  const wanted = inserts.flatMap((insert) => {
    const event = known.get(keyOf(insert));
    const isTakenOver = event?.status && !rules.refusalOf(event.status, insert, now);
    const holder = insert.order && unit.keys.holderOf(insert.owner.name, insert.order);
    const isAbandoned = holder?.status && rules.evicts(insert, holder.status, now);
    return [...(isTakenOver ? [event.id] : []), ...(isAbandoned ? [holder.id] : [])];
  });
  yield* unit.lockEvents(
    wanted.filter((id) => !unit.locked.has(id)),
    'skip',
  );
  for (const [key, { id }] of known) if (unit.locked.has(id)) known.set(key, unit.locked.get(id) as Tracked);
  return known;
}

/** Applies the rules to each insert in turn, lowest version first. */
function* applyInserts(
  unit: UnitOfWork,
  inserts: Insert[],
  known: Map<string, Tracked>,
): Program<Commit<Inserted[]>> {
  const { dialect, now } = unit;
  const result = new Array<Inserted>(inserts.length);
  /** The known events that were taken over, and those of them whose bodies are replaced. */
  const takenOver = new Set<number>();
  const revived = new Map<number, Insert>();
  for (const [index, insert] of [...inserts.entries()].sort(([, a], [, b]) =>
    rules.byVersion(a.order, b.order),
  )) {
    const event = known.get(keyOf(insert));
    const refusal = event?.status && rules.refusalOf(event.status, insert, now);
    // Without a refusal, another transaction has the event or has just pruned it. The sender will try again.
    if (refusal || !event || !unit.locked.has(event.id)) {
      result[index] = { verdict: refusal ?? 'busy' };
      continue;
    }
    if (event.status) takenOver.add(event.id);
    if (event.status && !rules.isUnfinished(event.status)) revived.set(event.id, insert);
    // Either of these can take an order key from a lease that has run out.
    evictHolder(unit, event, insert);
    yield* unit.keys.raiseForSteps();
    result[index] = applyDelivery(unit, event, insert);
    yield* unit.keys.raiseForSteps();
  }

  const grants = result.flatMap((each) => (each.verdict === 'leased' && takenOver.has(each.id) ? each : []));
  const { steps } = yield* ask({
    steps: selectSteps(
      dialect,
      grants.map(({ id }) => id),
    ),
  });
  const stepsOf = readSteps(dialect, steps);
  for (const grant of grants) grant.steps = stepsOf(grant.id);
  const writes = [...revived].map(([id, insert]) => {
    const { provider, type, group, meta, body } = insert.record as EventRecord;
    return sql`
      UPDATE hookonce_events SET provider = ${provider}, type = ${type}, group_key = ${group}, meta = ${meta}, body = ${body}
      WHERE id = ${id}`;
  });
  return { writes, result };
}

function applyDelivery(unit: UnitOfWork, event: Tracked, insert: Insert): Inserted {
  event.lane = (insert.record as EventRecord).lane;
  const key = insert.order && unit.keys.stateFor(event, insert.order);
  const obstacle = rules.obstacleTo(insert, unit.isStopped(event.lane), key);
  const { verdict, status } = rules.onDelivery(event.status, insert, obstacle, unit.now);
  unit.change(event, status, event.status && rules.historyOf(event.status));
  if (verdict === 'leased') return { verdict, ...unit.grantFor(event) };
  return {
    verdict,
    due: status.state === 'pending' && !status.blocked ? { lane: event.lane, dueAt: unit.now } : undefined,
  };
}

function evictHolder(unit: UnitOfWork, event: Tracked, insert: Insert): void {
  const holder =
    insert.order && unit.locked.get(unit.keys.holderOf(insert.owner.name, insert.order)?.id ?? -1);
  if (!holder?.status || holder === event || !rules.evicts(insert, holder.status, unit.now)) return;
  unit.change(holder, rules.onEviction(holder.status, unit.now), rules.historyOf(holder.status));
}

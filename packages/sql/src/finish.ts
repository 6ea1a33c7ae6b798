import {
  type DueLane,
  type Finish,
  type LeasedWrite,
  type Results,
  type StepWrite,
  type UnderLease,
  withoutResult,
} from '@hookonce/core';
import { erase } from './actions.ts';
import type { Dialect } from './dialect.ts';
import { selectClock, stillLeased, type Tracked, WORK_COLUMNS } from './rows.ts';
import { ask, type Commit, type Program, type Query, type Row, sql } from './sql.ts';
import * as tables from './tables.ts';
import { UnitOfWork } from './unit.ts';
import { extendHolds } from './waits.ts';

// The writes under a lease, for a database with no guarded writes and for what those leave.

export function* recordStepsUnderLock(
  dialect: Dialect,
  steps: StepWrite[],
): Program<Commit<Results<LeasedWrite>>> {
  const batches = steps.map((step) => {
    const bare = step.fellows?.length ? withoutResult(step.record) : step.record;
    return [step, ...(step.fellows ?? []).map((lease) => ({ ...step, lease, record: bare }))];
  });
  const all = batches.flat();
  const verdicts = yield* checkLeases(dialect, all, yield* ask(lockLeased(dialect, all)));
  const worst = batches.map((batch) => worstOf(batch, verdicts));
  const rows = batches
    .filter((_, index) => worst[index] === 'written')
    .flat()
    .map(({ lease, key, record }) => ({ event_id: lease.id, step_key: key, record }));
  // A step is there already when the reply to an earlier commit was lost.
  return { writes: [tables.insert(dialect, tables.steps, rows, {})], result: worst.map(toResult) };
}

export function* finishUnderLock(
  dialect: Dialect,
  finishes: Finish[],
): Program<Commit<Results<LeasedWrite>>> {
  const unit = new UnitOfWork(dialect);
  const all = finishes.concat(
    ...finishes.filter(({ fellows }) => fellows).map(({ fellows }) => fellows ?? []),
  );
  const ending: string[] = [];
  for (const { lease, next } of all) {
    if (lease.status.order && !next.lease) ending.push(lease.token);
    unit.keys.add(lease.owner.name, lease.status.order);
    if (next.order !== lease.status.order) unit.keys.add(lease.owner.name, next.order);
  }
  const rows = yield* ask({
    ...unit.keys.queries({ ending }),
    ...lockLeased(dialect, all),
    clock: selectClock(dialect, []),
  });
  unit.setClock(rows.clock);
  yield* unit.keys.readOrLockAgain(rows);
  unit.track(rows.leased);

  const verdicts = yield* checkLeases(dialect, all, rows);
  const parted = yield* partedSuccesses(dialect, finishes, verdicts);
  const erased: number[] = [];
  const holds = new Map<string, number>();
  /** Where each receiver hears of the lanes in which an order key has come free. */
  const dueOf = new Map<string, DueLane[]>();
  const result = finishes.map((finish): Results<LeasedWrite>[number] => {
    const batch = finish.fellows ? [finish, ...finish.fellows] : [finish];
    const held = batch.filter((each) => verdicts.get(each) !== 'lease_lost');
    const verdict = worstOf(held.length > 0 && !parted.has(finish) ? held : batch, verdicts);
    if (verdict !== 'written') return toResult(verdict);
    const due: DueLane[] = [];
    for (const { lease, next, dueInMs, history, keepsKey, hold } of held) {
      const event = unit.locked.get(lease.id) as Tracked;
      const dueAt = unit.now + dueInMs;
      unit.change(event, { ...next, stateAt: dueAt }, history);
      if (next.erased) erased.push(event.id);
      if (next.state !== 'pending') continue;
      if (!due.some((each) => each.lane === event.lane && each.dueAt === dueAt))
        due.push({ lane: event.lane, dueAt, inMs: dueInMs });
      if (keepsKey && next.order) unit.keys.keepPlace(event, 'strict');
      if (hold) holds.set(hold, Math.max(dueAt, holds.get(hold) ?? 0));
    }
    dueOf.set(finish.lease.owner.name, due);
    if (held.length === batch.length) return { verdict, due };
    return { verdict, due, lost: batch.flatMap((each) => (held.includes(each) ? [] : each.lease.token)) };
  });
  yield* unit.keys.raiseForSteps();
  const { writes, due } = unit.finish();
  for (const { name, lane, dueAt } of due) dueOf.get(name)?.push({ lane, dueAt });
  return { writes: [...writes, ...extendHolds(dialect, holds), ...(yield* erase(dialect, erased))], result };
}

function lockLeased(dialect: Dialect, writes: UnderLease[]): Record<'leased' | 'records', Query> {
  const ids = writes.map(({ lease }) => lease.id);
  const resting = writes.flatMap(({ lease, transactions }) => (transactions.length > 0 ? lease.id : []));
  return {
    // It skips what is locked, so that a user's transaction that is about to commit holds up no other event.
    leased: sql`SELECT ${WORK_COLUMNS} FROM hookonce_work WHERE ${dialect.oneOf('event_id', ids)} ${dialect.lock.skip}`,
    records:
      resting.length > 0
        ? sql`SELECT event_id, step_key FROM hookonce_steps WHERE ${dialect.oneOf('event_id', resting)}`
        : [],
  };
}

const BEST_FIRST = ['written', 'uncommitted', 'locked', 'lease_lost'] as const;
type Verdict = (typeof BEST_FIRST)[number];

/** Gives `written` for each write that may be made. */
function* checkLeases(
  dialect: Dialect,
  writes: UnderLease[],
  { leased, records }: Record<'leased' | 'records', Row[]>,
): Program<Map<UnderLease, Verdict>> {
  const locked = new Set(leased.map(({ token }) => String(token)));
  const recorded = new Set(records.map((row) => `${row.event_id} ${row.step_key}`));
  const others = writes.flatMap(({ lease }) => (locked.has(lease.token) ? [] : lease));
  const skipped = yield* stillLeased(dialect, others);
  const verdictOn = ({ lease: { id, token }, transactions }: UnderLease): Verdict => {
    if (!locked.has(token)) return skipped.has(token) ? 'locked' : 'lease_lost';
    return transactions.every((key) => recorded.has(`${id} ${key}`)) ? 'written' : 'uncommitted';
  };
  return new Map(writes.map((write) => [write, verdictOn(write)]));
}

/**
 * The batches that succeeded after one of their events had been taken away unfinished. If the others were done, it would
 * come back alone to a result that is about them all. One that was erased or discarded does not come back.
 */
function* partedSuccesses(
  dialect: Dialect,
  finishes: Finish[],
  verdicts: Map<UnderLease, Verdict>,
): Program<Set<Finish>> {
  const lost = new Map<number, Finish>();
  for (const finish of finishes) {
    if (!finish.fellows) continue;
    for (const each of [finish, ...finish.fellows])
      if (each.next.state === 'done' && verdicts.get(each) === 'lease_lost') lost.set(each.lease.id, finish);
  }
  if (lost.size === 0) return new Set();
  const { unfinished } = yield* ask({
    unfinished: sql`SELECT event_id FROM hookonce_work WHERE ${dialect.oneOf('event_id', [...lost.keys()])}`,
  });
  return new Set(unfinished.map(({ event_id }) => lost.get(Number(event_id)) as Finish));
}

/** A batch is written whole or not at all. */
function worstOf(batch: UnderLease[], verdicts: Map<UnderLease, Verdict>): Verdict {
  let worst = 0;
  for (const each of batch) worst = Math.max(worst, BEST_FIRST.indexOf(verdicts.get(each) as Verdict));
  return BEST_FIRST[worst] as Verdict;
}

function toResult(verdict: Verdict): Results<LeasedWrite>[number] {
  return verdict === 'locked' ? verdict : { verdict };
}

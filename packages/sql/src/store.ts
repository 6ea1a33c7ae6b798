import type { EventStore, Insert, LeaseRef, Results, Store } from '@hookonce/core';
import { applyToKeys } from './actions.ts';
import { bind } from './bind.ts';
import * as catchUp from './catch-up.ts';
import { claimUnderLock, readClaimed } from './claim.ts';
import type { Dialect } from './dialect.ts';
import type { Driver } from './driver.ts';
import { dead, retrying } from './failures.ts';
import { finishUnderLock, recordStepsUnderLock } from './finish.ts';
import { aroundLockedRows, guardedFirst, NO_WAIT_MS } from './guarded.ts';
import { healthStore } from './health-store.ts';
import { insertUnderLock } from './insert.ts';
import { Schema, unlessTableIsMissing } from './migrations.ts';
import * as overview from './overview.ts';
import { poll } from './poll.ts';
import { choresOf, dueChores } from './prune.ts';
import { samplesOf, waitsAt } from './reasons.ts';
import { stillLeased } from './rows.ts';
import { get, scan } from './scan.ts';
import { LockTimeout, QUICK_MS } from './server.ts';
import { type Commit, only, type Program, type Query, sql } from './sql.ts';
import { Transactions } from './transactions.ts';
import { endQuiet, recountStarts } from './waits.ts';

/** For what no sender waits for. */
const SLOW_MS = 60_000;
/** A large body gets this much longer, so that it is stored even if its sender has had a 503 by then. */
const SLOW_LINK_BYTES_PER_MS = 256;

/** A renewal may be sent while the event loop is blocked, and could not be sent again then. */
const RENEWAL_WAIT_MS = 1000;

export type SqlStore<Transaction> = Store<Transaction> & {
  events: EventStore;
  /** For `hookonce migrate`, after `ready`. */
  buildIndexes(): Promise<void>;
};

/** The one SQL store. Where a database has guarded writes they go first, and what they leave is decided under locks. */
export function sqlStore<Transaction>(driver: Driver, mayMigrate: boolean): SqlStore<Transaction> {
  const { dialect, guarded } = driver;
  const schema = new Schema(driver, mayMigrate);

  async function whenCurrent<Result>(mayUpgrade: boolean, work: () => Promise<Result>): Promise<Result> {
    await schema.ensure(mayUpgrade);
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof LockTimeout)) schema.forget();
      throw error;
    }
  }

  async function run<Result>(program: Program<Result>, timeoutMs = SLOW_MS): Promise<Result> {
    let step = program.next();
    while (!step.done) step = program.next(await driver.read(step.value, timeoutMs));
    return step.value;
  }

  // For the inbox and the chores.
  const read = <Result>(program: Program<Result>): Promise<Result> => whenCurrent(false, () => run(program));
  const transact = <Result>(program: () => Program<Commit<Result>>): Promise<Result> =>
    whenCurrent(false, () => driver.transact(program, SLOW_MS));
  const write = (writes: Query[]): Promise<void> => transact(() => only(writes));

  function writeBatch<Item, Result>(
    items: Item[],
    timeoutMs: number,
    guardedWrite: ((items: Item[], timeoutMs: number) => Promise<(Result | undefined)[]>) | undefined,
    underLock: (dialect: Dialect, items: Item[]) => Program<Commit<Results<Result>>>,
  ): Promise<Results<Result>> {
    const decide = (rest: Item[]): Promise<Results<Result>> =>
      aroundLockedRows(rest, (some, lockWaitMs) =>
        driver.transact(
          () => underLock((lockWaitMs === NO_WAIT_MS && dialect.withoutWaiting) || dialect, some),
          timeoutMs,
          lockWaitMs,
        ),
      );
    return whenCurrent(true, () =>
      guardedWrite ? guardedFirst(items, guardedWrite(items, timeoutMs), decide) : decide(items),
    );
  }

  const transactions = new Transactions(driver, run);
  return {
    place: driver.place,
    close: driver.close,
    keepConnection: driver.keepConnection,
    assertFits: driver.assertFits,
    isUpgrading: () => schema.isMigrating,
    buildIndexes: () => schema.buildIndexes(),
    transaction: (call) => transactions.run(call),

    ready: () =>
      whenCurrent(true, async () => {
        // It changes nothing, and fails on a database that is read-only to us.
        await driver.transact(() => only([sql`DELETE FROM hookonce_work WHERE event_id < 0`]), QUICK_MS);
        await transactions.checkOrm();
      }),

    bindIfFree: (bindings) => writeBatch(bindings, QUICK_MS, guarded?.bindIfFree, bind),
    insertIfNew: (inserts) => writeBatch(inserts, timeFor(inserts), guarded?.insertIfNew, insertUnderLock),
    recordStepsIfLeased: (steps) =>
      writeBatch(steps, QUICK_MS, guarded?.recordStepsIfLeased, recordStepsUnderLock),
    finishIfLeased: (finishes) => writeBatch(finishes, QUICK_MS, guarded?.finishIfLeased, finishUnderLock),

    // The update needs no reply first, so it goes out even while handlers keep the event loop from reading any.
    async renew(leases, ms) {
      const extend = async (some: LeaseRef[], lockWaitMs: number): Promise<true[]> => {
        const [ids, tokens] = [some.map(({ id }) => id), some.map(({ token }) => token)];
        const update = sql`
          UPDATE hookonce_work SET due_at = ${dialect.now} + ${ms}
          WHERE ${dialect.oneOf('event_id', ids)} AND ${dialect.oneOf('token', tokens)}`;
        await driver.transact(() => only([update]), QUICK_MS, lockWaitMs);
        return some.map(() => true);
      };
      const extended = await aroundLockedRows(leases, extend, RENEWAL_WAIT_MS);
      const held = await run(stillLeased(dialect, leases), QUICK_MS);
      return leases.map(({ token }, index) => held.has(token) && (extended[index] as Results<true>[number]));
    },

    events: {
      claim: (request) =>
        whenCurrent(true, async () => {
          const claim =
            (await guarded?.claim(request, SLOW_MS / 4)) ??
            (await driver.transact(() => claimUnderLock(dialect, request), SLOW_MS / 4));
          return run(readClaimed(dialect, claim)).catch((error) => {
            request.onUnread?.(claim.leased);
            throw error;
          });
        }),
      poll: (names, since) =>
        whenCurrent(true, () =>
          run(poll(dialect, names, since), since === undefined ? SLOW_MS / 4 : QUICK_MS),
        ),
      samplesOf: (lanes) => read(samplesOf(dialect, lanes)),
      waits: (name, gates, orderKeys) =>
        whenCurrent(
          false,
          async () =>
            (await run(waitsAt(dialect, name, gates, orderKeys)).catch(unlessTableIsMissing)) ??
            run(waitsAt(dialect, name, [], [])),
        ),
      recountStarts: (late, countedAt) => transact(() => recountStarts(dialect, late, countedAt)),
      endQuiet: (name) => transact(() => endQuiet(dialect, name)),
      scan: (name, given) => read(scan(dialect, name, given)),
      get: (name, key) => read(get(dialect, name, key)),
      apply: (name, action, keys, isExpected) =>
        transact(() => applyToKeys(dialect, name, action, keys, isExpected)),
      failures: (name, kind, after, limit) => read((kind === 'dead' ? dead : retrying)(name, after, limit)),
      health: healthStore(driver, { whenCurrent, run }),
      stats: (name) => read(overview.stats(dialect, name)),
      activity: (name) => read(overview.activity(dialect, name)),
      names: () => read(overview.names()),
      pauses: (name) => read(overview.pauses(name)),
      pause: (name, scope, label) => write(overview.pause(dialect, name, scope, label)),
      resume: (name, scope) => write(overview.resume(name, scope)),
      addRefusals: (counts) => write(overview.addRefusals(dialect, counts)),
      refusals: (name) => read(overview.refusals(dialect, name)),
      buildIndexesIfDue: () => schema.buildIndexesIfDue(),
      has: (name, keys) => read(catchUp.has(dialect, name, keys)),
      leaseMarkIfFree: (lease, ms) =>
        whenCurrent(true, () => driver.transact(() => catchUp.leaseMarkIfFree(dialect, lease, ms), QUICK_MS)),
      writeMarkIfLeased: (lease, ms) =>
        driver.transact(() => catchUp.writeMarkIfLeased(dialect, lease, ms), QUICK_MS),
      catchUpProblem: (name) =>
        whenCurrent(false, () => run(catchUp.problem(dialect, name)).catch(unlessTableIsMissing)),
      async prune(name, retention) {
        let hasMore = false;
        for (const step of await whenCurrent(true, () =>
          run(dueChores(dialect, choresOf(dialect, name, retention))),
        )) {
          if (await transact(step)) hasMore = true;
        }
        return hasMore;
      },
    },
  };
}

function timeFor(inserts: Insert[]): number {
  const bytes = inserts.reduce((sum, { record }) => sum + (record?.body.length ?? 0), 0);
  return QUICK_MS + Math.floor(bytes / SLOW_LINK_BYTES_PER_MS / 1000) * 1000;
}

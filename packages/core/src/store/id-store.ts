import { groupBy } from '../group-by.ts';
import { bind, finish, insert, type Operation, recordStep, renew, type Write } from './id-operations.ts';
import type { Store } from './store.ts';

export type { Write } from './id-operations.ts';

/** Writes that apply together, and only if each key of `keys` still has its value in `expected`. */
export interface Swap {
  keys: string[];
  expected: (string | undefined)[];
  writes: Write[];
}

/** All that a store of ids has to provide. Keys are kept apart by the receiver's `name`. */
export interface KeyValues {
  ready(): Promise<void>;
  /** The keys' values, and the time on the store's clock in Unix milliseconds. */
  read(name: string, keys: string[]): Promise<{ now: number; values: (string | undefined)[] }>;
  /** Applies each swap atomically, in order. False for one whose expectation did not hold. */
  swap(name: string, swaps: Swap[]): Promise<boolean[]>;
}

/** How long the store's clock is reckoned from ours before it is read again. */
const CLOCK_MS = 10_000;

/** Makes a store for inline mode from anything that can compare and set. */
export function idStore(keyValues: KeyValues): Store<undefined> {
  /** The store's clock at the last read, and ours from just before it, so that a slow reply never shortens a lease. */
  let clock = { store: 0, wall: 0, monotonic: 0 };

  /** Swaps against the values that are expected, and reads them only where that fails or there is no telling. */
  async function apply<Result>(
    name: string,
    operations: Operation<Result>[],
    results: Map<Operation<Result>, Result>,
  ): Promise<void> {
    let waiting = operations;
    const sinceRead = Math.ceil(performance.now() - clock.monotonic);
    // Our two clocks disagree after a step of the wall clock, or a sleep of the machine.
    const knowsTime = sinceRead < CLOCK_MS && Math.abs(Date.now() - clock.wall - sinceRead) < 50;
    if (knowsTime && operations.every(({ guess }) => guess)) {
      const values = operations.map(({ guess }) => guess?.value);
      waiting = await swap(keyValues, name, waiting, { now: clock.store + sinceRead, values }, results, 1);
    }
    while (waiting.length > 0) {
      const ours = { wall: Date.now(), monotonic: performance.now() };
      const read = await keyValues.read(
        name,
        waiting.flatMap(({ reads }) => reads),
      );
      clock = { store: read.now, ...ours };
      waiting = await swap(keyValues, name, waiting, read, results);
    }
  }

  async function applyAll<Result>(operations: Operation<Result>[]): Promise<Result[]> {
    const results = new Map<Operation<Result>, Result>();
    const byName = groupBy(operations, ({ owner }) => owner.name);
    await Promise.all([...byName].map(([name, some]) => apply(name, some, results)));
    return operations.map((operation) => results.get(operation) as Result);
  }

  return {
    ready: () => keyValues.ready(),
    bindIfFree: (bindings) => applyAll(bindings.map(bind)),
    insertIfNew: (inserts) => applyAll(inserts.map(insert)),
    recordStepsIfLeased: (steps) => applyAll(steps.map(recordStep)),
    finishIfLeased: (finishes) => applyAll(finishes.map(finish)),
    async renew(leases, ms) {
      const results = await applyAll(leases.map((lease) => renew(lease, ms)));
      return results.map(({ verdict }) => verdict === 'written');
    },
  };
}

/** Decides and swaps. It gives the operations that must be decided again, since a value was not as given. `values` are of
 * each operation's keys, or of its first `keysEach`. */
async function swap<Result>(
  keyValues: KeyValues,
  name: string,
  operations: Operation<Result>[],
  { now, values }: Awaited<ReturnType<KeyValues['read']>>,
  results: Map<Operation<Result>, Result>,
  keysEach?: number,
): Promise<Operation<Result>[]> {
  /** What the operations so far have written, which later ones must see. */
  const written = new Map<string, string | undefined>();
  const swapping: Operation<Result>[] = [];
  const swaps: Swap[] = [];
  let position = 0;
  for (const operation of operations) {
    const keys = operation.reads.slice(0, keysEach);
    const stored = values.slice(position, position + keys.length);
    position += keys.length;
    const expected = keys.map((key, index) => (written.has(key) ? written.get(key) : stored[index]));
    const { result, writes } = operation.decide(expected, now);
    results.set(operation, result);
    // With nothing to write it stands as it is, unless it rests on a write that may yet fail.
    if (writes.length === 0 && !keys.some((key) => written.has(key))) continue;
    for (const { key, value, append } of writes) if (!append) written.set(key, value);
    swapping.push(operation);
    swaps.push({ keys, expected, writes });
  }
  const applied = swaps.length > 0 ? await keyValues.swap(name, swaps) : [];
  return swapping.filter((_, index) => !applied[index]);
}

import type {
  Binding,
  ClaimRequest,
  Finish,
  Insert,
  Inserted,
  LeasedWrite,
  Results,
  StepWrite,
} from '@hookonce/core';
import { batchRules, toStoreError } from '@hookonce/core';
import type { Claim } from './claim.ts';
import { LockTimeout } from './server.ts';

/** Other commits hold their rows for a few milliseconds. One that takes longer may be from a host that has vanished. */
export const LOCK_WAIT_MS = 100;
/** To Postgres, 0 would be no limit. */
export const NO_WAIT_MS = 1;
/** Past this, what is left of a split batch is asked for again. */
const SPLIT_MS = 2500;

/**
 * The common path, as one statement each. Core gives the next status, and they write it if their guards hold: a new key
 * or our token, pauses as last seen, no hold, and no line at an order key. Each gives undefined for what it has left
 * untouched, since that takes a decision.
 */
export interface GuardedWrites {
  bindIfFree(bindings: Binding[], timeoutMs: number): Promise<({ identity: string } | undefined)[]>;
  insertIfNew(inserts: Insert[], timeoutMs: number): Promise<(Inserted | undefined)[]>;
  recordStepsIfLeased(steps: StepWrite[], timeoutMs: number): Promise<(LeasedWrite | undefined)[]>;
  finishIfLeased(finishes: Finish[], timeoutMs: number): Promise<(LeasedWrite | undefined)[]>;
  claim(request: ClaimRequest, timeoutMs: number): Promise<Claim | undefined>;
}

/** Completes a guarded write's results, by having `decide` take the items that it left. */
export async function guardedFirst<Item, Result>(
  items: Item[],
  guardedWrite: Promise<(Result | undefined)[]>,
  decide: (rest: Item[]) => Promise<Results<Result>>,
): Promise<Results<Result>> {
  const results = await guardedWrite.catch((error) =>
    error instanceof LockTimeout ? [] : Promise.reject(error),
  );
  const rest = items.filter((_, index) => results[index] === undefined);
  if (rest.length === 0) return results as Result[];
  const decided = (await (rest.length < items.length ? apart(rest, decide(rest)) : decide(rest))).values();
  return items.map((_, index) => results[index] ?? (decided.next().value as Results<Result>[number]));
}

/** A batch that meets a locked row is split until that row stands alone, so that it holds up no other. */
export async function aroundLockedRows<Item, Result>(
  items: Item[],
  write: (some: Item[], lockWaitMs: number) => Promise<Results<Result>>,
  lockWaitMs = LOCK_WAIT_MS,
  until = performance.now() + SPLIT_MS,
): Promise<Results<Result>> {
  try {
    if (performance.now() < until) return await write(items, lockWaitMs);
  } catch (error) {
    if (!(error instanceof LockTimeout)) throw error;
  }
  if (items.length === 1 || performance.now() >= until) return items.map(() => 'locked');
  const results: Results<Result> = [];
  // We have waited for the lock once, so the halves do not wait again.
  for (const some of batchRules.halves(items))
    results.push(...(await apart(some, aroundLockedRows(some, write, NO_WAIT_MS, until))));
  return results;
}

/** A part of a batch fails by itself. The rest may be committed, and its callers must get their leases. */
function apart<Result>(items: unknown[], writing: Promise<Results<Result>>): Promise<Results<Result>> {
  return writing.catch((error) => items.map(() => toStoreError(error)));
}

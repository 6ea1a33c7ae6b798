import { type GuardedWrites, type Row, type Sql, sql } from '@hookonce/sql';
import { bindIfFree, bindIfFreeFunction } from './bind-if-free.ts';
import { claim, claimFunction } from './claim.ts';
import { finishIfLeased, finishIfLeasedFunction } from './finish-if-leased.ts';
import { insertIfNew, insertIfNewFunction } from './insert-if-new.ts';
import type { Call, KnownPauses } from './parts.ts';
import { recordStepsIfLeased, recordStepsIfLeasedFunction } from './record-steps-if-leased.ts';
import { recordTransactionFunction } from './record-transaction.ts';

/**
 * The `CREATE OR REPLACE FUNCTION` statements of the common path. A function is how a statement gets a cached plan
 * through an ORM or a pooler. It writes the status that core gives. Only a claim's count of attempts, and
 * the raising of a key's version, depend on the row and so are spelt in SQL too. Our schema is put before each `hookonce_` name.
 */
export const functions: string[] = [
  bindIfFreeFunction,
  insertIfNewFunction,
  recordStepsIfLeasedFunction,
  recordTransactionFunction,
  finishIfLeasedFunction,
  claimFunction,
];

/** Runs one statement in one round trip, and resolves once it is committed. It can reject with `LockTimeout`. */
export type CallFunction = (statement: Sql, timeoutMs: number) => Promise<Row[]>;

export function guardedWrites(send: CallFunction): GuardedWrites {
  const call: Call = async (statement, timeoutMs) =>
    JSON.parse((await send(sql`SELECT ${statement} AS reply`, timeoutMs))[0]?.reply as string);
  const pauses: KnownPauses = { scopes: [] };
  return {
    bindIfFree: (bindings, timeoutMs) => bindIfFree(call, bindings, timeoutMs),
    insertIfNew: (inserts, timeoutMs) => insertIfNew(call, pauses, inserts, timeoutMs),
    recordStepsIfLeased: (steps, timeoutMs) => recordStepsIfLeased(call, steps, timeoutMs),
    finishIfLeased: (finishes, timeoutMs) => finishIfLeased(call, finishes, timeoutMs),
    claim: (request, timeoutMs) => claim(call, pauses, request, timeoutMs),
  };
}

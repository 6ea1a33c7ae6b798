import { causesOf } from '@hookonce/core';
import { listOf, type TransactionRecord, writesMayStand } from '@hookonce/sql';
import { quoteName, quoteText } from './dialect.ts';
import { withStoredNames } from './function-names.ts';
import { NOT_OURS } from './functions/record-transaction.ts';
import type { Place } from './place.ts';

const RECORD_TRANSACTION = withStoredNames('hookonce_record_transaction');

// How a user's transaction ends, on a client of the pool and in an ORM alike.

/** What follows the user's function is one message or one DO block, and neither takes parameters. So results go ahead. */
export function sendingAhead(records: TransactionRecord[]): [text: string, values: string[]] {
  return ["SELECT set_config('hookonce.records', $1, true) IS NULL AS sent", [`{${listOf(records)}}`]];
}

/** Deferred constraints are checked under the function's own role, which may have no right to our schema. */
export function checkConstraintsAndResetRole({ role }: Place): string {
  return `SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL ROLE ${quoteText(role)}`;
}

/** Ids, tokens and keys are our own numbers and digests, which need no quotes in an array. */
export function recordCall(place: Place, records: TransactionRecord[], wentAhead: boolean): string {
  const ids = records.map(({ lease }) => lease.id);
  const tokens = quoteText(`{${records.map(({ lease }) => lease.token)}}`);
  const keys = records.map(({ key }) => key);
  const bytes = wentAhead ? "current_setting('hookonce.records')::text[]" : `'{${listOf(records)}}'`;
  return `${quoteName(place.schema)}.${RECORD_TRANSACTION}('{${ids}}', ${tokens}, '{${keys}}', ${bytes}, '${place.synchronousCommit}')`;
}

export function isMarkGone(error: unknown): boolean {
  return causesOf(error).some((each) => String(Object(each).message).includes(NOT_OURS));
}

export function endedByFunction(cause: unknown): Error {
  return writesMayStand(
    'The function of ctx.transaction committed or rolled back, which hookonce must do. Throw to roll back.',
    cause,
  );
}

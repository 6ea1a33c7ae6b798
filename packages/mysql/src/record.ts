import {
  anyHasResult,
  insertRecords,
  listOf,
  Sql,
  type TransactionRecord,
  writesMayStand,
} from '@hookonce/sql';
import { dialect, render } from './dialect.ts';
import type { Findings } from './inspect.ts';
import { RESTORE_IDLE_TIME } from './session.ts';

// How a user's transaction ends, on a connection of the pool and in an ORM alike.

/** The records are written by a message, which takes no parameters. So results go ahead, in a variable. */
export function sendingAhead(records: TransactionRecord[]): [text: string, values: string[]] {
  return ['SET @hookonce_records = ?', [listOf(records)]];
}

export const RESTORE_SESSION: string = `${RESTORE_IDLE_TIME}, @hookonce_records = NULL`;

/**
 * With autocommit on, the queries that come after a deadlock would each commit by themselves. The timeout is saved
 * too, since MariaDB fails the whole restoring statement if that variable has never been set.
 */
export const STOP_AUTOCOMMIT =
  'SET @hookonce_wait_timeout = @@session.wait_timeout, @hookonce_autocommit = @@session.autocommit, autocommit = 0';

/** It commits whatever is open. */
export const RESTORE_WITH_AUTOCOMMIT: string = `${RESTORE_SESSION}, autocommit = @hookonce_autocommit, @hookonce_autocommit = NULL`;

export function recordStatement(found: Findings, records: TransactionRecord[], wentAhead: boolean): string {
  // Each look into the variable reads it from its start, so the many bare records of a batch are written out.
  const fromVariable = (record: TransactionRecord, index: number): Sql | Buffer =>
    anyHasResult([record])
      ? new Sql(
          `FROM_BASE64(SUBSTRING_INDEX(SUBSTRING_INDEX(@hookonce_records, ',', ${index + 1}), ',', -1))`,
        )
      : record.bytes;
  const insert = insertRecords(dialect, records, wentAhead ? fromVariable : undefined);
  return found.readingLatest + render(insert, found.prefix);
}

export function endedEarly(cause: unknown): Error {
  return writesMayStand(
    'The transaction ended while its function was still running, through DDL, a COMMIT or a deadlock.',
    cause,
  );
}

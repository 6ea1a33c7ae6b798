import { types } from 'node:util';
import { limits, transactionMisused } from '@hookonce/core';
import {
  insertRecords,
  intercept,
  type Member,
  notSynchronous,
  Sql,
  sql,
  TransactionControl,
  type UserTransactions,
} from '@hookonce/sql';
import { type Connection, untilFree } from './connection.ts';
import type { SqliteDatabase } from './database.ts';
import { dialect, syntax } from './dialect.ts';

/** Set while a user's function runs. What follows an `await` in it never finds it set. */
let control: TransactionControl | undefined;

/** `ctx.transaction` on SQLite. */
export function sqliteTransactions(connect: () => Connection): UserTransactions {
  return {
    isSynchronous: true,
    mayShare: () => true,
    run(members) {
      let hasBegun = false;
      const attempt = (): void => {
        const connection = connect();
        connection.transact(() => {
          hasBegun = true;
          const lent = lend(connection.database);
          for (const member of members) runMember(connection, member, lent);
        });
      };
      return untilFree(limits.silenceMs, attempt, () => !hasBegun);
    },
  };
}

function runMember(connection: Connection, member: Member, lent: SqliteDatabase): void {
  // The record goes first, so that even a COMMIT on the app's own handle cannot leave the writes without it.
  const written = member.records(undefined);
  for (const record of written) connection.run(insertRecords(dialect, [record]));
  connection.run(new Sql('SAVEPOINT hookonce_work'));
  const own = new TransactionControl(syntax);
  let result: unknown;
  control = own;
  try {
    result = member.work(lent as never);
  } finally {
    control = undefined;
  }
  if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') {
    // Only a real promise: the `then` of a query builder would run its query.
    if (types.isPromise(result)) result.catch(() => {});
    throw notSynchronous();
  }
  own.assertFinished();
  // It fails if the function swallowed an error that rolled the whole transaction back.
  connection.run(new Sql('RELEASE hookonce_work'));
  for (const [index, { lease, key, bytes }] of member.records(result).entries()) {
    if (written[index]?.bytes.equals(bytes)) continue;
    connection.run(
      sql`UPDATE hookonce_steps SET record = ${bytes} WHERE event_id = ${lease.id} AND step_key = ${key}`,
    );
  }
}

function openControl(): TransactionControl {
  if (control) return control;
  throw transactionMisused(
    'This transaction has ended. On SQLite its function must do all its writes before it returns.',
  );
}

/** The database as the user's function gets it: it cannot end our transaction, or be used after it. */
function lend(database: SqliteDatabase): SqliteDatabase {
  const guardStatement = (method: PropertyKey, result: unknown): unknown =>
    method === 'prepare' || method === 'query' ? intercept(result as object, openControl) : result;
  const check = (method: PropertyKey, [text]: unknown[]): void => {
    const open = openControl();
    const takesSql = ['exec', 'run', 'prepare', 'query'].includes(method as string);
    if (method === 'close' || (takesSql && open.controls(String(text))))
      throw open.refuse('it may use only savepoints');
  };
  return intercept(database, check, guardStatement);
}

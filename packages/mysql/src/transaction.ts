import { causesOf, limits } from '@hookonce/core';
import { anyHasResult, type Framing, poolFraming, type Row, withDeadlines } from '@hookonce/sql';
import { syntax } from './dialect.ts';
import type { Findings } from './inspect.ts';
import { lend } from './lend.ts';
import { sendMessage } from './message.ts';
import { borrow, type Connection, type Pool } from './pool.ts';
import {
  endedEarly,
  RESTORE_WITH_AUTOCOMMIT,
  recordStatement,
  STOP_AUTOCOMMIT,
  sendingAhead,
} from './record.ts';
import { COMMIT, isError, limitIdleTime, ROLLBACK } from './session.ts';

// MySQL can end a transaction by itself: DDL and a stored procedure can commit it, and a deadlock rolls it back.
// Nothing prevents that, but this savepoint goes with it, so we notice.
const MARK = 'SAVEPOINT hookonce_open';
const RELEASE_MARK = 'RELEASE SAVEPOINT hookonce_open';
const BEGIN = [STOP_AUTOCOMMIT, 'START TRANSACTION', MARK];

/**
 * On another server behind a proxy, or after a restart, a thread's id means another thread. The high bits of
 * UUID_SHORT are the time at which the server started.
 */
const SERVER = 'HEX(CONCAT(@@hostname, @@port, UUID_SHORT() >> 24))';
const WHO = `SELECT CONNECTION_ID() AS thread, ${SERVER} AS server`;

const isMarkGone = (error: unknown): boolean => isError('noSavepoint', error);

/** `ctx.transaction` on a connection of the pool. */
export function onPool(pool: Pool, found: () => Findings): Framing {
  const threads = new WeakMap<Connection, Row | undefined>();
  const withConnection = withDeadlines('MySQL', () => borrow(pool));
  return poolFraming({
    syntax,
    lend,
    borrow: () => borrow(pool),
    async begin(connection) {
      // A thread with the id that the server announced is this connection's for life. A proxy's may change.
      if (Number(threads.get(connection)?.thread) === connection.threadId)
        return sendMessage(connection, BEGIN);
      threads.delete(connection);
      return threads.set(connection, (await sendMessage(connection, [...BEGIN, WHO])).at(-1)?.[0]);
    },
    async commit(connection, records) {
      const hasResults = anyHasResult(records);
      // Not `query`, which would write the values into the text.
      if (hasResults) await (connection.promise() as Prepares).execute(...sendingAhead(records));
      const insert = recordStatement(found(), records, hasResults);
      await sendMessage(connection, [
        RELEASE_MARK,
        limitIdleTime(4),
        insert,
        COMMIT,
        RESTORE_WITH_AUTOCOMMIT,
      ]);
    },
    async rollBack(connection, error, stage) {
      const isGone =
        stage === 'closing'
          ? isMarkGone(error)
          : await sendMessage(connection, [RELEASE_MARK]).then(() => false, isMarkGone);
      await sendMessage(connection, [ROLLBACK, RESTORE_WITH_AUTOCOMMIT]);
      return isGone && !causesOf(error).some((each) => isError('rolledBack', each))
        ? endedEarly(error)
        : error;
    },
    // A thread that waits for a lock does not notice that its connection has closed.
    async stopQuery(connection) {
      const { thread, server } = threads.get(connection) ?? {};
      if (!thread) return;
      const kill = `KILL QUERY IF(${SERVER} = '${server}', ${Number(thread)}, 0)`;
      // It fails if the thread has ended.
      await withConnection(limits.silenceMs, (other) => sendMessage(other, [kill]).catch(ignore)).catch(
        ignore,
      );
    },
  });
}

interface Prepares {
  execute(text: string, values: string[]): Promise<unknown>;
}

function ignore(): void {}

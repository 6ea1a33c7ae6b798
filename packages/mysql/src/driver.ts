import { HookonceError } from '@hookonce/core';
import {
  type Driver,
  overSocket,
  placeOf,
  QUICK_MS,
  type Row,
  type Send,
  type Server,
  Sql,
  withDeadlines,
} from '@hookonce/sql';
import { dialect, render, renderedBytes, splitBySize } from './dialect.ts';
import { type Findings, inspect } from './inspect.ts';
import { sendMessage, type Wire } from './message.ts';
import { mysqlMigrator } from './migrator.ts';
import { lenderFor, type Pool } from './pool.ts';
import {
  COMMIT,
  FORMER_LOCK_WAITS,
  isError,
  limitIdleTime,
  limitTableWait,
  lockWaits,
  READ_COMMITTED,
  RESTORE_IDLE_TIME,
  ROLLBACK,
} from './session.ts';

/** What the statement that stores an event holds besides the event. */
const STATEMENT_BYTES = 8 * 1024;

// Under REPEATABLE READ our statements would lock the gaps between rows, and so hold up other instances' inserts.
const BEGIN = [READ_COMMITTED, 'START TRANSACTION'];

const plain = (texts: string[]): Sql[] => texts.map((text) => new Sql(text));

const RESTORE = `${RESTORE_IDLE_TIME}, ${FORMER_LOCK_WAITS}`;
const ENDS = { commit: plain([COMMIT, RESTORE]), rollBack: plain([ROLLBACK, RESTORE]) };

export function mysqlDriver(
  pool: Pool,
  transactions: (found: () => Findings) => Driver['transactions'],
): Driver {
  const { host, port, socketPath, database } = pool.config.connectionConfig;
  const lender = lenderFor(pool);
  const withWire = withDeadlines('MySQL', () => lender.forStore());
  let found: Findings;

  const toText = (statement: Sql): string =>
    (found.isMariadb ? settingsFor(statement) : '') + render(statement, found.prefix);
  const sendOn =
    (wire: Wire): Send =>
    async (statements) => {
      const rows: Row[][][] = [];
      for (const some of splitBySize(statements)) rows.push(await sendMessage(wire, some.map(toText)));
      return rows.flat();
    };
  const withConnection: Server['withConnection'] = (timeoutMs, work) =>
    withWire(timeoutMs, (wire) => work(sendOn(wire)));
  /** The store looks at its tables again after each failure, so those reads must not pile up behind a lock. */
  const forMigrator: Server['withConnection'] = (timeoutMs, work) =>
    withConnection(timeoutMs, (send) =>
      work((statements) =>
        send(statements.map(({ text, values }) => new Sql(limitTableWait(text, found.isMariadb), values))),
      ),
    );
  /** The servers count in whole seconds, and only MariaDB can do without waiting. */
  const waits = (ms: number): string =>
    lockWaits(Math.max(found.isMariadb && ms <= 1 ? 0 : 1, Math.floor(ms / 1000)));
  const { read, transact } = overSocket({
    withConnection,
    aroundRead(lockWaitMs) {
      const end = plain([...found.reset, `SET ${FORMER_LOCK_WAITS}`]);
      return { begin: plain([...found.reset, `SET ${waits(lockWaitMs)}`]), commit: end, rollBack: end };
    },
    aroundWrite(lockWaitMs) {
      const limits = `${limitIdleTime(4)}, ${waits(lockWaitMs)}`;
      return { begin: plain([...found.reset, limits, ...BEGIN]), ...ENDS };
    },
    async hasWaitingCommits(send) {
      const sessions = (await send(plain(['SHOW PROCESSLIST']))).flat();
      return sessions.some(({ Info, Time }) => String(Info).startsWith('COMMIT') && Number(Time) > 1);
    },
    isConflict: (error) => isError('deadlock', error),
    isLockTimeout: (error) => isError('lockTimeout', error),
  });

  return {
    dialect,
    place: placeOf([host, port, socketPath, database]),
    transactions: transactions(() => found),
    keepConnection: (handlers) => lender.keep(handlers),
    read,
    transact,

    ...mysqlMigrator(forMigrator, async () => {
      found = await withWire(QUICK_MS, (wire) => inspect(wire, database));
      return found;
    }),

    assertFits(bytes) {
      const needed = renderedBytes(bytes) + STATEMENT_BYTES;
      if (!found || needed <= found.maxPacketBytes) return;
      throw new HookonceError(
        'store_unavailable',
        `An event of ${bytes} bytes cannot be stored, since the server's max_allowed_packet is ${found.maxPacketBytes}. Raise it to ${Math.ceil(needed / 2 ** 20)}M or more, and restart the app.`,
      );
    },
  };
}

/** MariaDB fails a statement that skips a locked row when the wait for locks is 0, and calls a join with a list unsafe. */
function settingsFor({ text }: Sql): string {
  if (text.includes('SKIP LOCKED')) return 'SET STATEMENT innodb_lock_wait_timeout = 1 FOR ';
  return text.includes('JSON_TABLE') ? 'SET STATEMENT sql_safe_updates = 0 FOR ' : '';
}

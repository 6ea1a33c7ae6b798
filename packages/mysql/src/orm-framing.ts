import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { describeError, limits } from '@hookonce/core';
import {
  anyHasResult,
  type Execute,
  type Framing,
  type Orm,
  type OrmStatements,
  ormFraming,
  withDeadlines,
} from '@hookonce/sql';
import { render } from './dialect.ts';
import type { Findings } from './inspect.ts';
import { sendMessage } from './message.ts';
import { borrow, type Pool } from './pool.ts';
import {
  endedEarly,
  RESTORE_SESSION,
  RESTORE_WITH_AUTOCOMMIT,
  recordStatement,
  STOP_AUTOCOMMIT,
  sendingAhead,
} from './record.ts';
import { limitIdleTime, READ_COMMITTED, ROLLBACK } from './session.ts';

/**
 * Another branch of the function may still be sending queries, and turning autocommit back on would commit them. So
 * the session is read-only meanwhile, and the ORM is left an open transaction to roll back.
 */
const ROLL_BACK_AND_RESTORE = [
  'SET SESSION TRANSACTION READ ONLY',
  ROLLBACK,
  RESTORE_WITH_AUTOCOMMIT,
  'ROLLBACK AND CHAIN',
  'SET SESSION TRANSACTION READ WRITE',
  // The ORM's hooks may write before its rollback.
  'START TRANSACTION READ WRITE',
];

/** ORMs give rows in different shapes, but they all reject with the server's message. */
const failIf = (condition: string): string =>
  `SELECT (SELECT 1 UNION ALL SELECT 2 FROM DUAL WHERE ${condition})`;
const hasFailed = (error: unknown): boolean => describeError(error).includes('returns more than 1 row');
const isDeadlock = (error: unknown): boolean => describeError(error).includes('Deadlock found');

/** `ctx.transaction` in an ORM's own transaction. */
export function inOrm<Transaction>(orm: Orm<Transaction>, pool: Pool, found: () => Findings): Framing {
  return ormFraming(orm, {
    // It names no database, so that the probe finds an ORM that points at another.
    render: (statement) => render(statement),
    frame: (execute, mayLetGo) => frameOf(execute, pool, found(), !mayLetGo),
  });
}

/**
 * The mark is a row, since Prisma prepares every statement and MySQL cannot prepare a SAVEPOINT. If the transaction
 * cannot see the row it was rolled back, and if others can it was committed.
 *
 * Autocommit is turned off only if `isGuarded`, since another ORM might give its connection back with it still off.
 * There a rollback by the server, as after a deadlock, may have let later queries commit.
 */
function frameOf(
  execute: Execute,
  pool: Pool,
  found: Findings,
  isGuarded: boolean,
): ReturnType<OrmStatements['frame']> {
  const { prefix, reset } = found;
  const id = randomUUID();
  const mark = `FROM ${prefix}hookonce_bindings WHERE content = '${id}' AND name = x''`;
  const failIfRolledBack = failIf(`NOT EXISTS (SELECT 1 ${mark})`);

  const isCommitted = (): Promise<boolean> =>
    withDeadlines('MySQL', () => borrow(pool))(limits.silenceMs, async (wire) => {
      const seen = (await sendMessage(wire, [...reset, READ_COMMITTED, `SELECT 1 ${mark}`, ...reset])).flat();
      if (seen.length > 0) await sendMessage(wire, [`DELETE ${mark}`, 'COMMIT']);
      return seen.length > 0;
    });
  const errorOf = async (text: string): Promise<unknown> => {
    try {
      return void (await execute(text));
    } catch (error) {
      return error;
    }
  };

  return {
    async open() {
      await execute(
        `INSERT INTO ${prefix}hookonce_bindings (name, content, identity, expires_at) VALUES (x'', '${id}', x'', 0)`,
      );
      if (isGuarded) await execute(STOP_AUTOCOMMIT);
    },

    // We commit, since we could not put the session back after the ORM's COMMIT. The chain leaves the ORM an empty
    // transaction to end.
    async close(records) {
      if (await isCommitted()) throw endedEarly(undefined);
      const hasResults = anyHasResult(records);
      if (hasResults) await execute(...sendingAhead(records));
      const insert = recordStatement(found, records, hasResults);
      for (const text of [
        failIfRolledBack,
        `DELETE ${mark}`,
        limitIdleTime(30),
        insert,
        'COMMIT AND CHAIN',
        isGuarded ? RESTORE_WITH_AUTOCOMMIT : RESTORE_SESSION,
      ])
        await execute(text);
    },

    async abandon(error, stage) {
      // A function that returned after a rollback has swallowed the error.
      let hasEnded = (stage === 'closing' && hasFailed(error)) || (!isGuarded && isDeadlock(error));
      if (stage !== 'released' && isGuarded) {
        for (const text of ROLL_BACK_AND_RESTORE) {
          // Prisma sends the queries of one tick together, and drops those that follow one that fails.
          await setImmediate();
          await errorOf(text);
        }
      } else if (stage !== 'released') {
        // The chain takes the queries that are still coming.
        const [check] = await Promise.all(
          [failIfRolledBack, 'ROLLBACK AND CHAIN', RESTORE_SESSION].map(errorOf),
        );
        hasEnded ||= hasFailed(check);
      }
      return (await isCommitted()) || hasEnded ? endedEarly(error) : error;
    },
  };
}

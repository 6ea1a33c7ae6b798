import { anyHasResult, type Execute, type Framing, type Orm, ormFraming, type Sql } from '@hookonce/sql';
import { quoteText } from './dialect.ts';
import { NOT_OURS } from './functions/record-transaction.ts';
import type { Place } from './place.ts';
import { qualify } from './qualify.ts';
import {
  checkConstraintsAndResetRole,
  endedByFunction,
  isMarkGone,
  recordCall,
  sendingAhead,
} from './record.ts';

/** Postgres reads this cursor at COMMIT, and that fails, since there is no such setting. So nothing commits until we close it. */
const MARK = `DECLARE "${NOT_OURS}" CURSOR WITH HOLD FOR SELECT current_setting('${NOT_OURS}')`;

/** The name is in two halves, since some ORMs put the statement into their error. */
const CHECK_MARK = `DO $$ DECLARE mark refcursor := '${NOT_OURS.replace(' ', " ' || '")}'; BEGIN MOVE FORWARD 0 FROM mark; END $$`;

/**
 * postgres.js 3 prepares its COMMIT. Behind a pooler that statement can be missing, and its retry then rolls back and
 * reports success. So we commit, and leave it an empty transaction to end, in which a late query cannot write.
 */
const OWN_COMMIT = '; COMMIT AND CHAIN; SET TRANSACTION READ ONLY';

/** Version 3 alone gives its rows such a property. This finds it under any ORM that passes them on, as Drizzle does. */
function isFromPostgresJs3(rows: unknown): boolean {
  return Array.isArray(rows) && Object.hasOwn(rows, 'statement');
}

/** `ctx.transaction` in an ORM's own transaction. */
export function inOrm<Transaction>(orm: Orm<Transaction>, place: () => Place): Framing {
  return ormFraming(orm, {
    render: (statement) =>
      `DO $$ BEGIN ${checkConstraintsAndResetRole(place())}; ${withLiterals(statement, place())}; END $$`,

    frame(execute) {
      let commit = '';
      return {
        async open() {
          if (isFromPostgresJs3(await execute(MARK))) commit = OWN_COMMIT;
        },

        // One statement, since Prisma takes no more. The function's role comes back, for a query that it did not await.
        async close(records) {
          const hasResults = anyHasResult(records);
          if (hasResults) await execute(...sendingAhead(records));
          await execute(`DO $$ DECLARE their_role text := current_setting('role'); BEGIN ${checkConstraintsAndResetRole(place())};
            PERFORM ${recordCall(place(), records, hasResults)}, set_config('role', their_role, true); END $$${commit}`);
        },

        async abandon(error, stage) {
          const hasEnded = isMarkGone(error) || (stage === 'working' && (await lacksMark(execute)));
          return hasEnded ? endedByFunction(error) : error;
        },
      };
    },
  });
}

async function lacksMark(execute: Execute): Promise<boolean> {
  return execute(CHECK_MARK).then(() => false, isMarkGone);
}

function withLiterals(statement: Sql, { schema }: Place): string {
  const { text, values } = qualify(statement, schema);
  return text.replace(/\$(\d+)/g, (_mark, position) => quoteText(String(values[position - 1])));
}

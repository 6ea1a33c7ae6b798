import { MINUTE_MS, SetupError } from '@hookonce/core';
import { type Migrator, QUICK_MS, SCHEMA_VERSION, type Server, Sql } from '@hookonce/sql';
import { addedTables } from './additions.ts';
import type { Findings } from './inspect.ts';
import { statementsFrom } from './schema.ts';
import { isError } from './session.ts';

const MIGRATE_MS = 10 * MINUTE_MS;

export function mysqlMigrator(
  withConnection: Server['withConnection'],
  inspect: () => Promise<Findings>,
): Migrator {
  async function lacksTables({ reset }: Findings): Promise<boolean> {
    const reads = Object.keys(addedTables).map((name) => `SELECT 1 FROM ${name} LIMIT 0`);
    try {
      await withConnection(QUICK_MS, (send) => send([...reads, ...reset].map((text) => new Sql(text))));
      return false;
    } catch (error) {
      if (isError('noTable', error)) return true;
      throw error;
    }
  }

  return {
    async inspect(forWork) {
      const found = await inspect();
      const { version } = found;
      const lacksAdditions = forWork && version === SCHEMA_VERSION && (await lacksTables(found));
      return { version, lacksAdditions, lacksIndexes: false };
    },

    async migrate(from) {
      try {
        await withConnection(MIGRATE_MS, (send) => send(statementsFrom(from).map((text) => new Sql(text))));
      } catch (cause) {
        if (!isError('denied', cause)) throw cause;
        const message = 'This user may not create tables. Run `npx hookonce migrate` as one that may.';
        throw Object.assign(new SetupError('invalid_option', message), { cause });
      }
    },
  };
}

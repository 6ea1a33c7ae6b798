import { HookonceError, MINUTE_MS, SetupError } from '@hookonce/core';
import {
  type Migrator,
  QUICK_MS,
  type Row,
  SCHEMA_VERSION,
  type Send,
  type Server,
  Sql,
  type Tables,
} from '@hookonce/sql';
import { addedIndexes, addedTables } from './additions.ts';
import { BEGIN, COMMIT, quoteName } from './dialect.ts';
import { storedFunctions } from './function-names.ts';
import { buildIndexes, selectIndexes } from './indexes.ts';
import { findPlace, type Place } from './place.ts';
import { tablesFrom } from './schema.ts';
import { catchUpSequence, SEQUENCE_BEHIND } from './sequence.ts';

const MIGRATE_MS = 60 * MINUTE_MS;
const NO_TIMEOUTS = new Sql(
  "SELECT set_config('statement_timeout', '0', true), set_config('lock_timeout', '0', true)",
);
const DENIED = '42501';

/** `found` may be called once the tables have been inspected. */
export function postgresMigrator(
  withConnection: Server['withConnection'],
  schema: string | undefined,
): Migrator & { found(): Place } {
  let found: Place;
  /** Once we know where the tables are, we look nowhere else. */
  let pinned = schema;
  return {
    found: () => found,

    inspect: (forWork) =>
      withConnection(QUICK_MS, async (send) => {
        let place = await findPlace(send, pinned);
        // Another call has found the tables meanwhile.
        if (pinned !== undefined && pinned !== place.schema) place = await findPlace(send, pinned);
        if (!place.hasTables) {
          found = place;
          return { version: 0, lacksAdditions: true, lacksIndexes: true };
        }
        pinned = place.schema;
        const tables = await readTables(send, place);
        found = place;
        if (forWork && tables.version === SCHEMA_VERSION) await checkSequence(send, place);
        return tables;
      }),

    async migrate(from) {
      const { schema } = found;
      pinned = schema;
      const role = from === SCHEMA_VERSION ? [unsetRoleIfWeak(schema)] : [];
      try {
        await withConnection(MIGRATE_MS, (send) =>
          send([BEGIN, NO_TIMEOUTS, ...role, new Sql(tablesFrom(from, schema)), COMMIT]),
        );
      } catch (cause) {
        if (Object(cause).code !== DENIED) throw cause;
        const message =
          from === SCHEMA_VERSION
            ? `This role may not create what this release adds to the schema ${schema}. Run \`npx hookonce migrate\` as one that may.`
            : `This role may not create or alter tables in the schema ${schema}. Run \`npx hookonce migrate\` as one that may, or name another with the schema option.`;
        throw Object.assign(new SetupError('invalid_option', message), { cause });
      }
    },

    buildIndexes: (timeoutMs) => buildIndexes(withConnection, found.schema, timeoutMs),
  };
}

const setRole = ({ role }: Place): Sql => new Sql("SELECT set_config('role', $1, true)", [role]);

/** The connection may have been left in a tenant's role. Additions get the same grants whoever creates them. */
const unsetRoleIfWeak = (schema: string): Sql =>
  new Sql("SELECT set_config('role', NULL, true) WHERE NOT has_schema_privilege($1::text, 'CREATE')", [
    schema,
  ]);

async function readTables(send: Send, place: Place): Promise<Tables> {
  const schema = quoteName(place.schema);
  const [, , latest, additions, indexes] = await send([
    BEGIN,
    setRole(place),
    new Sql(`SELECT max(version)::text AS version FROM ${schema}.hookonce_migrations`),
    new Sql(
      `SELECT relname AS name FROM pg_catalog.pg_class WHERE relnamespace = $1::regnamespace AND relname LIKE 'hookonce%'
      UNION ALL SELECT proname FROM pg_catalog.pg_proc WHERE pronamespace = $1::regnamespace AND proname LIKE 'hookonce%'`,
      [schema],
    ),
    selectIndexes(place.schema),
    COMMIT,
  ]);
  const lacks = (wanted: string[], rows: Row[] = []): boolean =>
    wanted.some((name) => !rows.some((row) => row.name === name));
  return {
    version: Number(latest?.[0]?.version),
    lacksAdditions: lacks([...Object.keys(addedTables), ...storedFunctions.keys()], additions),
    lacksIndexes: lacks(Object.keys(addedIndexes), indexes),
  };
}

async function checkSequence(send: Send, place: Place): Promise<void> {
  try {
    await send([BEGIN, setRole(place), catchUpSequence(place.schema), COMMIT]);
  } catch (cause) {
    if (Object(cause).code !== SEQUENCE_BEHIND) throw cause;
    throw new HookonceError(
      'store_unavailable',
      'The id sequence of hookonce_events is behind its rows, as after a move by logical replication, and this role may not change it. Run `npx hookonce migrate` as the owner of the tables.',
      { cause },
    );
  }
}

import { need } from '@hookonce/core';
import {
  type AsyncTransaction,
  checkOptions,
  type Driver,
  framedTransactions,
  hearBrokenLoans,
  type MigrateOption,
  type Orm,
  placeOf,
  type SqlStore,
  sqlStore,
  transactionSlots,
} from '@hookonce/sql';
import { postgresDriver } from './driver.ts';
import { inOrm } from './orm-framing.ts';
import { connectionsOf, type Pool, type PostgresClient, type PostgresPool } from './pool.ts';
import * as postgresJs from './postgres-js.ts';
import { fromPostgresJs } from './postgres-js-transaction.ts';
import { onPool } from './transaction.ts';

export type { PostgresClient, PostgresPool } from './pool.ts';

export type PostgresTransaction<Client = PostgresClient> = AsyncTransaction<Client>;
export type PostgresStore<Client = PostgresClient> = SqlStore<PostgresTransaction<Client>>;

export interface PostgresOptions extends MigrateOption {
  /** Where the tables are. Unless given: the search path's own first schema, where 0.1 put them, or else `hookonce`. */
  schema?: string | undefined;
}

/** The driver's own type of client, where its types are installed. Without them the pool is `any`. */
type ClientOf<Given> = 0 extends 1 & Given
  ? PostgresClient
  : Given extends { begin(mode: string, work: (sql: infer Transaction) => unknown): unknown }
    ? Transaction
    : Given extends {
          connect(): Promise<infer Client extends PostgresClient>;
          connect(callback: never): void;
        }
      ? Client
      : PostgresClient;

/**
 * Keeps events in Postgres, for any number of machines. It takes a pg Pool or a postgres.js client, which stays
 * yours: end it after `receiver.close()`. With `orm`, `ctx.transaction` gives that ORM's own transaction.
 *
 * @example
 * postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL }), { orm: fromDrizzle(db) })
 */
export function postgresStore<
  Given extends PostgresPool | postgresJs.PostgresJs,
  Transaction = ClientOf<Given>,
>(
  given: Given,
  options: PostgresOptions & { orm?: Orm<Transaction> } = {},
): NoInfer<PostgresStore<Transaction>> {
  checkOptions('postgresStore', options, ['migrate', 'schema', 'orm']);
  const { migrate = true, schema, orm } = options;
  need(
    schema === undefined ||
      (typeof schema === 'string' && /^[^\0$?]+$/.test(schema) && Buffer.byteLength(schema) < 64),
    "schema must be a name of up to 63 bytes with no $ or ?, such as 'webhooks'.",
  );
  const isPostgresJs = typeof given === 'function' && 'reserve' in given;
  need(
    isPostgresJs || typeof given !== 'function' || !('begin' in given),
    'hookonce works with postgres.js 3.4 to 4, and this is another version. Install one in that range.',
  );
  return sqlStore(
    isPostgresJs
      ? postgresJsDriver(given as postgresJs.PostgresJs, schema, orm)
      : pgDriver(given as never, schema, orm),
    migrate,
  );
}

function pgDriver<Transaction>(
  pool: Pool,
  schema: string | undefined,
  orm: Orm<Transaction> | undefined,
): Driver {
  need(
    typeof pool?.connect === 'function' && typeof pool.totalCount === 'number',
    'postgresStore needs a pg Pool or a postgres.js client, not a Client or a URL: new pg.Pool({ connectionString }).',
  );
  const { max, connectionString, host, port, database } = pool.options;
  const slots = transactionSlots(pool, max);
  if (orm) hearBrokenLoans(pool);
  return postgresDriver({
    ...connectionsOf(pool),
    schema,
    transactions: (place) => framedTransactions(orm ? inOrm(orm, place) : onPool(pool, place), slots),
    place: placeOf([connectionString, host, port, database]),
  });
}

function postgresJsDriver<Transaction>(
  client: postgresJs.PostgresJs,
  schema: string | undefined,
  orm: Orm<Transaction> | undefined,
): Driver {
  const { max, host, port, database } = client.options as Pool['options'];
  const slots = transactionSlots(client, max);
  return postgresDriver({
    ...postgresJs.connectionsOf(client),
    schema,
    transactions: (place) =>
      framedTransactions(inOrm((orm ?? fromPostgresJs(client)) as Orm<unknown>, place), slots),
    place: placeOf([host, port, database]),
  });
}

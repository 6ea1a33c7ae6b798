import { need } from '@hookonce/core';
import { hearBrokenLoans, type Orm, withTraits } from '@hookonce/sql';
import { refusingStragglers } from './stragglers.ts';
import { hasFeature, needVersion } from './versions.ts';

interface Internals {
  session: {
    prepareQuery(query: { sql: string }, ...rest: unknown[]): { execute(...values: unknown[]): unknown };
  };
  transaction(work: (nested: Internals) => unknown): unknown;
}

/**
 * Makes `ctx.transaction` give the `tx` of `db.transaction`, which also gets `options`.
 *
 * @example
 * postgresStore(pool, { orm: fromDrizzle(db, { isolationLevel: 'serializable' }) })
 */
export function fromDrizzle<Transaction extends { execute(query: never): PromiseLike<unknown> }, Options>(
  db: { transaction(work: (tx: Transaction) => Promise<void>, options?: Options): Promise<unknown> },
  options?: NoInfer<Options>,
): Orm<Transaction> {
  need(typeof db?.transaction === 'function', 'fromDrizzle needs what drizzle() gives.');
  needVersion('Drizzle', hasFeature(db, { added: '$client', always: 'session' }));
  const pool = Object(db).$client;
  if (pool && 'totalCount' in pool) hearBrokenLoans(pool);
  const run = (tx: Transaction, work: (tx: Transaction) => Promise<void>): Promise<void> =>
    refusingStragglers((check) => {
      const [inner, outer] = [tx, db] as unknown as [Internals, Internals];
      need(
        inner.session !== outer.session,
        'Give drizzle() a pool. On a single connection, the transactions of different events would mix.',
      );
      watch(inner, check);
      return work(tx);
    });
  return withTraits<Transaction>(
    {},
    {
      transaction: (work) => db.transaction((tx) => run(tx, work), options),
      // Drizzle takes any object with `getSQL`, and asks what that gives for the finished query.
      execute: (tx, sql, params = []) =>
        tx.execute({ getSQL: () => ({ toQuery: () => ({ sql, params }) }) } as never),
    },
  );
}

/** The session belongs to this transaction alone. On postgres.js, a nested transaction has another. */
function watch(tx: Internals, check: (statement: string) => void): void {
  const { session } = tx;
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, ...rest) => {
    const prepared = prepareQuery(query, ...rest);
    const execute = prepared.execute.bind(prepared);
    prepared.execute = async (...values) => {
      check(query.sql);
      return execute(...values);
    };
    return prepared;
  };
  const nest = tx.transaction.bind(tx);
  tx.transaction = async (work) => {
    check('SAVEPOINT');
    return nest((nested) => {
      if (nested.session !== session) watch(nested, check);
      return work(nested);
    });
  };
}

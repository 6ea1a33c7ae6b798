import { endedByUser, transactionEnded } from '@hookonce/core';
import { intercept, type Orm, TransactionControl, withTraits } from '@hookonce/sql';
import { syntax } from './dialect.ts';
import { isVersion3, type PostgresJs, UNKNOWN_TYPE } from './postgres-js.ts';

interface Scope {
  unsafe(text: string, values: unknown[]): PromiseLike<unknown>;
  typed(value: unknown, type: number): unknown;
}

/** A query is handed to its `handler` when it is first awaited. */
interface Query {
  strings: string[];
  handler(query: Query): void;
  reject(error: unknown): void;
}

/** These may end the transaction, which the user's may not. */
const ownQueries = new WeakSet<object>();

/** postgres.js as its own ORM: `ctx.transaction` gets what `sql.begin` gives. */
export function fromPostgresJs(client: PostgresJs): Orm<Scope> {
  return withTraits<Scope>(
    {},
    {
      transaction: (work) => (isVersion3(client) ? beginVersion3(client, work) : client.begin('', work)),
      execute(scope, text, values) {
        const query = scope.unsafe(
          text,
          values.map((value) => scope.typed(value, UNKNOWN_TYPE)),
        );
        ownQueries.add(query);
        return query;
      },
    },
  );
}

/**
 * Version 3 sends a query whenever it is given one. After the transaction it would land in whatever the connection
 * is doing by then, and on a connection that has closed it ends the process.
 */
function beginVersion3(client: PostgresJs, work: (scope: Scope) => Promise<void>): Promise<unknown> {
  const control = new TransactionControl(syntax);
  let isOpen = true;
  let isConnected = true;

  const watchQuery = (query: Query): void => {
    const { handler } = query;
    query.handler = () => {
      if (!isOpen) query.reject(transactionEnded());
      else if (!ownQueries.has(query) && control.controls(query.strings.join(' ')))
        query.reject(endedByUser());
      else handler(query);
    };
  };
  const watch = (scope: Scope): Scope =>
    intercept(
      scope,
      (method, values) => {
        if (method !== 'savepoint') return;
        if (!isOpen) throw transactionEnded();
        const nested = values.at(-1);
        if (typeof nested === 'function')
          values[values.length - 1] = (inner: Scope) =>
            settle(
              () => nested(watch(inner)),
              () => isOpen,
            );
      },
      (_method, result) => {
        if (result instanceof Promise && 'handler' in result) watchQuery(result as unknown as Query);
        return result;
      },
    );

  const run = (scope: Scope): Promise<unknown> =>
    settle(
      () =>
        work(watch(scope)).finally(() => {
          isOpen = false;
        }),
      () => isConnected,
    );
  return client.begin('', run).finally(() => {
    isOpen = isConnected = false;
  });
}

/** postgres.js sends a COMMIT or a ROLLBACK once this settles, so it never does unless that `maySend`. */
function settle(work: () => unknown, maySend: () => boolean): Promise<unknown> {
  const outcome = (async () => {
    const result = work();
    return Array.isArray(result) ? Promise.all(result) : result;
  })();
  // A lost connection fails its query a moment before it fails the transaction.
  const moment = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  return outcome.then(undefined, moment).then(() => (maySend() ? outcome : new Promise(() => {})));
}

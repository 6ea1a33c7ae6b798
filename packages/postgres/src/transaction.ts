import { anyHasResult, type Framing, poolFraming, type TransactionControl } from '@hookonce/sql';
import { syntax } from './dialect.ts';
import { runOn } from './pipeline.ts';
import type { Place } from './place.ts';
import { borrow, type Client, type Pool } from './pool.ts';
import {
  checkConstraintsAndResetRole,
  endedByFunction,
  isMarkGone,
  recordCall,
  sendingAhead,
} from './record.ts';

/** The mark is a setting and no query, so that the function can still set the isolation level. */
const BEGIN = 'BEGIN; SET LOCAL hookonce.open = on';

/** Without it, a query that waits for a lock goes on waiting after we have closed its connection. */
const NOTICE_CLOSING = "SET LOCAL client_connection_check_interval = '1s'";
const INVALID_SETTING = '22023';

/** `ctx.transaction` on a client of the pg pool. */
export function onPool(pool: Pool, place: () => Place): Framing {
  let begin = `${BEGIN}; ${NOTICE_CLOSING}`;
  return poolFraming({
    syntax,
    lend,
    borrow: () => borrow(pool),
    begin: (client) =>
      runOn(client, begin).catch((error) => {
        if (error?.code !== INVALID_SETTING) throw error;
        // Postgres on Windows cannot check its connections.
        begin = BEGIN;
        return client.query(`ROLLBACK; ${BEGIN}`);
      }),
    async commit(client, records) {
      const hasResults = anyHasResult(records);
      if (hasResults) await client.query(...sendingAhead(records));
      await runOn(
        client,
        `${checkConstraintsAndResetRole(place())}; SELECT ${recordCall(place(), records, hasResults)}; COMMIT`,
      );
    },
    async rollBack(client, error) {
      await client.query('ROLLBACK');
      return isMarkGone(error) ? endedByFunction(error) : error;
    },
  });
}

type Callback = (error: unknown) => void;

/** With `submit` it is an instance of a query class, such as pg's Query or pg-cursor, which has `handleError` too. */
interface QueryObject {
  text?: string;
  callback?: Callback;
  submit?: unknown;
  handleError?: Callback;
}

type QueryArguments = [query: string | QueryObject, ...rest: unknown[]];

function lend(client: Client, control: TransactionControl): Client {
  const send = client.query.bind(client) as (...values: QueryArguments) => unknown;
  const query = (...values: QueryArguments): unknown => {
    const given: QueryObject = typeof values[0] === 'string' ? { text: values[0] } : (values[0] ?? {});
    const callback = [given.callback, ...values].findLast((value) => typeof value === 'function') as
      | Callback
      | undefined;
    try {
      control.assertOpen();
      const instead = control.translate(given.text ?? '');
      if (instead && given.submit) throw control.refuse('it cannot be ended by a query object');
      return instead ? send(instead.join('; '), callback) : send(...values);
    } catch (error) {
      // Only a caller who expects a promise gets one: any other would leave it unhandled, which ends the process.
      if (!callback && !given.submit) return Promise.reject(error);
      queueMicrotask(() => (callback ? callback(error) : given.handleError?.(error)));
      return given.submit ? given : undefined;
    }
  };
  // Query builders release the client that they were given when they are done with it.
  const replaced: Record<PropertyKey, unknown> = { query, release: () => {}, end: async () => {} };
  return new Proxy(client, {
    get: (target, name) => (Object.hasOwn(replaced, name) ? replaced[name] : Reflect.get(target, name)),
  });
}

import { type Lender, type Loan, lenderOf, loanOf, type Row, withDeadlines } from '@hookonce/sql';
import type { Connections } from './driver.ts';
import { sendOn } from './pipeline.ts';

/** The part of pg's client that works without its types. With `@types/pg` you get pg's own `PoolClient`. */
export interface PostgresClient {
  query<Result = Row>(
    query: string | { text: string; values?: unknown[]; name?: string },
    values?: readonly unknown[],
  ): Promise<{ rows: Result[]; rowCount: number | null }>;
}

/** A `pg` Pool. */
export interface PostgresPool {
  connect(): Promise<unknown>;
  readonly totalCount: number;
}

export interface Client extends PostgresClient, NodeJS.EventEmitter {
  release(destroy: boolean): void;
}

export interface Pool extends NodeJS.EventEmitter {
  connect(): Promise<Client>;
  readonly totalCount: number;
  readonly idleCount: number;
  readonly waitingCount: number;
  readonly ending: boolean;
  options: {
    max: number;
    connectionString?: string;
    host?: string;
    port?: number;
    database?: string;
  };
}

/** Without it, a connection to a silent server would keep its place in the pool for ever. */
const CONNECT_MS = 30_000;

// A broken connection fails the query that uses it. Its 'error' event, unheard, would end the process.
function ignore(): void {}

/** pg reads these options only from the pool, so they are set for the length of one synchronous call. */
function withOption<Result>({ options }: Pool, name: string, value: unknown, call: () => Result): Result {
  const given = options as Record<string, unknown>;
  if (given[name]) return call();
  const before = Object.getOwnPropertyDescriptor(given, name);
  given[name] = value;
  try {
    return call();
  } finally {
    if (before) given[name] = before.value;
    else delete given[name];
  }
}

async function take(pool: Pool): Promise<Loan<Client>> {
  if (!pool.listeners('error').includes(ignore)) pool.on('error', ignore);
  const client = await (pool.idleCount > pool.waitingCount
    ? pool.connect()
    : withOption(pool, 'connectionTimeoutMillis', CONNECT_MS, () => pool.connect()));
  let isBroken = false;
  const onError = (): void => {
    isBroken = true;
  };
  client.on('error', onError);
  const giveBack = (destroy: boolean): void => {
    client.off('error', onError);
    // Polling never lets this connection idle out, so it alone would keep the process alive for ever.
    withOption(pool, 'allowExitOnIdle', true, () => client.release(destroy));
  };
  // A pool that is ending waits for every connection, the kept one too.
  return loanOf(client, giveBack, () => !isBroken && !pool.ending);
}

function lenderFor(pool: Pool): Lender<Client> {
  return lenderOf(pool, pool.options.max, () => take(pool));
}

/** A client for `ctx.transaction`. */
export function borrow(pool: Pool): Promise<Loan<Client>> {
  return lenderFor(pool).forTransaction();
}

export function connectionsOf(pool: Pool): Connections {
  const lender = lenderFor(pool);
  const withClient = withDeadlines('Postgres', () => lender.forStore());
  return {
    withConnection: (timeoutMs, work) => withClient(timeoutMs, (client) => work(sendOn(client))),
    keepConnection: (handlers) => lender.keep(handlers),
  };
}

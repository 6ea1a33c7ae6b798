import { need } from '@hookonce/core';
import { type Loan, lenderOf, loanOf, type Row, type Send, Sql, withDeadlines } from '@hookonce/sql';
import type { Connections } from './driver.ts';

/** A postgres.js client, of version 3.4 or 4. */
export interface PostgresJs {
  reserve(): Promise<unknown>;
  // biome-ignore lint/suspicious/noExplicitAny: it must fit the client's own type of transaction
  begin(mode: string, work: (sql: any) => unknown): Promise<unknown>;
  readonly options: { max: number };
}

interface Options {
  max: number;
  fetch_types: boolean;
  transform: { column: { from?: ((name: string) => string) | undefined } };
}

type Rename = Options['transform']['column']['from'];
type RawRows = (Buffer | null)[][] & { columns?: { name: string }[] | null };

interface Query extends Promise<unknown> {
  raw(): Promise<RawRows>;
  cancel(): unknown;
}

interface Reserved {
  unsafe(text: string, values?: unknown[], options?: object): Query;
  typed(value: unknown, type: number): unknown;
  release(): void;
  /** Only in version 4. */
  batch(queries: []): Promise<unknown>;
}

/** Postgres works out the type of such a parameter, and the app has no serializer for it. */
export const UNKNOWN_TYPE = 705;
const READ_ONLY = '25006';
const ASK_AGAIN_MS = { first: 200, most: 3200 };

function ignore(): void {}

export function isVersion3(client: PostgresJs): boolean {
  return !('batch' in client);
}

export function connectionsOf(client: PostgresJs): Connections {
  const { max, fetch_types, transform } = client.options as unknown as Options;
  need(
    fetch_types || !isVersion3(client),
    'With fetch_types: false, postgres.js 3 never lends a connection. Leave that option out, or upgrade to postgres.js 4.',
  );
  const lender = lenderOf(client, max, async () =>
    isVersion3(client)
      ? lendVersion3(await reserveVersion3(client), transform.column.from)
      : lend((await client.reserve()) as Reserved, transform.column.from),
  );
  return {
    withConnection: withDeadlines('Postgres', () => lender.forStore()),
    keepConnection: (handlers) => lender.keep(handlers),
  };
}

/** A reserved connection, and what we know of its state. postgres.js tells us none of it. */
class Session {
  inTransaction = false;
  /** It leads to a server that has become a standby. */
  isReadOnly = false;
  /** Statements that have no answer yet. */
  unanswered = 0;
  readonly #reserved: Reserved;
  readonly #rename: Rename;

  constructor(reserved: Reserved, rename: Rename) {
    this.#reserved = reserved;
    this.#rename = rename;
  }

  send(statements: Sql[]): Promise<Row[][]> {
    return Promise.all(statements.map((statement) => this.#run(statement)));
  }

  async #run(given: Sql): Promise<Row[]> {
    // Statements go on after one has failed, so a COMMIT may have rolled back. A ROLLBACK would then print a warning.
    const statement = given.text === 'ROLLBACK' && !this.inTransaction ? new Sql('SELECT') : given;
    if (/^(BEGIN|COMMIT|ROLLBACK)\b/.test(given.text)) this.inTransaction = given.text.startsWith('BEGIN');
    this.unanswered++;
    try {
      return toRows(await query(this.#reserved, statement), statement, this.#rename);
    } catch (error) {
      this.isReadOnly ||= Object(error).code === READ_ONLY;
      throw error;
    } finally {
      this.unanswered--;
    }
  }
}

/** Version 4 has no call that closes one connection, but it closes one that is released in a transaction. */
function lend(reserved: Reserved, rename: Rename): Loan<Send> {
  const session = new Session(reserved, rename);
  const close = (): void => {
    const last = reserved.unsafe(session.isReadOnly && !session.inTransaction ? 'BEGIN' : 'SELECT');
    last.catch(ignore).finally(() => {
      clearTimeout(timer);
      reserved.release();
    });
    // Cancelling a query that is in line closes the connection if the server stays silent. We never cancel our own:
    // a commit that waits for its standby would become visible, and a retry would get a 200 for an unsafe event.
    const timer = setTimeout(() => Promise.resolve(last.cancel()).catch(ignore), 100);
  };
  const giveBack = (): void => (session.unanswered > 0 || session.isReadOnly ? close() : reserved.release());
  // An empty batch sends nothing, and fails on a connection that has closed.
  const isUsable = (): Promise<boolean> =>
    reserved.batch([]).then(
      () => true,
      () => false,
    );
  return loanOf((statements) => session.send(statements), giveBack, isUsable);
}

/** When any connection closes, version 3 forgets the oldest request that is waiting. So we ask until it answers. */
function reserveVersion3(client: PostgresJs): Promise<Reserved> {
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout;
    let isSettled = false;
    const settle = (): void => {
      isSettled = true;
      clearTimeout(timer);
    };
    const ask = (waitMs: number): void => {
      timer = setTimeout(ask, waitMs, Math.min(2 * waitMs, ASK_AGAIN_MS.most));
      timer.unref();
      (client.reserve() as Promise<Reserved>)
        .then((reserved) => (isSettled ? reserved.release() : resolve(reserved)), reject)
        .finally(settle);
    };
    ask(ASK_AGAIN_MS.first);
  });
}

/**
 * Version 3 puts a released connection back whatever its state, and ends the process if a query is sent on one that
 * has closed. It has no public way to close one, or to hear that it has closed, so we do as its own `begin` does.
 */
function lendVersion3(reserved: Reserved, rename: Rename): Loan<Send> {
  const session = new Session(reserved, rename);
  let connection: { terminate(): void; onclose: (() => void) | null } | undefined;
  let isOurs = true;
  const lose = (): void => {
    isOurs = false;
  };
  const onexecute = (found: NonNullable<typeof connection>): true => {
    connection = found;
    if (isOurs) found.onclose = lose;
    return true;
  };
  // It shares the first round trip.
  reserved.unsafe('SELECT', [], { onexecute }).catch(lose);
  let hasFailed = false;

  const send: Send = async (statements) => {
    if (!isOurs) throw new Error('The connection has closed.');
    hasFailed = false;
    return session.send(statements).catch((error) => {
      hasFailed = true;
      if (Object(error).severity !== 'ERROR') lose();
      throw error;
    });
  };
  const finish = (shouldClose: boolean): void => {
    if (!isOurs) return;
    lose();
    if (shouldClose) connection?.terminate();
    else reserved.release();
  };
  const giveBack = (): void => {
    if (!hasFailed && (session.unanswered > 0 || !session.inTransaction)) finish(session.unanswered > 0);
    // Its answer comes after those of the statements that are left.
    else send([new Sql('ROLLBACK')]).then(() => finish(session.isReadOnly), ignore);
  };
  return loanOf(send, giveBack, () => isOurs);
}

/** It is sent at once, behind any others, since no type has to be looked up first. */
function query(reserved: Reserved, { text, values }: Sql): Promise<RawRows> {
  const parameters = values.map((value) =>
    reserved.typed(Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : value, UNKNOWN_TYPE),
  );
  const pending = reserved.unsafe(text, parameters).raw();
  // Version 3 would still ask for the types, which costs each statement two round trips.
  Object.defineProperty(pending, 'describeFirst', { get: () => false, set: () => {} });
  return pending.then();
}

/** Raw values, so that the app's types play no part. Its transform has renamed the columns, which is undone here. */
function toRows(raw: RawRows, { text }: Sql, rename: Rename): Row[] {
  const words = rename && raw.length > 0 ? (text.match(/\b[a-z]\w*/g) ?? []) : [];
  const names = raw.columns?.map(({ name }) => words.find((word) => rename?.(word) === name) ?? name) ?? [];
  return Array.from(raw, (values) =>
    Object.fromEntries(names.map((name, index) => [name, values[index]?.toString() ?? null])),
  );
}

import {
  type Brackets,
  type Driver,
  type InBrackets,
  lockWaitWithin,
  overSocket,
  type Row,
  type Send,
  type Server,
  Sql,
} from '@hookonce/sql';
import { BEGIN, COMMIT, dialect } from './dialect.ts';
import { type CallFunction, guardedWrites } from './functions/index.ts';
import { postgresMigrator } from './migrator.ts';
import type { Place } from './place.ts';
import { qualify } from './qualify.ts';

const ENDS = { commit: [COMMIT], rollBack: [new Sql('ROLLBACK')] };
/** Postgres commits a message that opens no transaction before it answers. */
const BARE: Brackets = { begin: [], commit: [], rollBack: [] };

const LIMIT_LOCK_WAITS = "SELECT set_config('lock_timeout', ?, true)";
// The idle timeout frees our locks if this process freezes halfway.
const WRITE_SETTINGS = `${LIMIT_LOCK_WAITS}, set_config('idle_in_transaction_session_timeout', '4s', true),
  set_config('synchronous_commit', ?, true), current_setting('default_transaction_isolation') AS isolation`;

const WAITING_COMMITS = new Sql(`
  SELECT 1 AS found FROM pg_catalog.pg_stat_activity WHERE wait_event = 'SyncRep' AND datname = current_database()
    AND query_start < clock_timestamp() - interval '1 second' LIMIT 1`);

const MAX_CACHED_TEXTS = 500;

/** What the store needs of pg or postgres.js. */
export interface Connections {
  withConnection: Server['withConnection'];
  keepConnection(handlers: number): () => void;
}

export interface DriverOptions extends Connections {
  schema: string | undefined;
  /** `place` may be called once the tables have been found. */
  transactions(place: () => Place): Driver['transactions'];
  place: string;
}

/** It keeps nothing in a session, so it works behind transaction pooling. */
export function postgresDriver({
  withConnection,
  keepConnection,
  schema,
  transactions,
  place,
}: DriverOptions): Driver & { call: CallFunction } {
  const { found, ...migrator } = postgresMigrator(limitingLockWaits(withConnection), schema);
  const qualified = qualifier(found);
  const server: Server = {
    withConnection: (timeoutMs, work) =>
      withConnection(timeoutMs, (send) => {
        const sendQualified: Send = (statements) => send(statements.map(qualified));
        sendQualified.isIdle = send.isIdle;
        return work(sendQualified);
      }),
    aroundRead(lockWaitMs, send) {
      const limit = new Sql(LIMIT_LOCK_WAITS, [lockWaitMs]);
      return send.isIdle?.() ? { ...BARE, begin: [limit] } : { begin: [BEGIN, limit], ...ENDS };
    },
    aroundWrite(lockWaitMs) {
      const settings = new Sql(WRITE_SETTINGS, [lockWaitMs, found().synchronousCommit]);
      return { begin: [BEGIN, settings], ...ENDS };
    },
    hasWaitingCommits: async (send) => (await send([WAITING_COMMITS])).flat().length > 0,
    isConflict: (error) => ['40P01', '40001'].includes(Object(error).code),
    isLockTimeout: (error) => Object(error).code === '55P03',
  };
  const { read, transact, write } = overSocket(server);
  const call = callsOn(server, write);

  return {
    ...migrator,
    dialect,
    keepConnection,
    place: `${place} ${schema}`,
    transactions: transactions(found),
    read,
    transact,
    call,
    guarded: guardedWrites(call),
  };
}

/** For the migrator, which frames its own transactions, and looks at the tables again after each failure. */
function limitingLockWaits(withConnection: Server['withConnection']): Server['withConnection'] {
  return (timeoutMs, work) =>
    withConnection(timeoutMs, (send) =>
      work(async (statements) => {
        if (!statements[0]?.text.startsWith('BEGIN')) return send(statements);
        const limit = new Sql(`SET LOCAL lock_timeout = ${lockWaitWithin(timeoutMs)}`);
        return (await send(statements.toSpliced(1, 0, limit))).toSpliced(1, 1);
      }),
    );
}

/** A call goes bare where that is the same as a transaction of our own: on an idle connection, at read committed. */
function callsOn(server: Server, write: InBrackets): CallFunction {
  /** As the last bracketed call found it. Our functions fail a session that differs with a conflict, and the retry is bracketed. */
  let isReadCommitted = false;
  return (statement, timeoutMs) =>
    write(
      timeoutMs,
      (send, isRetry) =>
        isReadCommitted && !isRetry && send.isIdle?.() ? BARE : server.aroundWrite(lockWaitWithin(timeoutMs)),
      async (send, brackets) => {
        const rows = await send([...brackets.begin, statement, ...brackets.commit]);
        if (brackets !== BARE) isReadCommitted = rows[1]?.[0]?.isolation === 'read committed';
        // The app gave the connection back with a BEGIN still on its way.
        else if (!send.isIdle?.()) await send([COMMIT]);
        return rows[brackets.begin.length] as Row[];
      },
    );
}

/** `qualify` with a memory. A batch travels as arrays, so the same few texts come again and again. */
function qualifier(found: () => Place): (statement: Sql) => Sql {
  const texts = new Map<string, string>();
  let schema: string;
  return (statement) => {
    if (schema !== found().schema || texts.size > MAX_CACHED_TEXTS) texts.clear();
    schema = found().schema;
    let text = texts.get(statement.text);
    if (text === undefined) {
      text = qualify(statement, schema).text;
      texts.set(statement.text, text);
    }
    return new Sql(text, statement.values);
  };
}

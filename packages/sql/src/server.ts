import { HookonceError, limits } from '@hookonce/core';
import { NoAnswer } from './pool.ts';
import type { Commit, Program, Query, Row, Sql } from './sql.ts';

/** Just inside the batcher's own deadline, so that the log names the cause. */
export const QUICK_MS: number = limits.silenceMs - 200;
const MAX_RETRIES = 5;

/** How the store's own statements reach a database. */
export interface Statements {
  read(queries: Query[], timeoutMs: number): Promise<Row[][]>;
  /**
   * Runs a program in one durable transaction, in which each statement sees the latest commits. A server waits
   * `lockWaitMs` for each lock, or else a little under `timeoutMs`, and then this rejects with `LockTimeout`.
   */
  transact<Result>(
    program: () => Program<Commit<Result>>,
    timeoutMs: number,
    lockWaitMs?: number,
  ): Promise<Result>;
}

/** The server gave up waiting for a lock. Nothing was written, and the connection is back in its pool. */
export class LockTimeout extends HookonceError {
  constructor(cause: unknown) {
    super(
      'store_unavailable',
      "The store failed: another session holds a lock on hookonce's tables. Look for a long transaction or a migration.",
      { cause },
    );
  }
}

export interface Send {
  /** Runs statements in order on one connection, in one round trip where it can, and gives the rows of each. */
  (statements: Sql[]): Promise<Row[][]>;
  /**
   * Whether the server last said that no transaction is open. Only a connection that runs the statements of one
   * message as one transaction has this.
   */
  isIdle?: (() => boolean) | undefined;
}

/** The statements that go around our own. */
export interface Brackets {
  begin: Sql[];
  commit: Sql[];
  /** Leaves the connection as it came, after a deadlock or a lock timeout. */
  rollBack: Sql[];
}

/** A pool of connections to a database server. */
export interface Server {
  /** Lends a connection. If `work` rejects or takes too long, its open transaction must be rolled back. */
  withConnection<Result>(timeoutMs: number, work: (send: Send) => Promise<Result>): Promise<Result>;
  /** Both bound each wait for a lock, since a session goes on waiting after its socket has closed. */
  aroundRead(lockWaitMs: number, send: Send): Brackets;
  aroundWrite(lockWaitMs: number): Brackets;
  /** Whether a commit has been waiting on the server for over a second. */
  hasWaitingCommits(send: Send): Promise<boolean>;
  /** A deadlock or a serialization failure, which the next try may not meet. */
  isConflict(error: unknown): boolean;
  isLockTimeout(error: unknown): boolean;
}

/** Short enough that the server's answer comes before our own deadline. */
export function lockWaitWithin(timeoutMs: number): number {
  return Math.ceil(timeoutMs * 0.9);
}

/** Runs `work` on a connection, and again after a conflict. */
export type InBrackets = <Result>(
  timeoutMs: number,
  bracketsFor: (send: Send, isRetry: boolean) => Brackets,
  work: (send: Send, brackets: Brackets) => Promise<Result>,
) => Promise<Result>;

/** A driver's `read` and `transact`, for a database that is reached over a socket. Other writes can build on `write`. */
export function overSocket(server: Server): Statements & { write: InBrackets } {
  const read = inBrackets(server, server.withConnection);
  const write = inBrackets(server, unlessCommitsWait(server));
  return {
    write,
    read: (queries, timeoutMs) =>
      read(
        timeoutMs,
        (send) => server.aroundRead(lockWaitWithin(timeoutMs), send),
        (send, { begin, commit }) => sendQueries(send, queries, begin, commit),
      ),
    transact: (program, timeoutMs, lockWaitMs = lockWaitWithin(timeoutMs)) =>
      write(
        timeoutMs,
        () => server.aroundWrite(lockWaitMs),
        (send, brackets) => runProgram(send, brackets, program()),
      ),
  };
}

/** An error that is returned, and not thrown, leaves its connection in the pool. */
type Outcome<Result> = { result: Result } | { error: unknown };

type WithConnection = <Result>(
  timeoutMs: number,
  work: (send: Send) => Promise<Outcome<Result>>,
) => Promise<Outcome<Result>>;

function inBrackets(server: Server, withConnection: WithConnection): InBrackets {
  return async <Result>(
    timeoutMs: number,
    bracketsFor: Parameters<InBrackets>[1],
    work: (send: Send, brackets: Brackets) => Promise<Result>,
  ) => {
    for (let retries = 0; ; retries++) {
      const outcome = await withConnection<Result>(timeoutMs, async (send) => {
        const brackets = bracketsFor(send, retries > 0);
        try {
          return { result: await work(send, brackets) };
        } catch (error) {
          if (!server.isLockTimeout(error) && !server.isConflict(error)) throw error;
          if (brackets.rollBack.length > 0) await send(brackets.rollBack);
          return { error };
        }
      });
      if ('result' in outcome) return outcome.result;
      if (server.isLockTimeout(outcome.error)) throw new LockTimeout(outcome.error);
      if (!server.isConflict(outcome.error) || retries === MAX_RETRIES) throw outcome.error;
    }
  };
}

/**
 * A commit that waits for its standby keeps its session after its socket has closed, so further writes would fill the
 * server. Cancelling it would make the event visible before it is safe. So once a write has had no answer, each asks
 * first whether commits are waiting.
 */
function unlessCommitsWait({ withConnection, hasWaitingCommits }: Server): WithConnection {
  let mustAsk = false;
  async function commitsWait(send: Send): Promise<boolean> {
    let areWaiting = false;
    try {
      areWaiting = await hasWaitingCommits(send);
      return areWaiting;
    } finally {
      // Also after a failure, or a user who may not ask could never write again.
      mustAsk = areWaiting;
    }
  }
  const refusal = (): HookonceError =>
    new HookonceError(
      'store_unavailable',
      'The store failed: commits are waiting on the server, most likely for a synchronous standby that is down. hookonce writes again once they have ended.',
    );
  return (timeoutMs, work) =>
    withConnection(timeoutMs, (send) =>
      mustAsk
        ? commitsWait(send).then((areWaiting) => (areWaiting ? { error: refusal() } : work(send)))
        : work(send),
    ).catch((error) => {
      mustAsk ||= error instanceof NoAnswer;
      throw error;
    });
}

async function runProgram<Result>(
  send: Send,
  { begin, commit }: Brackets,
  program: Program<Commit<Result>>,
): Promise<Result> {
  let before = begin;
  let step = program.next();
  while (!step.done) {
    const queries = step.value;
    const rows = await sendQueries(send, queries, before, []);
    if (queries.flat().length > 0) before = [];
    step = program.next(rows);
  }
  await send([...before, ...step.value.writes.flat(), ...commit]);
  return step.value.result;
}

/** Nothing is sent when the queries have no statements. */
async function sendQueries(send: Send, queries: Query[], before: Sql[], after: Sql[]): Promise<Row[][]> {
  const statements = queries.flat();
  const rows =
    statements.length > 0 ? (await send([...before, ...statements, ...after])).slice(before.length) : [];
  return queries.map((query) =>
    Array.isArray(query) ? rows.splice(0, query.length).flat() : (rows.shift() as Row[]),
  );
}

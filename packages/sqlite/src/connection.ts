import { setTimeout as sleep } from 'node:timers/promises';
import { type Query, type Row, Sql, type Value } from '@hookonce/sql';
import { isBusy, type SqliteDatabase, type SqliteStatement } from './database.ts';

const MAX_STATEMENTS = 200;

/** Gives its row with the new `id`, if it was inserted. RETURNING would make it half as dear again. */
export class Insertion extends Sql {
  readonly row: Row;

  constructor(text: string, values: Value[], row: Row) {
    super(text, values);
    this.row = row;
  }
}

/** One open database. Its methods are synchronous, so no transaction ever spans a turn of the event loop. */
export class Connection {
  readonly database: SqliteDatabase;
  readonly #statements = new Map<string, { statement: SqliteStatement; givesRows: boolean }>();
  #isDurable = false;

  constructor(database: SqliteDatabase) {
    this.database = database;
  }

  query(query: Query): Row[] {
    return Array.isArray(query) ? query.flatMap((statement) => this.run(statement)) : this.run(query);
  }

  run(query: Sql): Row[] {
    const { text, values } = query;
    let prepared = this.#statements.get(text);
    if (!prepared) {
      if (this.#statements.size >= MAX_STATEMENTS) this.#statements.clear();
      prepared = { statement: this.database.prepare(text), givesRows: /^\s*SELECT/.test(text) };
      this.#statements.set(text, prepared);
    }
    if (prepared.givesRows) return prepared.statement.all(...values) as Row[];
    const { changes, lastInsertRowid } = prepared.statement.run(...values);
    return query instanceof Insertion && changes ? [{ id: lastInsertRowid, ...query.row }] : [];
  }

  /** Throws a busy error, before `work` is called, when the write lock is taken. */
  transact<Result>(work: () => Result): Result {
    this.#withoutWaiting(() => {
      if (!this.#isDurable) this.database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      this.#isDurable = true;
      this.database.exec('BEGIN IMMEDIATE');
    });
    try {
      const result = work();
      this.database.exec('COMMIT');
      return result;
    } catch (error) {
      try {
        this.database.exec('ROLLBACK');
      } catch {
        // SQLite has rolled back by itself, as it does when the disk is full.
      }
      throw error;
    }
  }

  /** SQLite's own wait for a lock would stop the event loop, and every other route with it. */
  #withoutWaiting(work: () => void): void {
    const { timeout } = this.database.prepare('PRAGMA busy_timeout').get() as Row;
    this.database.exec('PRAGMA busy_timeout = 0');
    try {
      work();
    } finally {
      this.database.exec(`PRAGMA busy_timeout = ${Number(timeout)}`);
    }
  }
}

/** Calls `attempt` until it is not busy. `mayRepeat` is asked after each busy error. */
export async function untilFree<Result>(
  timeoutMs: number,
  attempt: () => Result,
  mayRepeat: () => boolean = () => true,
): Promise<Result> {
  const startedAt = performance.now();
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const waited = performance.now() - startedAt;
      if (!isBusy(error) || waited > timeoutMs - 100 || !mayRepeat()) throw error;
      await sleep(1 + Math.min(waited / 20, 25));
    }
  }
}

import type { Query, Sql, Value } from './sql.ts';

/** Text is printable ASCII. The database fills in `now` and `session`, so rows give no value for them. */
export type ColumnType = 'int' | 'text' | 'bytes' | 'now' | 'session';

export interface Table {
  name: string;
  /** The columns that an insert writes. */
  columns: Record<string, ColumnType>;
  /** The unique key. */
  key: string[];
}

/** A missing value is NULL. */
export type NewRow = Record<string, Value | undefined>;

/** What to do with a row whose key is taken. With neither list, it is skipped. */
export interface OnConflict {
  replace?: string[];
  add?: string[];
  /** Gives the `id` and the key of each row that was inserted, unless the database `lacksReturning`. */
  givesIds?: boolean;
}

/** How the databases' SQL differs. Tables and columns have the same names in all of them. */
export interface Dialect {
  /** The database's clock in Unix milliseconds. */
  now: Sql;
  /** Ends a SELECT. `share` only keeps claims and ends away from the row, where the database can do that. */
  lock: Record<'wait' | 'skip' | 'share', Sql>;
  /** A statement waits for each locked row that it looks at, whether or not the row matches. */
  locksWhatItScans?: boolean;
  /** It has no index on some of a table's rows, so an index for a rare case would slow every write. */
  lacksPartialIndexes?: boolean;
  /** An insert cannot say which rows were new. */
  lacksReturning?: boolean;
  oneOf(column: string, values: string[] | number[]): Sql;
  /** There is at least one row. */
  insert(table: Table, rows: NewRow[], onConflict?: OnConflict): Query;
  /** Runs a SELECT once for each row, of which there is at least one, and gives all their rows. */
  forEach<Column extends string>(
    columns: Record<Column, 'int' | 'text'>,
    rows: Record<NoInfer<Column>, Value>[],
    select: (row: Record<Column, Value | Sql>) => Sql,
  ): Query;
  /** Selects a column of bytes in the form that `toBuffer` reads. */
  bytes(column: string): Sql;
  toBuffer(value: unknown): Buffer;
  contains(column: string, bytes: Buffer): Sql;
  /** For a server that cannot be told to wait less than a second: the same, but failing at once at a locked row. */
  withoutWaiting?: Dialect;
  /**
   * For a database in this process, whose transactions hold all of it and so need no row to lock an order key. Selects
   * each `order_key` among these that has a pending event.
   */
  keysWithLines?(keys: string[]): Sql;
  /** With `locksWhatItScans`: one statement that looks at no other row. */
  deleteByIds?(table: string, column: string, ids: number[]): Sql;
  /** Replaces the recursive query that finds each lane's first `due_at`, for lanes between two bounds. */
  lanesBetween?(after: string, before: string): Sql;
}

/** For the databases that have ON CONFLICT. */
export function onConflictClause({ key }: Table, onConflict: OnConflict | undefined): string {
  if (!onConflict) return '';
  const { replace = [], add = [] } = onConflict;
  const changes = [
    ...replace.map((column) => `${column} = excluded.${column}`),
    ...add.map((column) => `${column} = known.${column} + excluded.${column}`),
  ];
  const action = changes.length > 0 ? `UPDATE SET ${changes.join(', ')}` : 'NOTHING';
  return ` ON CONFLICT (${key.join(', ')}) DO ${action}`;
}

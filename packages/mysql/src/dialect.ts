import {
  type ColumnType,
  type Dialect,
  join,
  type OnConflict,
  Sql,
  type Syntax,
  sql,
  type Table,
  type Value,
} from '@hookonce/sql';

/** Statements are sent in messages of about this size at most, unless a single row is larger. */
export const MESSAGE_BYTES: number = 3 * 1024 * 1024;

// Not UNIX_TIMESTAMP(NOW(3)), which goes through the session's zone and is an hour off when its clocks go back.
const NOW = "(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000)";
const FILLED: Partial<Record<ColumnType, Sql>> = { now: new Sql(NOW), session: new Sql('CONNECTION_ID()') };

/** Not INSERT IGNORE, which would turn every other error into a warning too. */
function onDuplicateKey({ key }: Table, onConflict: OnConflict | undefined): string {
  if (!onConflict) return '';
  const changes = [
    ...(onConflict.replace ?? []).map((column) => `${column} = VALUES(${column})`),
    ...(onConflict.add ?? []).map((column) => `${column} = ${column} + VALUES(${column})`),
  ];
  return ` ON DUPLICATE KEY UPDATE ${changes.join(', ') || `${key[0]} = ${key[0]}`}`;
}

export const dialect: Dialect = {
  now: new Sql(NOW),
  lock: {
    wait: new Sql('FOR UPDATE'),
    skip: new Sql('FOR UPDATE SKIP LOCKED'),
    // It also reads the latest commit, where a plain SELECT would see the lease as of the user's snapshot.
    share: new Sql('LOCK IN SHARE MODE'),
  },
  locksWhatItScans: true,
  lacksPartialIndexes: true,
  lacksReturning: true,
  oneOf: (column, values) =>
    values.length === 0 ? new Sql('false') : new Sql(`${column} IN (${values.map(() => '?')})`, values),
  insert(table, rows, onConflict) {
    const columns = Object.entries(table.columns);
    const given = columns.flatMap(([name, type]) => (FILLED[type] ? [] : name));
    const tuple = `(${columns.map(([, type]) => FILLED[type]?.text ?? '?')})`;
    const tuples = rows.map(
      (row) =>
        new Sql(
          tuple,
          given.map((name) => row[name] ?? null),
        ),
    );
    const head = new Sql(`INSERT INTO ${table.name} (${Object.keys(table.columns)})`);
    const tail = new Sql(onDuplicateKey(table, onConflict));
    return splitBySize(tuples).map((some) => sql`${head} VALUES ${join(some, ',')}${tail}`);
  },
  // As the inner side of a join, the table is reached by its key alone.
  deleteByIds: (table, column, ids) =>
    new Sql(`DELETE ${table} FROM JSON_TABLE('[${[...new Set(ids)].sort((a, b) => a - b)}]', '$[*]' COLUMNS (chosen bigint PATH '$')) AS given
      STRAIGHT_JOIN ${table} FORCE INDEX (PRIMARY) ON ${column} = chosen`),
  // They all travel in one message, and each is one index seek.
  forEach: (_columns, rows, select) => rows.map(select),
  bytes: (column) => new Sql(column),
  toBuffer: (value) => value as Buffer,
  contains: (column, bytes) => new Sql(`INSTR(${column}, ?) > 0`, [bytes]),
  // A recursive query stops after 1,000 lanes. Grouped like this, the server hops from lane to lane by itself.
  lanesBetween: (after, before) => sql`
    SELECT lane, min(due_at) AS due_at FROM hookonce_work FORCE INDEX (by_lane)
    WHERE blocked = 0 AND lane > ${after} AND lane < ${before} GROUP BY blocked, lane`,
};

dialect.withoutWaiting = {
  ...dialect,
  lock: { ...dialect.lock, wait: new Sql('FOR UPDATE NOWAIT') },
  // An INSERT has no NOWAIT, so a read tries its keys first. That also meets a row that is not yet committed.
  insert(table, rows, onConflict) {
    const tries = (onConflict && !onConflict.add ? rows : []).map((row) => {
      const key = table.key.map((column) => sql`${new Sql(column)} = ${row[column] ?? null}`);
      return sql`SET @hookonce_found = (SELECT 1 FROM ${new Sql(table.name)} WHERE ${join(key, ' AND ')} FOR UPDATE NOWAIT)`;
    });
    return [tries, dialect.insert(table, rows, onConflict)].flat();
  },
};

export const syntax: Syntax = {
  // The server runs what is in a comment that starts with /*! or /*M!, so only that start is skipped.
  opaque:
    /('[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|`[^`]*`)|(?:#|--(?=\s))[^\n]*|\/\*M?!\d*|\/\*/gs,
  nestsComments: false,
  implicitCommit:
    /^(alter|create(?!( or replace)? temporary table)|drop(?! temporary| prepare)|rename|truncate|grant|revoke|lock|unlock|analyze( local| no_write_to_binlog)? tables?|check|optimize|repair|flush|reset|cache index|load index|install|uninstall|xa|set password|set .*\bautocommit(?= ?:?=))\b/,
};

/** Text and bytes are written in digits, which read the same in every character set and `sql_mode`. */
function literal(value: Value): string {
  if (typeof value === 'string') return `x'${Buffer.from(value).toString('hex')}'`;
  return Buffer.isBuffer(value) ? `FROM_BASE64('${value.toString('base64')}')` : String(value);
}

/** Writes a statement's values into its text, and `prefix` before each of our tables. */
export function render({ text, values }: Sql, prefix = ''): string {
  let position = 0;
  return text.replace(/\?|(?<![\w@])(?=hookonce_)/g, (mark) =>
    mark === '?' ? literal(values[position++] as Value) : prefix,
  );
}

/** How long that many bytes are once they are rendered. */
export function renderedBytes(bytes: number): number {
  return Math.ceil(bytes / 3) * 4;
}

function renderedSize({ text, values }: Sql): number {
  const sizeOf = (value: Value): number =>
    Buffer.isBuffer(value) ? renderedBytes(value.length) : typeof value === 'string' ? 2 * value.length : 0;
  return values.reduce((sum: number, value) => sum + sizeOf(value) + 16, text.length);
}

/** Keeps the order. A part that is too large by itself stands alone. */
export function splitBySize(parts: Sql[]): Sql[][] {
  const groups: Sql[][] = [];
  let room = 0;
  for (const part of parts) {
    const size = renderedSize(part);
    if (size > room) {
      groups.push([]);
      room = MESSAGE_BYTES;
    }
    groups.at(-1)?.push(part);
    room -= size;
  }
  return groups;
}

export function quoteName(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

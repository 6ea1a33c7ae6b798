import {
  type ColumnType,
  type Dialect,
  join,
  type NewRow,
  onConflictClause,
  Sql,
  type Syntax,
  sql,
} from '@hookonce/sql';

// A batch goes as one array for each column, so a statement's text and plan do not grow with its rows.

export const BEGIN: Sql = new Sql('BEGIN ISOLATION LEVEL READ COMMITTED');
export const COMMIT: Sql = new Sql('COMMIT');
export const NOW = "(date_part('epoch', statement_timestamp()) * 1000)::bigint";
const FILLED: Partial<Record<ColumnType, string>> = { now: NOW, session: 'pg_backend_pid()' };

/** For numbers and printable ASCII, JSON and Postgres's array syntax differ only in their brackets. */
export function array(values: unknown[], type: ColumnType = 'text'): Sql {
  return new Sql(`?::${type === 'text' ? 'text' : 'bigint'}[]`, [`{${JSON.stringify(values).slice(1, -1)}}`]);
}

/** Gives a column's arrays, and the expression that reads one row's value from them. */
function columnOf(name: string, type: ColumnType, rows: NewRow[]): { arrays: [string, Sql][]; value: Sql } {
  const filled = FILLED[type];
  if (filled) return { arrays: [], value: new Sql(filled) };
  const values = rows.map((row) => row[name]);
  if (values.every((value) => value === undefined)) return { arrays: [], value: new Sql('NULL') };
  if (type !== 'bytes') return { arrays: [[name, array(values, type)]], value: new Sql(name) };
  const { bytes, starts, lengths } = concat(values as Buffer[]);
  return {
    arrays: [
      [`${name}_start`, array(starts, 'int')],
      [`${name}_length`, array(lengths, 'int')],
    ],
    value: new Sql(`substr(?::bytea, ${name}_start::int, ${name}_length::int)`, [bytes]),
  };
}

/** Drivers send an array of bytes as hex text, but one long value as it is. `substr` cuts that apart again. */
export function concat(buffers: Buffer[]): { bytes: Buffer; starts: number[]; lengths: number[] } {
  const lengths = buffers.map(({ length }) => length);
  let end = 1;
  const starts = lengths.map((length) => {
    end += length;
    return end - length;
  });
  return { bytes: Buffer.concat(buffers), starts, lengths };
}

function unnest(arrays: [name: string, values: Sql][]): Sql {
  return sql`unnest(${join(
    arrays.map(([, values]) => values),
    ', ',
  )}) AS given (${new Sql(arrays.map(([name]) => name).join(', '))})`;
}

export const dialect: Dialect = {
  now: new Sql(NOW),
  lock: {
    wait: new Sql('FOR UPDATE'),
    skip: new Sql('FOR UPDATE SKIP LOCKED'),
    share: new Sql('FOR KEY SHARE'),
  },
  oneOf(column, values) {
    if (values.length === 0) return new Sql('false');
    return sql`${new Sql(column)} = ANY (${array(values, typeof values[0] === 'string' ? 'text' : 'int')})`;
  },
  insert(table, rows, onConflict) {
    const columns = Object.entries(table.columns).map(([name, type]) => columnOf(name, type, rows));
    const head = new Sql(`INSERT INTO ${table.name} AS known (${Object.keys(table.columns).join(', ')})`);
    const values = join(
      columns.map(({ value }) => value),
      ', ',
    );
    const returning = onConflict?.givesIds ? ` RETURNING id, ${table.key.join(', ')}` : '';
    const tail = new Sql(onConflictClause(table, onConflict) + returning);
    return sql`${head} SELECT ${values} FROM ${unnest(columns.flatMap(({ arrays }) => arrays))}${tail}`;
  },
  forEach(columns, rows, select) {
    const names = Object.keys(columns) as (keyof typeof columns)[];
    const given = unnest(
      names.map((name) => [
        name,
        array(
          rows.map((row) => row[name]),
          columns[name],
        ),
      ]),
    );
    const references = Object.fromEntries(names.map((name) => [name, new Sql(`given.${name}`)]));
    return sql`SELECT found.* FROM ${given}, LATERAL (${select(references as never)}) AS found`;
  },
  // Text, so that it reads the same whatever the app's type parsers and `bytea_output`.
  bytes: (column) => new Sql(`encode(${column}, 'base64')`),
  toBuffer: (value) => Buffer.from(String(value), 'base64'),
  contains: (column, bytes) => new Sql(`position(?::bytea IN ${column}) > 0`, [bytes]),
};

export const syntax: Syntax = {
  // An E'…' text keeps its backslash escapes when it goes on in quotes on a later line.
  opaque:
    /((?<![\w$])[eE]'[^'\\]*(?:(?:\\.|'(?:\s|--[^\n\r]*[\n\r])*')[^'\\]*)*'|'[^']*'|"[^"]*"|(?<![\w$])(\$(?:[a-zA-Z_\x80-\uffff][\w\x80-\uffff]*)?\$).*?\2)|--[^\n\r]*|\/\*/gs,
  nestsComments: true,
};

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteText(text: string): string {
  return `E'${text.replace(/['\\]/g, '\\$&')}'`;
}

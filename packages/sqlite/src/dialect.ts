import { type ColumnType, type Dialect, onConflictClause, Sql, type Syntax } from '@hookonce/sql';
import { Insertion } from './connection.ts';

// Statements run in this process, so one for each row costs little, and each text is prepared only once.

const NOW = "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)";
const FILLED: Partial<Record<ColumnType, string>> = { now: NOW, session: '1' };
/** A transaction holds the whole database. */
const NO_LOCK = new Sql('');

export const dialect: Dialect = {
  now: new Sql(NOW),
  lock: { wait: NO_LOCK, skip: NO_LOCK, share: NO_LOCK },
  oneOf: (column, values) =>
    new Sql(`${column} IN (SELECT value FROM json_each(?))`, [JSON.stringify(values)]),
  insert(table, rows, onConflict) {
    const columns = Object.entries(table.columns);
    const given = columns.flatMap(([name, type]) => (FILLED[type] ? [] : name));
    const marks = columns.map(([, type]) => FILLED[type] ?? '?').join(', ');
    const text = `INSERT INTO ${table.name} AS known (${Object.keys(table.columns).join(', ')}) VALUES (${marks})${onConflictClause(table, onConflict)}`;
    return rows.map((row) => {
      const values = given.map((name) => row[name] ?? null);
      return onConflict?.givesIds ? new Insertion(text, values, row) : new Sql(text, values);
    });
  },
  forEach: (_columns, rows, select) => rows.map(select),
  keysWithLines: (keys) =>
    new Sql(
      'SELECT value AS order_key FROM json_each(?) WHERE EXISTS (SELECT 1 FROM hookonce_work WHERE order_key = value AND token IS NULL)',
      [JSON.stringify(keys)],
    ),
  bytes: (column) => new Sql(column),
  toBuffer(value) {
    const bytes = value as Uint8Array;
    return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  },
  contains: (column, bytes) => new Sql(`instr(${column}, ?) > 0`, [bytes]),
};

export const syntax: Syntax = {
  opaque: /('[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\])|--[^\n]*|\/\*/g,
  nestsComments: false,
};

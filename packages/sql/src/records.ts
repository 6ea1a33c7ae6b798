import type { Dialect } from './dialect.ts';
import { join, type Sql, sql, type Value } from './sql.ts';
import type { TransactionRecord } from './types.ts';

/**
 * It fails if a lease was lost or a step is recorded already, and so takes the user's writes with it. Postgres has
 * this as a stored function.
 */
export function insertRecords(
  { now, lock }: Dialect,
  records: TransactionRecord[],
  bytesOf = ({ bytes }: TransactionRecord, _index: number): Value | Sql => bytes,
): Sql {
  const rows = records.map((record, index) => {
    const { lease, key } = record;
    // The lock keeps the event from being claimed or ended until this commits. Claims and ends skip locked rows.
    const eventId = sql`SELECT event_id FROM hookonce_work WHERE event_id = ${lease.id} AND token = ${lease.token} ${lock.share}`;
    return sql`((${eventId}), ${key}, ${now}, ${bytesOf(record, index)})`;
  });
  return sql`INSERT INTO hookonce_steps (event_id, step_key, finished_at, record) VALUES ${join(rows, ', ')}`;
}

/** A result must travel as a parameter, since tracing tools and logs show the text of each statement. */
export function anyHasResult(records: TransactionRecord[]): boolean {
  return records.some(({ bytes }) => bytes.includes('"result":'));
}

/** The records in base64, with commas between them. */
export function listOf(records: TransactionRecord[]): string {
  return records.map(({ bytes }) => bytes.toString('base64')).join();
}

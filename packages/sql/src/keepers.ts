import { DAY_MS, rules, type Status } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { type Tracked, toTracked, WORK_COLUMNS } from './rows.ts';
import { type Query, type Row, type Sql, sql } from './sql.ts';
import { deleteBySubject, insert, replacing, waits } from './tables.ts';

// An event that is not due is out of its order key's line, unless it is the key's keeper: a failing event under strict
// order, or the first of a batch that waits for a quiet time. A key has one at most, and it changes under the key's lock.

/** For one that is left behind, as when 0.2 finishes its event. */
const KEEP_MS = 90 * DAY_MS;

interface Keeper {
  event: Tracked;
  reason: 'strict' | 'quiet';
}

const subjectOf = (orderKey: string): string => orderKey.replace(' ', ' key ');

/** The keepers of one transaction's order keys. */
export class Keepers {
  /** The ids of those that have lost their place to a lower version. */
  readonly displaced: number[] = [];
  readonly #dialect: Dialect;
  readonly #keepers = new Map<string, Keeper>();
  readonly #changed = new Set<string>();
  readonly #withNews = new Set<string>();

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  select(orderKeys: string[]): Sql {
    return sql`
      SELECT subject, record, ${WORK_COLUMNS} FROM hookonce_waits JOIN hookonce_work USING (event_id)
      WHERE ${this.#dialect.oneOf('subject', orderKeys.map(subjectOf))}`;
  }

  /** Gives those that are waiting, by their keys. */
  read(rows: Row[]): [orderKey: string, event: Tracked][] {
    return rows.flatMap((row) => {
      const [orderKey, event] = [String(row.order_key), toTracked(row)];
      if (subjectOf(orderKey) !== String(row.subject)) return [];
      this.#keepers.set(orderKey, { event, reason: String(row.record) as Keeper['reason'] });
      return event.status?.lease ? [] : [[orderKey, event]];
    });
  }

  /** Not even a lower version may pass it. */
  strictAt(orderKey: string): Tracked | undefined {
    const keeper = this.#keepers.get(orderKey);
    return keeper?.reason === 'strict' ? keeper.event : undefined;
  }

  /** Whether the event waits for a quiet time and another has arrived, which may have filled its batch. */
  hasNews(orderKey: string, event: Tracked | undefined): boolean {
    return this.#withNews.has(orderKey) && this.#keepers.get(orderKey)?.event.id === event?.id;
  }

  /** Call this with the new status of any event of the key, before it is set. */
  note(orderKey: string, event: Tracked, status: Status): void {
    const keeper = this.#keepers.get(orderKey);
    if (!keeper) return;
    if (keeper.event.id !== event.id) {
      if (keeper.reason === 'quiet' && !event.status) this.#withNews.add(orderKey);
      return;
    }
    keeper.event = event;
    if (rules.isUnfinished(status) && !(status.lease && keeper.reason === 'quiet')) return;
    this.#keepers.delete(orderKey);
    this.#changed.add(orderKey);
  }

  set(orderKey: string, event: Tracked, reason: Keeper['reason']): void {
    const before = this.#keepers.get(orderKey);
    if (before?.event.id === event.id && (before.reason === 'strict' || reason === 'quiet')) return;
    if (before && before.event.id !== event.id) this.displaced.push(before.event.id);
    this.#keepers.set(orderKey, { event, reason });
    this.#changed.add(orderKey);
  }

  writes(): Query[] {
    if (this.#changed.size === 0) return [];
    const changed = [...this.#changed];
    const rows = changed.flatMap((orderKey) => {
      const { event, reason } = this.#keepers.get(orderKey) ?? {};
      if (!event?.status) return [];
      return {
        subject: subjectOf(orderKey),
        ends_at: event.status.stateAt + KEEP_MS,
        event_id: event.id,
        record: reason,
      };
    });
    const gone = changed.filter((orderKey) => !this.#keepers.has(orderKey)).map(subjectOf);
    return [insert(this.#dialect, waits, rows, replacing(waits)), deleteBySubject(this.#dialect, gone)];
  }
}

import { type DueLane, groupBy, MINUTE_MS, type Order, rules, type Status } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { Keepers } from './keepers.ts';
import { block, comesBefore, selectWaiting, unblock } from './lines.ts';
import { orderKeyOf, type Tracked, toTracked, WORK_COLUMNS } from './rows.ts';
import { ask, type Program, type Query, type Row, Sql, sortedBy, sql } from './sql.ts';
import { insert, lockingByKey, orderKeys, replacing } from './tables.ts';

// An event that has to wait for its order key is `blocked`, which keeps a long line out of the claims' way.
// Whoever leaves a key with no running event unblocks the lowest version. Both happen under the key's lock.

// No index can give the lowest version among the events that are due, so each transaction reads them all. When many
// come due together, as after a backoff, it blocks them there and then, and the next one need not read them again.
const MANY_DUE = 16;

interface Key {
  name: string;
  highest: string;
  usedAt: number;
  isRaised: boolean;
  isLocked: boolean;
  holder: Tracked | undefined;
  /** The lowest version that is blocked, due or keeping its place. */
  next: Tracked | undefined;
  /** The ids of the events that are due and not blocked, less those that this transaction changes. */
  due: Set<number>;
}

type KeyQueries = Record<'created' | 'highest' | 'holders' | 'lined' | 'waiting' | 'keepers', Query>;
type KeyRows = Record<keyof KeyQueries, Row[]>;

interface Reading {
  except?: number[];
  /** Tokens. */
  ending?: string[];
  ifTaken?: 'wait' | 'skip';
}

/** A lane that has work, since an order key has come free. */
export interface Freed extends DueLane {
  name: string;
  orderKey: string;
}

/** The order keys that one transaction touches. */
export class OrderKeys {
  readonly #dialect: Dialect;
  readonly #keys = new Map<string, Key>();
  /** Events that gave up their lease unfinished. They raise their key's version only if they recorded a step. */
  readonly #released = new Map<number, [Key, Order]>();
  readonly #keepers: Keepers;
  readonly #readsKeepers: boolean;
  #except: number[] = [];

  constructor(dialect: Dialect, readsKeepers: boolean) {
    this.#dialect = dialect;
    this.#keepers = new Keepers(dialect);
    this.#readsKeepers = readsKeepers;
  }

  add(name: string, order: Order | undefined): void {
    if (order)
      this.#keys.set(orderKeyOf(name, order), {
        name,
        highest: '',
        usedAt: 0,
        isRaised: false,
        isLocked: this.#dialect.keysWithLines !== undefined,
        holder: undefined,
        next: undefined,
        due: new Set(),
      });
  }

  /**
   * Locks the keys and reads their lines. Give the rows to `readOrLockAgain`. It leaves out the events `except`, and the
   * holders of the leases `ending`.
   */
  queries({ except = [], ending = [], ifTaken = 'wait' }: Reading = {}): KeyQueries {
    const dialect = this.#dialect;
    this.#except = except;
    if (this.#keys.size === 0)
      return { created: [], highest: [], holders: [], lined: [], waiting: [], keepers: [] };
    const keys = [...this.#keys.keys()];
    const others = ending.length > 0 ? sql`AND NOT (${dialect.oneOf('token', ending)})` : new Sql('');
    const highest = lockingByKey(
      dialect,
      'order_key',
      keys,
      (some) =>
        sql`SELECT order_key, highest, used_at FROM hookonce_order_keys WHERE ${some} ORDER BY order_key ${dialect.lock[ifTaken]}`,
    );
    const holders = sql`SELECT ${WORK_COLUMNS} FROM hookonce_work WHERE ${dialect.oneOf('order_key', keys)} AND token IS NOT NULL ${others}`;
    // Where a second look costs no round trip, the first only finds the few keys that have a line.
    if (dialect.keysWithLines)
      return { created: [], highest, holders, lined: dialect.keysWithLines(keys), waiting: [], keepers: [] };
    const rows = sortedBy(this.#keys, ([key]) => key).map(([key, { name }]) => ({
      order_key: key,
      name,
      highest: '',
    }));
    return {
      created: dialect.insert(orderKeys, rows, {}),
      highest,
      holders,
      lined: [],
      ...this.#selectLines(keys),
    };
  }

  /** A key can be pruned between its insert and its lock. */
  *readOrLockAgain(rows: KeyRows): Program<void> {
    if (!(yield* this.#read(rows))) yield* this.lock();
  }

  *lock(except: number[] = []): Program<void> {
    while (!(yield* this.#read(yield* ask(this.queries({ except })))));
  }

  /** For a claim, which holds work rows and so must not wait for a key. It forgets the keys that are taken. */
  *lockIfFree(): Program<void> {
    yield* this.#read(yield* ask(this.queries({ ifTaken: 'skip' })));
    for (const [name, { isLocked }] of this.#keys) if (!isLocked) this.#keys.delete(name);
  }

  has(name: string, order: Order): boolean {
    return this.#keyOf(name, order) !== undefined;
  }

  holderOf(name: string, order: Order): Tracked | undefined {
    return this.#keyOf(name, order)?.holder;
  }

  /** As the event sees it. */
  stateFor({ id, name }: Tracked, order: Order): rules.KeyState {
    const { highest, holder, next } = this.#keyOf(name, order) as Key;
    const owner = holder ?? this.#keepers.strictAt(orderKeyOf(name, order));
    const isOwner = owner?.id === id;
    const lowestWaiting = isOwner || next?.id === id ? undefined : next?.status?.order?.version;
    return { highest, isHeld: owner !== undefined && !isOwner, lowestWaiting };
  }

  /** Call this with an event's new status, before it is set. */
  note(event: Tracked, status: Status, now: number): void {
    const { id, name, status: before } = event;
    const left = before?.order && this.#keyOf(name, before.order);
    const order = status.order ?? before?.order;
    const key = order && this.#keyOf(name, order);
    if (left) {
      left.due.delete(id);
      if (left.holder?.id === id) left.holder = undefined;
      if (left.next?.id === id) left.next = undefined;
    }
    if (!order || !key) return;
    this.#keepers.note(orderKeyOf(name, order), event, status);
    if (before?.lease && status.state === 'done') this.#raise(key, order);
    else if (before?.lease && !status.lease && left === key) this.#released.set(id, [key, order]);
    if (status.lease && !status.follows) key.holder = event;
    if (status.state === 'pending' && status.stateAt <= now) lineUp(key, event, order);
  }

  /** Call this once the event's status is set. It is not due, and later versions must wait for it all the same. */
  keepPlace(event: Tracked, reason: 'strict' | 'quiet'): void {
    const order = event.status?.order as Order;
    this.#keepers.set(orderKeyOf(event.name, order), event, reason);
    lineUp(this.#keyOf(event.name, order), event);
  }

  /** Call this after leases have ended and before any begins, which must know whether it is stale. */
  *raiseForSteps(): Program<void> {
    if (this.#released.size === 0) return;
    const { stepped } = yield* ask({
      stepped: sql`SELECT DISTINCT event_id FROM hookonce_steps WHERE ${this.#dialect.oneOf('event_id', [...this.#released.keys()])}`,
    });
    for (const { event_id } of stepped)
      this.#raise(...(this.#released.get(Number(event_id)) as [Key, Order]));
    this.#released.clear();
  }

  /** The writes, which go after those of the events, and the lanes of the events that they unblock. */
  finish(now: number): { writes: Query[]; due: Freed[] } {
    const dialect = this.#dialect;
    // `used_at` is indexed, so each change to it leaves an index entry, and an old snapshot keeps them all. While more
    // events wait, once a minute is enough: the last of them sets it.
    const raised = groupBy(
      [...this.#keys].filter(([, { isRaised }]) => isRaised),
      ([, { holder, next, usedAt }]) => Boolean(holder ?? next) && now - usedAt < MINUTE_MS,
    );
    const raise = [...raised].map(([keepsTime, keys]) =>
      insert(
        dialect,
        orderKeys,
        keys.map(([order_key, { name, highest }]) => ({ order_key, name, highest })),
        keepsTime ? { replace: ['highest'] } : replacing(orderKeys),
      ),
    );
    const freed = [...this.#keys].flatMap(([orderKey, { holder, next }]) => {
      const first = this.#keepers.strictAt(orderKey) ?? next;
      const isFreed = first?.status?.blocked || this.#keepers.hasNews(orderKey, first);
      return first && isFreed && !holder ? { ...first, orderKey } : [];
    });
    return {
      writes: [
        ...raise,
        unblock(
          dialect,
          freed.map(({ id }) => id),
          now,
        ),
        block(dialect, [...this.#crowds(), ...this.#keepers.displaced]),
        ...this.#keepers.writes(),
      ],
      due: freed.map(({ name, lane, orderKey }) => ({ name, lane, orderKey, dueAt: now })),
    };
  }

  #selectLines(keys: string[]): Pick<KeyQueries, 'waiting' | 'keepers'> {
    return {
      waiting: selectWaiting(this.#dialect, keys, this.#except),
      keepers: this.#readsKeepers ? this.#keepers.select(keys) : [],
    };
  }

  /** False when a key was not locked. */
  *#read(rows: KeyRows): Program<boolean> {
    const { highest, holders, lined } = rows;
    const { waiting, keepers } =
      lined.length > 0
        ? yield* ask(this.#selectLines(lined.map(({ order_key }) => String(order_key))))
        : rows;
    const keyOf = (row: Row): Key => this.#keys.get(String(row.order_key)) as Key;
    for (const row of highest)
      Object.assign(keyOf(row), {
        highest: String(row.highest),
        usedAt: Number(row.used_at),
        isLocked: true,
      });
    for (const row of holders) keyOf(row).holder = toTracked(row);
    for (const [key, line] of groupBy(waiting, keyOf)) {
      key.next = toTracked(line.reduce((first, row) => (comesBefore(row, first) ? row : first)));
      key.due = new Set(line.flatMap(({ blocked, event_id }) => (Number(blocked) ? [] : Number(event_id))));
    }
    for (const [orderKey, keeper] of this.#keepers.read(keepers)) lineUp(this.#keys.get(orderKey), keeper);
    return [...this.#keys.values()].every(({ isLocked }) => isLocked);
  }

  /** The ids of the events that have come due in a crowd, less each key's first. */
  #crowds(): number[] {
    return [...this.#keys].flatMap(([orderKey, { due, holder, next }]) => {
      // With neither a holder nor a next event, nothing would unblock them again.
      if (due.size <= MANY_DUE || !(holder || next)) return [];
      const first = this.#keepers.strictAt(orderKey) ?? next;
      return [...due].filter((id) => id !== first?.id);
    });
  }

  #keyOf(name: string, order: Order): Key | undefined {
    return this.#keys.get(orderKeyOf(name, order));
  }

  #raise(key: Key, order: Order): void {
    key.highest = rules.highestAfter(key.highest, order, true);
    key.isRaised = true;
  }
}

/** Makes the event its key's next, if it comes before the one that is. Ties go in order of arrival. */
function lineUp(
  key: Key | undefined,
  event: Tracked,
  { version }: Order = event.status?.order as Order,
): void {
  if (!key) return;
  const lowest = key.next?.status?.order?.version;
  if (
    !key.next ||
    lowest === undefined ||
    version < lowest ||
    (version === lowest && event.id <= key.next.id)
  )
    key.next = event;
}

import { types } from 'node:util';
import { causeOf } from '../cause.ts';
import { need } from '../errors.ts';
import { matchesType } from '../matches-type.ts';
import type { Scan, StoredEvent } from '../store/inbox-store.ts';
import { type Meta, storable, tenantPrefix, typePrefix } from '../store/record.ts';
import { parseTime } from '../time.ts';
import { needlesOf } from './search.ts';
import { type EventState, eventStates, type InboxAction, type InboxFilter } from './types.ts';

const TEXT_KEYS = ['type', 'tenant', 'group', 'error', 'cause', 'search'] as const;
const KEYS: readonly string[] = ['state', 'key', 'since', 'until', ...TEXT_KEYS];
const MAX_TEXT_LENGTH = 2000;

/** A checked filter: what the store can narrow by, and the exact test. */
export interface Query {
  states: readonly EventState[];
  scan: Omit<Scan, 'states' | 'after' | 'window' | 'limit'>;
  /** The keys that have a value. */
  given: string[];
  /** `matches` leaves this to `findText`. */
  search: string | undefined;
  matches(event: StoredEvent, meta: Meta): boolean;
}

/** A key that was silently ignored would widen a list, or a bulk action. */
export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  need(typeof given === 'object' && given !== null && !Array.isArray(given), `${what} must be an object.`);
  for (const key of Object.keys(given)) {
    need(known.includes(key), `${what} has no key named ${key}. It takes ${known.join(', ') || 'none'}.`);
  }
}

/** A customer's id that failed to load must not turn a call about one customer into a call about all. */
export function checkDefined(given: InboxFilter, keys: readonly string[]): void {
  for (const key of keys) {
    need(
      !(key in given) || given[key as keyof InboxFilter] !== undefined,
      `${key} is undefined, which would match every event. The call needs a filter or scope that gives it a value, or that leaves the key out.`,
    );
  }
}

export function checkType(type: string): void {
  need(!type.replace(/(^|\.)\*$/, '').includes('*'), "type must be a type, or a family such as 'invoice.*'.");
}

export function toQuery(filter: InboxFilter, action?: InboxAction): Query {
  checkKeys('The filter', filter, KEYS);
  // Only a retry can be taken back.
  checkDefined(filter, action === undefined || action === 'retry' ? ['tenant', 'group', 'key'] : KEYS);
  const { state, type, tenant, group, error, cause, search } = filter;
  need(state === undefined || eventStates.includes(state), `state must be one of ${eventStates.join(', ')}.`);
  for (const key of TEXT_KEYS) {
    const value = filter[key];
    const isText =
      typeof value === 'string' && value.length <= MAX_TEXT_LENGTH && (value !== '' || key === 'type');
    need(value === undefined || isText, `${key} must be text of 1 to ${MAX_TEXT_LENGTH} characters.`);
  }
  need(['undefined', 'string', 'number'].includes(typeof filter.key), 'key must be a string or a number.');
  const orderKey = filter.key === undefined ? undefined : storable(String(filter.key));
  checkType(type ?? '');
  const family = type?.endsWith('*') ? type.slice(0, -1) : undefined;
  const isPlainType = type !== undefined && family === undefined && storable(type) === type;
  return {
    states: state ? [state] : eventStates,
    search,
    given: Object.keys(filter).filter((key) => filter[key as keyof InboxFilter] !== undefined),
    scan: {
      receivedSince: toTime('since', filter.since),
      receivedUntil: toTime('until', filter.until),
      type: isPlainType ? type : undefined,
      typePrefix: type === undefined || isPlainType ? undefined : typePrefix(family ?? type),
      keyPrefix: tenant && tenantPrefix(tenant),
      group: group && storable(group),
      orderKey,
      hasError: error !== undefined || cause !== undefined,
      needles: search === undefined ? undefined : needlesOf(search),
    },
    matches(event, meta) {
      const lastError: string = (error ?? cause) && event.error ? JSON.parse(event.error) : '';
      return (
        (type === undefined || matchesType(type, meta.type)) &&
        (orderKey === undefined || event.orderKey?.split(' ').at(-1) === orderKey) &&
        (error === undefined || lastError.includes(error)) &&
        (cause === undefined || causeOf(lastError) === cause)
      );
    },
  };
}

function toTime(key: string, given: InboxFilter['since']): number | undefined {
  if (given === undefined) return undefined;
  const isIso = typeof given === 'string' && /^\d{4}-\d\d-\d\d/.test(given);
  const ms = isIso ? parseTime(given) : types.isDate(given) ? given.getTime() : given;
  need(
    typeof ms === 'number' && Math.abs(ms) < 2 ** 53,
    `${key} must be a Date, Unix milliseconds or ISO 8601.`,
  );
  return Math.ceil(ms);
}

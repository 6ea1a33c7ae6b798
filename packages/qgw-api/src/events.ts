import { type CatchUpPass, type CatchUpSource, DAY_MS, matchesType } from '@hookonce/core';
import { toDate } from '@hookonce/verify';
import type { QgwApi } from './client.ts';
import { check, type Query } from './request.ts';
import type { PageReader } from './types.ts';

export interface QgwEventsOptions<Page> {
  /** The subscription's own `events`: names, families (`recipient.*`) or `*`. The guide has no call that reads them. */
  events: readonly string[];
  readPage: PageReader<Page, unknown>;
  /** The first page's query. The guide names no filter by time, so without one each pass lists all 30 days. */
  query?: (times: { since: Date; until: Date }) => Query;
}

/**
 * The events that QGW would have sent to one subscription, for the `catchUp` option.
 *
 * @example
 * catchUp: qgwEvents(api, { events: ['envelope.*'], readPage })
 */
export function qgwEvents<Page>(api: QgwApi, options: QgwEventsOptions<Page>): CatchUpSource {
  const { events, readPage, query } = options ?? {};
  check(typeof api?.events === 'function', 'qgwEvents needs the client that qgwApi gives.');
  check(
    Array.isArray(events) && events.length > 0 && events.every((name) => /^([^*]+|([^*]+\.)?\*)$/.test(name)),
    "qgwEvents needs { events }, the subscription's list, such as ['envelope.*'].",
  );
  check(
    typeof readPage === 'function',
    'qgwEvents needs { readPage }, a function from a page to { items, next }.',
  );
  const isSubscribed = (type: string): boolean => events.some((name) => matchesType(name, type));

  async function* source({
    since,
    until,
    signal,
    handles = () => true,
    skip,
  }: CatchUpPass): AsyncGenerator<unknown, void> {
    // The guide gives no order, so the list is read to its end.
    for await (const item of api.events(readPage, query?.({ since, until }))) {
      signal.throwIfAborted();
      const { id, event, type = event, createdAt, test } = Object(item);
      check(typeof type === 'string', 'the items that readPage gives must be events, each with its type.');
      // A test delivery is for one subscription, which may be another.
      if (!handles(type) || !isSubscribed(type) || test === true) continue;
      const time = toDate(createdAt);
      if (!time) skip?.(`QGW lists ${id} with no createdAt, so it may be from before catch-up began.`);
      else if (time >= since && time <= until) yield item;
    }
  }
  return Object.assign(source, { keepsMs: 30 * DAY_MS });
}

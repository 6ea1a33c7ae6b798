import { setTimeout as sleep } from 'node:timers/promises';
import { checkMs, need } from '../errors.ts';
import { checkDefined, checkKeys } from './filter.ts';
import type { Inbox, InboxEvent, InboxFilter, WaitOptions } from './types.ts';

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 250;

/** It asks again and again, since the event may be done on any instance. With a `key`, each time is one index seek. */
export async function waitFor(
  inbox: Pick<Inbox, 'list' | 'get'>,
  filter: InboxFilter,
  options: WaitOptions,
): Promise<InboxEvent | undefined> {
  checkKeys('The second argument', options, ['timeoutMs', 'signal']);
  const { timeoutMs = 10_000, signal } = options;
  checkMs('timeoutMs', timeoutMs);
  need(signal === undefined || signal instanceof AbortSignal, 'signal must be an AbortSignal.');
  const keys = Object.keys(Object(filter)).filter((key) => key !== 'state');
  // Anybody's event would pass for the one that is awaited.
  need(keys.length > 0, 'waitFor needs a filter, such as { key }.');
  checkDefined(filter, keys);
  need(
    [undefined, 'done'].includes(filter.state),
    'waitFor waits for an event that is done, so it takes no other state.',
  );

  const until = performance.now() + timeoutMs;
  const left = (): number => Math.max(0, until - performance.now());
  for (let pauseMs = FIRST_PAUSE_MS; !signal?.aborted; pauseMs = Math.min(1.5 * pauseMs, LONGEST_PAUSE_MS)) {
    const askedAt = performance.now();
    const [entry] = await inbox.list({ ...filter, state: 'done', limit: 1 }, { timeoutMs: left() });
    const event = entry && (await inbox.get(entry.id, { tenant: entry.tenant }));
    if (event?.state === 'done') return event;
    if (left() === 0) break;
    // A filter that has to scan must not keep the database busy.
    const restMs = Math.max(pauseMs, 4 * (performance.now() - askedAt));
    await sleep(Math.min(restMs, left()), undefined, { signal }).catch(() => {});
  }
  return undefined;
}

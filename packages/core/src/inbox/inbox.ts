import type { WebhookEvent } from '@hookonce/verify';
import { checkMs, need } from '../errors.ts';
import type { EventStore } from '../store/event-store.ts';
import type { ScanResult } from '../store/inbox-store.ts';
import { keyOf, readMeta } from '../store/record.ts';
import { sharedBy } from '../store/shared.ts';
import type { Store } from '../store/store.ts';
import { asciiJson } from '../text.ts';
import { scopeOf } from '../work/pauses.ts';
import { STATES_FOR } from '../work/rules.ts';
import { applyToAll, narrowTo, select } from './bulk.ts';
import { toInboxEvent } from './detail.ts';
import { groupFailures } from './failures.ts';
import { checkDefined, checkKeys, checkType, toQuery } from './filter.ts';
import { checkHealthOptions, healthOf } from './health.ts';
import { knownTypes } from './known-types.ts';
import { noteResumes, storedName } from './notes.ts';
import { withReasons } from './reasons.ts';
import { summarise } from './refusals.ts';
import { type Match, readCursor, scan, toCursor, toEntry } from './scan.ts';
import { revisionOf } from './selection.ts';
import type {
  Inbox,
  InboxAction,
  InboxFilter,
  Pause,
  PauseScope,
  ScanOptions,
  TenantOption,
} from './types.ts';
import { waitFor } from './wait-for.ts';

const SEARCH_MS = 1500;

/** What an inbox call has changed, for the receiver in this process to act on at once. */
export type InboxChange = InboxAction | 'pause' | 'resume';

/** The inbox of one receiver's events, with no receiver. `name` is as given to it, or as `names()` gives it. */
export function openInbox(store: Store, name: string): Inbox {
  return createInbox(store, storedName(name), async () => {});
}

export function createInbox(
  store: Store,
  name: string,
  onChange: (change: InboxChange) => Promise<void>,
  eventStore: EventStore | undefined = store.events,
): Inbox {
  const events = (): EventStore => {
    need(eventStore, 'This store keeps only ids, so it has no inbox. Use a SQL store.');
    return eventStore;
  };
  const one =
    (action: InboxAction): Inbox['retry'] =>
    async (id, options = {}) => {
      const key = toKey(id, options, ['tenant', 'ifRevision']);
      const { ifRevision } = options;
      need(
        !('ifRevision' in options) || typeof ifRevision === 'string',
        "ifRevision must be an entry's revision.",
      );
      const changed = await events().apply(
        name,
        action,
        [key],
        (event) => ifRevision === undefined || revisionOf(event) === ifRevision,
      );
      if (changed > 0) await onChange(action);
      return changed > 0;
    };
  const all =
    (action: InboxAction): Inbox['retryAll'] =>
    async (filter = {}, options = {}) => {
      const changed = await applyToAll(events(), name, action, toQuery(filter, action), options);
      if (changed > 0) await onChange(action);
      return changed;
    };

  const inbox: Inbox = {
    async list({ limit = 100, after, ...filter } = {}, options = {}) {
      checkKeys('The second argument', options, ['timeoutMs']);
      need(Number.isSafeInteger(limit) && limit >= 1, 'limit must be a whole number, 1 or more.');
      const from = after === undefined ? undefined : readCursor(after);
      const until = deadlineOf(filter, options);
      const found: Match[] = [];
      let next: ScanResult['next'];
      for await (const step of scan(events(), name, toQuery(filter), limit, from)) {
        found.push(...step.matches);
        next = found.length > limit ? found[limit - 1]?.event : step.next;
        if (found.length >= limit || performance.now() > until) break;
      }
      const searchedBackTo = next && found.length < limit ? new Date(next.receivedAt) : undefined;
      return Object.defineProperties(
        (await withReasons(events(), name, found.slice(0, limit))).map(toEntry),
        {
          next: { value: next && toCursor(next) },
          searchedBackTo: { value: searchedBackTo },
        },
      );
    },

    async count(filter = {}, options = {}) {
      checkKeys('The second argument', options, ['timeoutMs', 'action']);
      const action = checkAction(options.action);
      const query = toQuery(filter, action);
      // The totals include erased events, which are done or discarded, and running ones whose lease holds.
      const needsScan = action === 'replay' || action === 'erase' || (action && filter.state === 'running');
      if (query.given.every((key) => key === 'state') && !needsScan) {
        const stats = await events().stats(name);
        const { states } = narrowTo(query, action);
        return { count: states.reduce((sum, state) => sum + stats[state], 0), complete: true };
      }
      const until = deadlineOf(filter, options);
      const isEnough = (): boolean => performance.now() > until;
      const { count, next } = await select(events(), name, query, { action, from: undefined, isEnough });
      return { count, complete: next === undefined };
    },

    async select(filter = {}, options = {}) {
      checkKeys('The second argument', options, ['action', 'timeoutMs', 'limit', 'after']);
      const { after, limit = Number.POSITIVE_INFINITY } = options;
      need(typeof limit === 'number' && limit >= 1, 'limit must be a number, 1 or more.');
      const action = checkAction(options.action);
      const until = deadlineOf({}, options);
      return select(events(), name, toQuery(filter, action), {
        action,
        from: after === undefined ? undefined : readCursor(after),
        isEnough: (count) => count >= limit || performance.now() > until,
      });
    },

    async get(id, options) {
      const stored = await events().get(name, toKey(id, options));
      if (!stored) return undefined;
      const [match] = await withReasons(events(), name, [{ event: stored, meta: readMeta(stored.meta) }]);
      return toInboxEvent(stored, match as Match);
    },
    waitFor: (filter, options = {}) => waitFor(inbox, filter, options),

    retry: one('retry'),
    discard: one('discard'),
    replay: one('replay'),
    erase: one('erase'),
    retryAll: all('retry'),
    discardAll: all('discard'),
    replayAll: all('replay'),
    eraseAll: all('erase'),

    async pause(scope = {}, options = {}) {
      checkKeys('The second argument', options, []);
      await events().pause(
        name,
        scopeOf(name, checkScope(scope)),
        asciiJson({ type: scope.type, group: scope.group }),
      );
      await onChange('pause');
    },
    async resume(scope = {}, options = {}) {
      checkKeys('The second argument', options, []);
      const { type, group, since } = checkScope(scope);
      const only = (type ?? group ?? since) === undefined ? undefined : scopeOf(name, scope);
      const lifted = (await events().pauses(name))
        .filter((pause) => only === undefined || pause.scope === only)
        .filter((pause) => since === undefined || pause.since === new Date(since).getTime())
        .map((pause) => pause.scope);
      if (lifted.length === 0) return false;
      await noteResumes(events().health, name, lifted);
      await events().resume(name, only);
      await onChange('resume');
      return true;
    },
    pauses: unfiltered('pauses', async () => {
      return (await events().pauses(name)).map(({ label, since }) => ({
        ...JSON.parse(label),
        since: new Date(since),
      }));
    }),

    async health(options = {}) {
      checkHealthOptions(options);
      const own = [...sharedBy(store).unwrittenAnswers].filter((recorder) => recorder.name === name);
      await Promise.all(own.map((recorder) => recorder.flush()));
      return healthOf(events(), name, options);
    },
    stats: unfiltered('stats', () => events().stats(name)),
    activity: unfiltered('activity', async () => {
      return (await events().activity(name)).map(({ minute, ...counts }) => ({
        at: new Date(minute),
        ...counts,
      }));
    }),
    failures: unfiltered('failures', async () => ({
      groups: await groupFailures(events(), name),
      complete: true,
    })),
    types: unfiltered('types', () => knownTypes(events(), name)),
    refusals: unfiltered('refusals', async () => {
      await sharedBy(store).refusals?.flush();
      return summarise(await events().refusals(name));
    }),
  };
  return inbox;
}

/** For a call about the whole receiver. Its caller must not take the answer for that of one customer. */
function unfiltered<Result>(call: string, read: () => Promise<Result>): () => Promise<Result> {
  return async (options = {}) => {
    checkKeys(`The argument of ${call}()`, options, []);
    return read();
  };
}

function toKey(id: string, options: TenantOption = {}, known: string[] = ['tenant']): string {
  need(typeof id === 'string', "The event's id must be a string.");
  need(typeof options === 'object' && options !== null, 'Pass the tenant as { tenant }.');
  if (!describesEvent(options, id)) checkKeys('The second argument', options, known);
  const { tenant } = options;
  need(tenant === undefined || typeof tenant === 'string', 'tenant must be a string.');
  return keyOf(id, tenant);
}

/** An entry from `list`, or a handler's event, may be passed whole after its own id. */
function describesEvent(given: object, id: string): boolean {
  const event = given as Partial<WebhookEvent>;
  return typeof event.type === 'string' && (event.id === id || event.uniqueId === id);
}

function deadlineOf({ search }: InboxFilter, { timeoutMs }: ScanOptions): number {
  if (timeoutMs !== undefined) checkMs('timeoutMs', timeoutMs);
  return performance.now() + (timeoutMs ?? (search === undefined ? Number.POSITIVE_INFINITY : SEARCH_MS));
}

function checkAction(action: InboxAction | undefined): InboxAction | undefined {
  const actions = Object.keys(STATES_FOR);
  need(action === undefined || actions.includes(action), `action must be one of ${actions.join(', ')}.`);
  return action;
}

function checkScope(scope: PauseScope): Partial<Pause> {
  // `since` lets an entry from `pauses` be passed whole.
  checkKeys('The scope', scope, ['type', 'group', 'since']);
  checkDefined(scope, 'group' in scope ? ['group'] : ['type']);
  const { type, group } = scope;
  need(type === undefined || typeof type === 'string', 'type must be a string.');
  need(
    group === undefined || (typeof group === 'string' && group !== ''),
    'group must be a non-empty string.',
  );
  checkType(type ?? '');
  return scope;
}

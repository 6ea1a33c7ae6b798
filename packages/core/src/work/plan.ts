import { type Provider, sha256, type WebhookEvent } from '@hookonce/verify';
import { need, PermanentError } from '../errors.ts';
import type { Batchers } from '../store/shared.ts';
import type { Order, Owner } from '../store/store.ts';
import { asciiJson } from '../text.ts';
import { type OrderFunction, toOrder } from './order.ts';
import type { Route, Router } from './router.ts';

export interface PlanOptions {
  provider: Provider;
  router: Router;
  inline: boolean;
  order: OrderFunction | undefined;
  dedupeBy: ((event: WebhookEvent) => string | null | undefined) | undefined;
}

/** What the receiver's options say about one event. */
export interface Plan {
  /** Undefined when it has no handler. The rest are then undefined too. */
  route: Route | undefined;
  order?: Order | undefined;
  /** The order key as the user gave it. */
  key?: string;
  strict?: boolean;
  /** From `dedupeBy`: a digest, so that no part of an erased payload stays behind. */
  alias?: string | undefined;
  /** One of the user's functions failed. The event is stored all the same, and ends as a dead letter. */
  error?: PermanentError;
}

export function planFor(
  event: WebhookEvent,
  { provider, router, inline, order, dedupeBy }: PlanOptions,
): Plan {
  const route = router(event.type);
  if (!route) return { route };
  let option = 'order';
  try {
    const place = order?.(event) ?? undefined;
    const plan: Plan =
      place === undefined
        ? { route }
        : {
            route,
            order: toOrder(place, event.tenant),
            key: String(place.key),
            strict: place.strict === true,
          };
    need(!(plan.strict && inline), 'strict needs background mode, on a SQLite, Postgres or MySQL store.');
    option = 'dedupeBy';
    const given: unknown = dedupeBy?.(event) ?? provider.sender.dedupeBy?.(event);
    if (given === undefined || given === null || given === '') return plan;
    if (typeof given !== 'string') throw new TypeError('it must return a string or undefined');
    plan.alias = `alias:${sha256(JSON.stringify([event.tenant, given])).toString('base64url')}`;
    return plan;
  } catch (cause) {
    return { route, error: new PermanentError(`The ${option} function failed`, { cause }) };
  }
}

/** The id of the first event that came with this alias, which is this event's own if it is the first. */
export async function firstIdOf(
  bindings: Batchers['bindings'],
  owner: Owner,
  alias: string,
  event: WebhookEvent,
): Promise<string> {
  const identity = asciiJson(event.uniqueId ?? event.id);
  const bound = await bindings.add({ owner, content: alias, identity, ttlMs: owner.retentionMs });
  return JSON.parse(bound.identity);
}

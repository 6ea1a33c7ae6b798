import type { Received } from '@hookonce/verify';
import type { Batchers } from '../store/shared.ts';
import type { EventRecord, Grant, Inserted } from '../store/store.ts';
import type { Job } from '../work/job.ts';
import type { Lease } from '../work/lease.ts';
import type { Leases } from '../work/leases.ts';
import type { Plan } from '../work/plan.ts';
import type { AnswerCode } from './answers.ts';

export interface Planned {
  received: Received;
  plan: Plan;
}

/** An authentic event that is ready for the store. */
export interface Arrival extends Planned {
  key: string;
  /** Undefined for a store that keeps no events. */
  record: EventRecord | undefined;
  bytes: number;
  link: string | undefined;
  inline: boolean;
  onlyIfNew: boolean;
  /** Only a claim can tell when it may start: it is throttled, or of a batch with a key or a quiet time. */
  needsClaim: boolean;
}

/** A delivery is answered with the first of these that any of its events got. */
export const WORST_FIRST = [
  'store_unavailable',
  'closing',
  'handler_failed',
  'schema_failed',
  'retry_later',
  'paused',
  'in_progress',
  'stored',
  'handled',
  'duplicate',
  'ignored',
] as const satisfies AnswerCode[];

/** What became of an arrival. */
export interface Taken {
  code: (typeof WORST_FIRST)[number];
  /** With `retry_later`. */
  retryAfterMs?: number | undefined;
}

/** Stores an event if it is new, and takes up the lease if it asked for one and got it. Rejects when the store fails. */
export async function insertArrival(
  { received, plan, key, record, bytes, link, inline, onlyIfNew }: Arrival,
  wantsLease: boolean,
  { inserts, leases }: Pick<Batchers, 'inserts'> & { leases: Leases },
  withOrder = true,
): Promise<Exclude<Inserted, Grant> | { verdict: 'leased'; job: Job }> {
  const askedAt = performance.now();
  const takeUp = (grant: Grant): Lease => leases.takeUp({ key, lane: record?.lane ?? '', askedAt }, grant);
  const inserted = await inserts.add(
    {
      owner: leases.owner,
      key,
      hasHandler: plan.route !== undefined,
      inline,
      onlyIfNew,
      token: wantsLease ? leases.newToken() : undefined,
      order: withOrder ? plan.order : undefined,
      record,
    },
    {
      bytes,
      // The sender has had its 503 by now, so nobody will use the lease.
      onLate: (late) => late.verdict === 'leased' && leases.finish([takeUp(late)], [{ outcome: 'released' }]),
    },
  );
  if (inserted.verdict !== 'leased') return inserted;
  return { verdict: 'leased', job: { lease: takeUp(inserted), received, link, inline, origin: { plan } } };
}

import { type ClaimRequest, isPaused, limits, rules, type Status } from '@hookonce/core';
import {
  type Claim,
  holdsOn,
  LockTimeout,
  type Row,
  sql,
  toTracked,
  WORK_COLUMNS,
  whereToGoOn,
} from '@hookonce/sql';
import { array } from '../dialect.ts';
import {
  addCounts,
  type Call,
  CHECK_PAUSES,
  CHECK_SESSION,
  columnsOf,
  DECLARE,
  type KnownPauses,
  SETTINGS,
} from './parts.ts';

export const claimFunction: string = `
CREATE OR REPLACE FUNCTION hookonce_claim_if_plain(
  known_pauses text[], holds text[], lanes text[], sinces bigint[], limits bigint[],
  token_start text, lease_ms bigint, small_bytes bigint, most_bytes bigint
) ${SETTINGS} AS $$
${DECLARE}
  pauses text[];
BEGIN
  ${CHECK_SESSION}
  ${CHECK_PAUSES}
  WITH due AS (
    SELECT found.*, sum(bytes) OVER (ROWS UNBOUNDED PRECEDING) - bytes < most_bytes AS fits
    FROM unnest(lanes, sinces, limits) AS wanted (lane, since, most), LATERAL (
      SELECT ${WORK_COLUMNS.text},
        (SELECT length(body) FROM hookonce_events WHERE id = event_id) AS bytes
      FROM hookonce_work WHERE lane = wanted.lane AND blocked = 0 AND due_at BETWEEN wanted.since AND now_ms
      ORDER BY due_at, event_id LIMIT wanted.most FOR UPDATE SKIP LOCKED
    ) AS found
  ), plain AS (
    -- All of them, unless one is recovered, ordered or large.
    SELECT * FROM due WHERE NOT EXISTS (SELECT FROM due WHERE token IS NOT NULL OR order_key IS NOT NULL OR bytes > small_bytes)
  ), leased AS (
    UPDATE hookonce_work SET token = token_start || '.' || event_id, leased_at = now_ms, due_at = now_ms + lease_ms, attempts = attempts + 1
    WHERE event_id = ANY (ARRAY(SELECT event_id FROM plain WHERE fits)) RETURNING name
  ), counted AS (
    ${addCounts('leased', { pending: '-count(*)', running: 'count(*)' })}
  )
  SELECT CASE WHEN count(*) = (SELECT count(*) FROM due) THEN coalesce(json_strip_nulls(json_agg(plain)), '[]') END INTO reply FROM plain;
  RETURN json_build_object('now', now_ms, 'due', reply);
END $$`;

type Reply = { pauses: string[] } | { now: number; due: Row[] | null };

/** Leases the lanes' due events if none of them takes a decision, and else nothing. */
export async function claim(
  call: Call,
  pauses: KnownPauses,
  request: ClaimRequest,
  timeoutMs: number,
): Promise<Claim | undefined> {
  const { owner, token, hasOrder, batchingOf } = request;
  // The worker puts them into batches as it queues them.
  const lanes = request.lanes.map((wanted) => ({
    ...wanted,
    limit: wanted.limit * (batchingOf?.(wanted.lane)?.maxSize ?? 1),
  }));
  const { scopes } = pauses;
  if (
    hasOrder ||
    lanes.some(({ lane, throttle }) => throttle || batchingOf?.(lane)?.quietMs || isPaused(scopes, lane))
  )
    return undefined;
  const column = columnsOf(lanes);
  const reply = await call<Reply>(
    sql`hookonce_claim_if_plain(
      ${array(scopes)}, ${array(holdsOn(lanes.map(({ lane }) => lane)))}, ${column(({ lane }) => lane)},
      ${column(({ dueAt }) => dueAt, 'int')}, ${column(({ limit }) => limit, 'int')},
      ${token}::text, ${owner.leaseMs}::bigint, ${limits.smallEventBytes}::bigint, ${limits.claimBytes}::bigint)`,
    timeoutMs,
  ).catch((error) => (error instanceof LockTimeout ? undefined : Promise.reject(error)));
  if (reply && 'pauses' in reply) pauses.scopes = reply.pauses;
  if (!reply || 'pauses' in reply || !reply.due) return undefined;

  const { now, due } = reply;
  const leased = due
    .filter(({ fits }) => fits)
    .map(toTracked)
    .map(({ id, lane, runs, status }) => ({
      id,
      lane,
      status: rules.onClaim(status as Status, `${token}.${id}`, owner.leaseMs, now),
      stale: false,
      steps: [],
      recovered: false,
      mayHaveSteps: runs > 0,
    }));
  return {
    ...whereToGoOn(lanes, due, ({ fits }) => (fits ? 'moved' : 'later')),
    leased,
    now,
    pauses: scopes.filter((scope) => scope.startsWith(`${owner.name} `)),
  };
}

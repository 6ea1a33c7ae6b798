import type { StoredFailure } from '@hookonce/core';
import { rowByRow } from './candidates.ts';
import { HAS_FAILED } from './health.ts';
import { ofLastAttempt } from './rows.ts';
import { ask, type Program, type Row, sql } from './sql.ts';

// The reads of `inbox.failures`. Each goes on after the last row of the one before, and reads no payload.

export function* dead(
  name: string,
  after: StoredFailure | undefined,
  limit: number,
): Program<StoredFailure[]> {
  const { failedAt = Number.MAX_SAFE_INTEGER, id = 0 } = after ?? {};
  const { rows } = yield* ask({
    rows: sql`
      SELECT event_id, ended_at AS failed_at, error FROM hookonce_outcomes
      WHERE name = ${name} AND state = 'dead' AND ended_at <= ${failedAt} AND (ended_at < ${failedAt} OR event_id < ${id})
      ORDER BY ended_at DESC, event_id DESC LIMIT ${limit}`,
  });
  return rows.map(toFailure);
}

/** It goes by id, since `due_at` changes with each attempt. An event that found no handler has no history. */
export function* retrying(
  name: string,
  after: StoredFailure | undefined,
  limit: number,
): Program<StoredFailure[]> {
  const { rows } = yield* ask({
    rows: sql`
      SELECT event_id, error, coalesce(
        ${ofLastAttempt('started_at + coalesce(duration_ms, 0)')},
        (SELECT received_at FROM hookonce_events WHERE id = w.event_id)) AS failed_at
      FROM hookonce_work w
      WHERE event_id < ${after?.id ?? Number.MAX_SAFE_INTEGER} AND ${rowByRow(sql`name = ${name} AND ${HAS_FAILED}`)}
      ORDER BY event_id DESC LIMIT ${limit}`,
  });
  return rows.map(toFailure);
}

function toFailure({ event_id, failed_at, error }: Row): StoredFailure {
  return { id: Number(event_id), failedAt: Number(failed_at), error: String(error ?? '""') };
}

import { type Batching, hasRoom } from '../flow/batch-rules.ts';
import type { Throttle } from '../flow/throttle-rules.ts';
import type { Candidate } from '../store/event-store.ts';
import { tenantOfKey } from '../store/record.ts';
import type { Job } from './job.ts';
import type { Lane } from './lanes.ts';

/** What takes one slot: an event or a batch. */
export interface Run {
  lane: Lane<Run>;
  /** Empty for a ticket. */
  jobs: Job[];
  /** What `Admission` counts for it. */
  events: Candidate[];
  /** The size of its bodies, while further events may join it. */
  openBytes?: number | undefined;
  /** A throttled lane queues these in place of events, and claims an event for each once it has a slot. */
  ticket?: { dueAt: number; throttle: Throttle } | undefined;
}

const tenantOf = ({ jobs: [job] }: Run): string => tenantOfKey(job?.lease.key ?? '');

/** Adds a run's event to an earlier run of its lane. False if they cannot be one batch. */
export function join(earlier: Run | undefined, run: Run, batching: Batching | undefined): boolean {
  if (!batching || earlier?.openBytes === undefined || run.openBytes === undefined) return false;
  const load = { size: earlier.jobs.length, bytes: earlier.openBytes };
  if (!hasRoom(load, run.openBytes, batching) || tenantOf(earlier) !== tenantOf(run)) return false;
  earlier.jobs.push(...run.jobs);
  earlier.events.push(...run.events);
  earlier.openBytes += run.openBytes;
  return true;
}

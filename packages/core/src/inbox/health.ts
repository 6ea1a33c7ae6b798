import { checkMs } from '../errors.ts';
import type { EventStore } from '../store/event-store.ts';
import type { Overdue, Survey } from '../store/health-store.ts';
import type { StoredPause } from '../store/inbox-store.ts';
import { MINUTE_MS } from '../time.ts';
import { isPaused, scopeOf } from '../work/pauses.ts';
import { deliveryProblems } from './delivery-problems.ts';
import { checkKeys } from './filter.ts';
import { type Notes, readNotes } from './notes.ts';
import { gatedUntil } from './reasons.ts';
import type { Health, HealthOptions, HealthProblem, PauseScope } from './types.ts';

const BACKLOG_MS = 5 * MINUTE_MS;
/** How long a live worker gets to come across a lease that has run out. It polls more often than this by default. */
const TAKE_OVER_MS = 2000;
const MAX_ERROR_LENGTH = 300;
const MAX_NAMED_PAUSES = 5;

/** Since when an event could have run, which is never while it is paused. */
type FreeSince = (event: Overdue) => number;

export function checkHealthOptions(options: HealthOptions): void {
  checkKeys('The health options', options, ['silentAfterMs', 'backlogMs']);
  for (const [key, ms] of Object.entries(options)) if (ms !== undefined) checkMs(key, ms);
}

export async function healthOf(events: EventStore, name: string, options: HealthOptions): Promise<Health> {
  const { silentAfterMs, backlogMs = BACKLOG_MS } = options;
  // In this order, since a resume is noted before its pause is deleted.
  const survey = await events.health.survey(name);
  const pauses = await events.pauses(name);
  const stored = await events.health.notes(name, false);
  const notes = readNotes(stored);
  const freeSince = afterPauses(pauses, notes.resumes);
  const isAllPaused = pauses.some(({ scope }) => scope === scopeOf(name, {}));
  const catchUp = await events.catchUpProblem(name);

  const problems = [
    deadLetters(survey),
    failing(survey),
    isAllPaused ? undefined : await backlog(events, name, survey, freeSince, survey.now - backlogMs),
    stalled(survey, freeSince),
    ...(await deliveryProblems(events, name, notes, stored?.now ?? survey.now, silentAfterMs)),
    paused(pauses),
    catchUp && problem('catch_up_failing', catchUp.since, catchUp.message),
  ].filter((found) => found !== undefined);
  return { ok: problems.length === 0, problems };
}

function problem(code: HealthProblem['code'], since: number, message: string): HealthProblem {
  return { code, since: new Date(since), message };
}

function eventsAre(count: number): string {
  return count === 1 ? '1 event is' : `${count.toLocaleString('en')} events are`;
}

function afterPauses(pauses: StoredPause[], resumes: Notes['resumes']): FreeSince {
  const scopes = pauses.map(({ scope }) => scope);
  return ({ lane, dueAt }) => {
    if (isPaused(scopes, lane)) return Number.POSITIVE_INFINITY;
    return resumes.findLast(({ scope, at }) => at > dueAt && isPaused([scope], lane))?.at ?? dueAt;
  };
}

function earliest(times: number[]): number {
  return times.reduce((least, at) => Math.min(least, at), Number.POSITIVE_INFINITY);
}

function deadLetters({ dead }: Survey): HealthProblem | undefined {
  const fix = 'Fix the cause and retry, or discard.';
  return dead && problem('dead_letters', dead.since, `${eventsAre(dead.count)} dead. ${fix}`);
}

function failing({ failing: found }: Survey): HealthProblem | undefined {
  if (!found) return undefined;
  const count = `${found.isCountWhole ? '' : 'At least '}${eventsAre(found.count)}`;
  const error: string = JSON.parse(found.error);
  const example = error.length > MAX_ERROR_LENGTH ? `${error.slice(0, MAX_ERROR_LENGTH)}…` : error;
  return problem('failing', found.since, `${count} being retried after an error${example && `: ${example}`}`);
}

/** It reads further only when the longest-due events all have a reason to wait. */
async function backlog(
  events: EventStore,
  name: string,
  { waiting, seenUntil }: Survey,
  freeSince: FreeSince,
  before: number,
): Promise<HealthProblem | undefined> {
  const hasUnseen = seenUntil < before;
  const store = events.health;
  const firstFree = async (due: Overdue[]): Promise<number> => {
    const overdue = due.filter((event) => freeSince(event) < before);
    const until = await gatedUntil(events, name, [...new Set(overdue.map(({ lane }) => lane))]);
    return earliest(overdue.map((event) => Math.max(freeSince(event), until.get(event.lane) ?? 0)));
  };
  let since = await firstFree(waiting.filter(({ blocked }) => !blocked));
  if (since >= before && hasUnseen) since = await firstFree(await store.dueLanes(name));
  if (since < before) {
    const fix = 'Check that a worker is running, and that its concurrency keeps up.';
    return problem('backlog', since, `Events are due and have not started. ${fix}`);
  }
  if (!hasUnseen && !waiting.some(({ blocked, dueAt }) => blocked && dueAt < before)) return undefined;
  since = earliest((await store.stuckBehindKeys(name, Math.ceil(before))).map(freeSince));
  const message = 'Events are waiting for their order key, which a running handler has held all this time.';
  return since < before ? problem('backlog', since, message) : undefined;
}

function stalled({ now, expired }: Survey, freeSince: FreeSince): HealthProblem | undefined {
  // Whoever sets a shorter lease than that wants a quicker take-over too.
  const stranded = expired.filter(
    (lease) => now - freeSince(lease) >= Math.min(TAKE_OVER_MS, lease.dueAt - lease.leasedAt),
  );
  if (stranded.length === 0) return undefined;
  const message =
    'A process stopped or froze while it ran events, and no worker has taken them over. Check that one is running. In inline mode, retry them.';
  return problem('stalled', earliest(stranded.map(freeSince)), message);
}

function paused(pauses: StoredPause[]): HealthProblem | undefined {
  const [first] = pauses;
  if (!first) return undefined;
  const named = pauses.slice(0, MAX_NAMED_PAUSES).map(({ label }) => describeScope(JSON.parse(label)));
  if (pauses.length > named.length) named.push(`${pauses.length - named.length} more`);
  return problem('paused', first.since, `Handlers are paused for ${named.join(', ')}.`);
}

function describeScope({ type, group }: PauseScope): string {
  const parts = [type !== undefined && `the type ${type}`, group !== undefined && `the group ${group}`];
  return parts.filter(Boolean).join(' in ') || 'every event';
}

import { describeError } from '@hookonce/verify';
import { Activity } from '../activity.ts';
import { idleTimer } from '../context.ts';
import { HookonceError, PermanentError, RetryAfter, uncommitted } from '../errors.ts';
import { bondOf, holdsResult, maySplit } from '../flow/batch-rules.ts';
import { holdGates } from '../flow/gates.ts';
import type { Settings } from '../options.ts';
import type { Reporter } from '../report.ts';
import type { DueLane, LeasedWrite } from '../store/store.ts';
import { asciiJson } from '../text.ts';
import { DAY_MS, MINUTE_MS } from '../time.ts';
import type { Job } from './job.ts';
import type { Lease } from './lease.ts';
import type { Leases } from './leases.ts';
import { defaultRetryDelayMs, outcomeOf } from './outcome.ts';
import type { Ending } from './rules.ts';

/** How long a handler that was abandoned, and is still running, keeps its order key. */
const KEY_HOLD_MS = 5 * MINUTE_MS;

/** An attempt that has ended, and is still to be recorded. */
export interface Result {
  ending: Ending;
  errors: unknown[];
  /** Set for a handler that was abandoned while it runs, and must keep its order key until this resolves. */
  stillRunning?: Promise<unknown> | undefined;
}

/** Gives an event back before its handler is called. */
export const NOT_STARTED: Result = { ending: { outcome: 'released' }, errors: [] };

export function withoutRunning(outcome: Ending['outcome'], error: Error): Result {
  return { ending: { outcome, error: storedError([error]) }, errors: [error] };
}

export function storedError(errors: unknown[]): string {
  return asciiJson(errors.map(describeError).join('; ').slice(0, 2000));
}

type RecorderSettings = Pick<Settings, 'maxAttempts' | 'retryDelayMs' | 'store'>;
type OnDelay = (why: 'outage' | 'locked' | 'still running') => void;

interface Recorded {
  results: Result[];
  due: DueLane[];
}

const scopeOf = (error: unknown): RetryAfter['scope'] =>
  error instanceof RetryAfter ? error.scope : undefined;

/** Decides what an attempt's errors mean, has that stored, and reports it. */
export class Recorder {
  /** Counts the results that are on their way to the store. */
  readonly recording: Activity = new Activity();
  /** Counts the results that wait for their abandoned handlers to end. */
  readonly waiting: Activity = new Activity();
  readonly #settings: RecorderSettings;
  readonly #leases: Leases;
  readonly #reporter: Reporter;

  constructor(settings: RecorderSettings, parts: { leases: Leases; reporter: Reporter }) {
    this.#settings = settings;
    this.#leases = parts.leases;
    this.#reporter = parts.reporter;
  }

  /** `thrown` has one entry for each of the event's handlers that failed. */
  resultOf({ lease, inline }: Job, thrown: unknown[], run: Ending['run']): Result {
    if (thrown.length === 0) return { ending: { outcome: 'handled', run }, errors: thrown };
    const attempt = lease.status.attempts;
    const decided = outcomeOf(thrown, {
      inline,
      attempt,
      maxAttempts: this.#settings.maxAttempts,
      deferredForMs: lease.deferredForMs,
      delayAfter: (error) => this.delayAfter(attempt, error),
    });
    const gaveUp = decided.outcome === 'dead' && thrown.every((error) => error instanceof RetryAfter);
    const errors = gaveUp
      ? [new PermanentError('The handler threw RetryAfter for 7 days', { cause: thrown[0] })]
      : thrown;
    const scope = decided.outcome === 'dead' ? undefined : thrown.map(scopeOf).find(Boolean);
    const hold = scope && this.#holdFor(lease.lane, scope);
    // No handler was called, and the last entry of its history must go on naming its batch, for a retry of them all.
    if (errors[0] instanceof HookonceError && errors[0].code === 'batch_broken')
      return withoutRunning(decided.outcome, errors[0]);
    return { ending: { ...decided, error: storedError(errors), run, hold }, errors };
  }

  /**
   * Stores the results of one run and reports them. It gives them as stored, and the lanes that have work because of
   * them. `onDelay` is called when that will take a while.
   */
  async record(jobs: Job[], given: Result[], onDelay: OnDelay): Promise<Recorded> {
    const leases = jobs.map(({ lease }) => lease);
    const hasKey = leases.some(({ status }, index) => status.order ?? given[index]?.ending.order);
    // Events that share no key and no result may be done one by one, which takes no lock.
    if (jobs.length > 1 && !(this.#settings.store.events && (hasKey || leases.some(holdsResult))))
      return this.#recordEach(jobs, given, onDelay);
    const late = given.find(({ stillRunning }) => stillRunning);
    if (late) await this.#waitForHandler(leases, late, onDelay);
    this.recording.begin();
    let mayHaveCommitted = false;
    const onHeldUp = (why: 'outage' | 'locked'): void => {
      mayHaveCommitted ||= why === 'outage';
      onDelay(why);
    };
    // A sender waits for an inline result, and other instances for a hold. A key's next event waits too, but one that
    // was leased as it arrived found no line at its key.
    const { inline, origin } = jobs[0] as Job;
    const mayHaveLine = hasKey && (origin === 'damaged' || !('plan' in origin));
    const canWait = !inline && !mayHaveLine && !given[0]?.ending.hold;
    const finish = (results: Result[]): Promise<LeasedWrite> =>
      this.#leases.finish(
        leases,
        results.map(({ ending }) => ending),
        canWait,
        onHeldUp,
      );
    let results = given;
    let written = await finish(results);
    if (written.verdict === 'uncommitted') {
      const hasResult = leases.some(holdsResult);
      results = given.map((result, index) => this.#undone(jobs[index] as Job, result, hasResult));
      written = await finish(results);
    }

    jobs.forEach(({ lease, received }, index) => {
      const { ending, errors } = results[index] as Result;
      const { outcome, run, batch } = ending;
      if (outcome === 'duplicate' || (outcome === 'released' && !run)) return;
      // A commit that seemed to fail may have been applied, and a dead letter must never go unreported.
      const isStored =
        (written.verdict === 'written' && !written.lost?.includes(lease.token)) ||
        (mayHaveCommitted && outcome === 'dead');
      const code = isStored ? outcome : 'lease_lost';
      this.#reporter.attempt(
        code,
        received.event,
        lease.status.attempts,
        run?.durationMs ?? 0,
        errors,
        batch?.size,
      );
    });
    this.recording.end();
    return { results, due: written.due ?? [] };
  }

  delayAfter(attempt: number, error: unknown): number {
    const { retryDelayMs } = this.#settings;
    try {
      const delayMs = retryDelayMs(attempt, error);
      if (typeof delayMs === 'number' && delayMs >= 0) return Math.ceil(Math.min(delayMs, 365 * DAY_MS));
      throw new TypeError('it must return a number of milliseconds, 0 or more');
    } catch (failure) {
      this.#reporter.callbackFailed('retryDelayMs', failure);
      return defaultRetryDelayMs(attempt);
    }
  }

  async #recordEach(jobs: Job[], given: Result[], onDelay: OnDelay): Promise<Recorded> {
    const all = await Promise.all(
      jobs.map((job, index) => this.record([job], [given[index] as Result], onDelay)),
    );
    return { results: all.flatMap(({ results }) => results), due: all.flatMap(({ due }) => due) };
  }

  /** For a success whose transaction turns out to have been rolled back. */
  #undone(job: Job, result: Result, hasResult: boolean): Result {
    const { outcome, run, batch, order, keepsKey, isBehindKeeper } = result.ending;
    if (outcome !== 'handled') return result;
    const { ending, errors } = this.resultOf(job, [uncommitted()], run);
    const { status, token } = job.lease;
    if (batch && !job.inline && maySplit(batch.size, status.order, hasResult)) {
      // Its fellows may be recorded apart from it, so it is split all the way.
      const delayMs = this.delayAfter(status.attempts, errors[0]);
      const alone = { outcome: 'retrying', delayMs, batch, refund: 1, order: bondOf(token) } as const;
      return { ending: { ...ending, ...alone }, errors };
    }
    return { ending: { ...ending, batch, order, keepsKey, isBehindKeeper }, errors };
  }

  #holdFor(lane: string, scope: 'group' | 'type'): string | undefined {
    if (this.#settings.store.events) return holdGates(lane)[scope];
    const message =
      "RetryAfter's scope needs a SQLite, Postgres or MySQL store, so only its own event waits.";
    this.#reporter.log.limited('error', 'invalid_option', () => message);
    return undefined;
  }

  async #waitForHandler(leases: Lease[], { ending, stillRunning }: Result, onDelay: OnDelay): Promise<void> {
    this.waiting.begin();
    if (ending.outcome === 'released') await this.#leases.refund(leases);
    onDelay('still running');
    await new Promise((resolve) => {
      // This timer does not keep the process alive.
      const timer = idleTimer(KEY_HOLD_MS, () => resolve(undefined));
      void stillRunning?.then(resolve).then(() => clearTimeout(timer));
    });
    this.waiting.end();
  }
}

import { setImmediate } from 'node:timers/promises';
import type { Activity } from '../activity.ts';
import { toStoreError } from '../errors.ts';
import { throttleOf } from '../flow/throttle.ts';
import { slackOf, type Throttle } from '../flow/throttle-rules.ts';
import { groupBy } from '../group-by.ts';
import type { Settings } from '../options.ts';
import type { Reporter } from '../report.ts';
import type { Claimed, ClaimResult, EventStore, Unread, WantedLane } from '../store/event-store.ts';
import { partsOf, readMeta } from '../store/record.ts';
import type { DueLane } from '../store/store.ts';
import type { Admission } from './admission.ts';
import { jobFromClaim } from './job.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Leases } from './leases.ts';
import { NOT_STARTED } from './recorder.ts';
import type { Run } from './run.ts';

export type ClaimsSettings = Pick<Settings, 'name' | 'order' | 'throttle' | 'batchingOf'>;

interface ClaimsParts {
  events: Pick<EventStore, 'claim' | 'samplesOf' | 'recountStarts'>;
  leases: Leases;
  reporter: Reporter;
  lanes: Lanes<Run>;
  admission: Admission;
  activity: Activity;
  /** Takes a run that needs room. */
  queue(run: Run): void;
  /** Takes a run into the slot that its ticket has. */
  start(run: Run): void;
  wake(due: DueLane): void;
  /** Hears of all else that a claim has found. */
  onClaimed(result: ClaimResult): void;
  onFailed(error: unknown): void;
}

/** Asks the store for the events of a worker's due lanes, as far as there is room. */
export class Claims {
  /** While this is above 0, batches wait for no quiet time. */
  skipsQuiet = 0;
  readonly #settings: ClaimsSettings;
  readonly #parts: ClaimsParts;
  /** The tickets that have slots. */
  #booked: Run[] = [];
  // Throttled lanes have claims of their own, which take locks that the others should not wait for.
  #isClaiming = false;
  #isClaimingBooked = false;

  constructor(settings: ClaimsSettings, parts: ClaimsParts) {
    this.#settings = settings;
    this.#parts = parts;
  }

  /** Claims for the due lanes, or queues tickets for those that are throttled. */
  claimDue(): void {
    const { lanes } = this.#parts;
    const now = performance.now();
    if (!this.#isClaimingBooked && this.#booked.length === 0) lanes.admit(now);
    if (this.#isClaiming) return;
    const plan = lanes
      .planClaim(now)
      .filter((wanted) => !this.#settings.throttle || !this.#takeIfThrottled(wanted));
    if (plan.length === 0) return;
    this.#isClaiming = true;
    void this.#claim(plan, this.#parts.queue, () => {
      this.#isClaiming = false;
    });
  }

  /** A ticket has got a slot. Follow with `claimBooked`. */
  book(ticket: Run): void {
    this.#booked.push(ticket);
  }

  /** Claims into the slots that tickets have, so that each event starts as its throttle counts it. Or else frees them. */
  claimBooked(mayClaim: boolean): void {
    if (this.#isClaimingBooked || this.#booked.length === 0) return;
    const { lanes, activity } = this.#parts;
    const plan = new Map<Lane<Run>, WantedLane>();
    // The first lanes get the starts. A poll during a slow claim books them in the order of their events.
    for (const { lane, ticket } of this.#booked.splice(0).sort((a, b) => a.lane.place - b.lane.place)) {
      const { dueAt, throttle } = ticket as NonNullable<Run['ticket']>;
      const wanted = plan.get(lane) ?? { lane: lane.key, dueAt, limit: 0 };
      plan.set(lane, {
        lane: lane.key,
        dueAt: Math.min(dueAt, wanted.dueAt),
        limit: wanted.limit + 1,
        throttle,
      });
    }
    const slots = new Map([...plan].map(([lane, { limit }]) => [lane, limit]));
    const freeSlots = (): void => {
      this.#isClaimingBooked = false;
      for (const [lane, count] of slots) {
        for (let left = count; left > 0; left--) {
          lanes.finish(lane);
          activity.end();
        }
      }
    };
    if (!mayClaim) {
      freeSlots();
      for (const { lane, dueAt } of plan.values()) lanes.wake(lane, dueAt, performance.now(), true);
      return;
    }
    this.#isClaimingBooked = true;
    const start = (run: Run): void => {
      slots.set(run.lane, (slots.get(run.lane) as number) - 1);
      lanes.sendToBack(run.lane);
      for (const job of run.jobs) job.waitedFor = 'throttle';
      this.#parts.start(run);
    };
    void this.#claim([...plan.values()], start, freeSlots);
  }

  #takeIfThrottled({ lane: key, dueAt, limit }: WantedLane): boolean {
    const { lanes, reporter, queue } = this.#parts;
    const lane = lanes.get(key);
    const { type, group } = partsOf(key);
    if (!`${type} ${group}`.includes('#')) lane.names ??= { type, group: group || undefined };
    if (!lane.names) {
      void this.#learnNames(lane, dueAt);
      return true;
    }
    const throttle = throttleOf(this.#settings, lane.names, reporter);
    lane.gates.splice(2, 1, ...(throttle ? [throttle.gate] : []));
    if (!throttle) return false;
    if (lanes.isStopped(lane)) lanes.wake(key, dueAt, performance.now());
    else
      for (let left = Math.min(limit, throttle.limit); left > 0; left--)
        queue({ lane, jobs: [], events: [], ticket: { dueAt, throttle } });
    return true;
  }

  /** An odd type or group is stored as a digest, and the user's function needs the text. */
  async #learnNames(lane: Lane<Run>, dueAt: number): Promise<void> {
    const { events, activity, wake, onFailed } = this.#parts;
    activity.begin();
    try {
      const sample = (await events.samplesOf([lane.key])).get(lane.key);
      const meta = sample && readMeta(sample);
      lane.names = meta && { type: meta.type, group: meta.group ?? meta.tenant };
      if (meta) wake({ lane: lane.key, dueAt });
      else lane.isBehind = false;
    } catch (error) {
      onFailed(error);
    }
    activity.end();
  }

  async #claim(plan: WantedLane[], take: (run: Run) => void, onEnd: () => void): Promise<void> {
    const { events, leases, lanes, admission, activity } = this.#parts;
    const { order, batchingOf } = this.#settings;
    const { accepts, end } = admission.forClaim();
    const askedAt = performance.now();
    activity.begin();
    try {
      const result = await events.claim({
        owner: leases.owner,
        lanes: plan,
        token: leases.newToken(),
        hasOrder: order !== undefined,
        accepts,
        onUnread: (unread) => this.#giveBack(unread, askedAt),
        batchingOf,
        skipsQuiet: this.skipsQuiet > 0,
      });
      end();
      const runs = this.#toRuns(result.events, askedAt);
      for (const run of runs) take(run);
      onEnd();
      for (const { lane } of plan) lanes.get(lane).isBehind = false;
      this.#parts.onClaimed(result);
      if (plan[0]?.throttle && runs.length > 0) {
        // A batch's handler is called a moment later.
        await setImmediate();
        await this.#recountIfLate(plan, runs, result.now, performance.now() - askedAt);
      }
    } catch (error) {
      end();
      onEnd();
      this.#parts.onFailed(error);
      activity.interrupt(toStoreError(error));
      // The lanes are due as before, and the next poll tries again.
      for (const { lane, dueAt } of plan) lanes.wake(lane, dueAt, performance.now(), true);
      // Tickets must not keep their slots until then.
      this.claimBooked(false);
    }
    activity.end();
  }

  /** Left to run out, these leases would each cost an attempt, though no handler was called. A batch goes back whole. */
  #giveBack(unread: Unread[], askedAt: number): void {
    const { leases, activity } = this.#parts;
    for (const grants of groupBy(unread, ({ leader, id }) => leader ?? id).values()) {
      const run = grants.map((grant) => leases.takeUp({ key: '', lane: grant.lane, askedAt }, grant));
      const endings = run.map(() => NOT_STARTED.ending);
      activity.begin();
      void leases.finish(run, endings).then(() => activity.end());
    }
  }

  #toRuns(events: Claimed[], askedAt: number): Run[] {
    const { leases, lanes } = this.#parts;
    const runs = new Map<number | string, Run>();
    for (const claimed of events) {
      const { key, lane, status, recovered, body, leader } = claimed;
      const job = jobFromClaim(leases.takeUp({ key, lane, askedAt }, claimed), claimed);
      const run = runs.get(leader ?? key);
      if (run?.events[0]) {
        run.jobs.push(job);
        run.events[0].bytes += body.length;
      } else {
        const event = { lane, attempts: status.attempts - 1, recovered, bytes: body.length };
        const openBytes = leader === undefined ? body.length : undefined;
        runs.set(leader ?? key, { lane: lanes.get(lane), jobs: [job], events: [event], openBytes });
        if (leader !== undefined && this.#settings.batchingOf?.(lane)?.quietMs) job.waitedFor = 'quiet';
      }
    }
    return [...runs.values()];
  }

  /** After a slow claim, or handlers that compute, the next starts would follow these too soon. */
  async #recountIfLate(plan: WantedLane[], runs: Run[], countedAt: number, tookMs: number): Promise<void> {
    const { events, onFailed } = this.#parts;
    const late = new Map<string, { throttle: Throttle; count: number }>();
    for (const { lane, throttle } of plan as (WantedLane & { throttle: Throttle })[]) {
      const count = runs.filter((run) => run.lane.key === lane).length;
      if (count > 0 && tookMs > slackOf(throttle.perMs))
        late.set(throttle.gate, { throttle, count: count + (late.get(throttle.gate)?.count ?? 0) });
    }
    if (late.size > 0) await events.recountStarts([...late.values()], countedAt).catch(onFailed);
  }
}

import { Activity } from '../activity.ts';
import { Chain } from '../chain.ts';
import { detached, idleTimer, nextTurn } from '../context.ts';
import { toStoreError } from '../errors.ts';
import type { BatchRunner } from '../flow/batch-runner.ts';
import type { Settings } from '../options.ts';
import type { Reporter } from '../report.ts';
import type { Candidate, ClaimResult, EventStore, PollResult } from '../store/event-store.ts';
import { partsOf } from '../store/record.ts';
import type { DueLane } from '../store/store.ts';
import { Admission } from './admission.ts';
import { Claims, type ClaimsSettings } from './claims.ts';
import type { Job } from './job.ts';
import { type Lane, Lanes } from './lanes.ts';
import type { Leases } from './leases.ts';
import type { Poller } from './poller.ts';
import { NOT_STARTED, type Recorder, type Result } from './recorder.ts';
import { join, type Run } from './run.ts';
import type { Runner } from './runner.ts';
import { Wakeups } from './wakeups.ts';

/** An event that has waited this long for a slot goes back to the store, for an instance that has one. */
const MAX_QUEUE_MS = 500;
/** Handlers that never wait get this long, and then requests and the store get a turn. */
const SLICE_MS = 20;
/** With a result this long on its way to the store, no further handler starts until it has arrived. */
const MAX_RECORD_MS = 1000;

type WorkerSettings = ClaimsSettings &
  Pick<Settings, 'providerName' | 'concurrency' | 'pollMs' | 'maxAttempts' | 'leaseMs'>;

type Stage = 'new' | 'started' | 'stopped';

interface WorkerParts {
  events: Pick<EventStore, 'claim' | 'poll' | 'samplesOf' | 'recountStarts' | 'endQuiet'>;
  poller: Poller;
  leases: Leases;
  runner: Runner;
  batchRunner: BatchRunner;
  recorder: Recorder;
  reporter: Reporter;
}

/** Room that is held for one event. */
export interface Reservation {
  lane: Lane<Run>;
  event: Candidate;
  /** 1 for a plain handler. */
  batchSize: number;
}

/** Background mode: decides when each leased event starts, and has `Claims` get more as far as `Lanes` has room. */
export class Worker {
  /** Counts claims, and events from when they are reserved until their results are stored. */
  readonly activity: Activity = new Activity();
  readonly claims: Claims;
  /** While this is set, it works without having been started. */
  isDraining = false;
  readonly #settings: WorkerSettings;
  readonly #parts: WorkerParts;
  readonly #lanes: Lanes<Run>;
  readonly #admission: Admission;
  readonly #wakeups: Wakeups;
  /** When each result that is not yet stored was ready, oldest first. */
  readonly #recording = new Chain<number>();
  #stage: Stage = 'new';
  #leased = 0;
  #unsubscribe: (() => void) | undefined;
  #hasTurn = false;
  #sliceEnd = 0;
  #queueTimer: NodeJS.Timeout | undefined;

  constructor(settings: WorkerSettings, parts: WorkerParts) {
    this.#settings = settings;
    this.#parts = parts;
    this.#lanes = new Lanes(settings.concurrency, () => this.#takeTurn());
    this.#wakeups = new Wakeups(settings.pollMs, (due) => this.wake(due));
    this.#admission = new Admission(settings, () => this.#wakeups.onRoom());
    this.claims = new Claims(settings, {
      ...parts,
      lanes: this.#lanes,
      admission: this.#admission,
      activity: this.activity,
      queue: (run) => this.#queue(this.#admit(run)),
      start: (run) => void (this.#isActive ? this.#run(this.#admit(run)) : this.#end(this.#admit(run))),
      wake: (due) => this.wake(due),
      onClaimed: (result) => this.#onClaimed(result),
      onFailed: (error) => this.#onStoreFailed(error),
    });
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** How many runs it has ever been given. */
  get leased(): number {
    return this.#leased;
  }

  /** When the first quiet time or gate that it has met ends, on the clock of `performance.now()`. */
  get nextWaitEnd(): number {
    const { nextOpening } = this.#lanes.gates;
    return this.claims.skipsQuiet > 0 ? nextOpening : Math.min(nextOpening, this.#wakeups.nextQuietEnd);
  }

  start(): void {
    if (this.#stage !== 'new') return;
    this.#stage = 'started';
    this.#unsubscribe = this.#parts.poller.subscribe({
      name: this.#settings.name,
      pollMs: this.#settings.pollMs,
      onPoll: (result) => this.#onPoll(result),
      onError: (error) => this.#onStoreFailed(error),
    });
  }

  /** Takes no more, and gives back what has not started. */
  stop(): void {
    this.#stage = 'stopped';
    this.#unsubscribe?.();
    this.releaseQueued();
  }

  /** Holds room for an event that is about to be stored under our lease. Follow with `add` or `cancel`. */
  reserve(laneKey: string, bytes: number, batchSize = 1): Reservation | undefined {
    if (this.#stage !== 'started') return undefined;
    const lane = this.#lanes.get(laneKey);
    const event = { lane: laneKey, attempts: 0, recovered: false, bytes };
    if (!this.#lanes.canTake(lane, performance.now(), batchSize) || !this.#admission.hasRoomFor(event))
      return undefined;
    this.#lanes.expect(lane, 1, batchSize);
    this.#admission.countIn(event);
    this.activity.begin();
    return { lane, event, batchSize };
  }

  cancel({ lane, event, batchSize }: Reservation): void {
    this.#lanes.expect(lane, -1, batchSize);
    this.#admission.release(event);
    if (this.#lanes.hasDue) this.#takeTurn();
    this.activity.end();
  }

  /** The event starts in a later turn of the event loop, once its sender has the answer. */
  add({ lane, event, batchSize }: Reservation, job: Job): void {
    this.#leased++;
    this.#lanes.expect(lane, -1, batchSize);
    this.#queue({ lane, jobs: [job], events: [event], openBytes: event.bytes });
    this.activity.end();
  }

  /** Notes that the store has due work in a lane, from `dueAt` on the store's clock. */
  wake({ lane, dueAt }: DueLane, isOwed = false): void {
    if (!this.#isActive) return;
    this.#lanes.wake(lane, dueAt, performance.now(), isOwed);
    this.#takeTurn();
  }

  /** Looks at every lane now, whether or not it polls by itself. */
  async sweep(): Promise<void> {
    const { events } = this.#parts;
    try {
      if (this.claims.skipsQuiet > 0) await events.endQuiet(this.#settings.name);
      this.#onPoll(await events.poll([this.#settings.name], undefined));
    } catch (error) {
      this.#admission.onStoreFailed();
      throw error;
    }
  }

  setPauses(pauses: string[]): void {
    this.#lanes.setPauses(pauses);
    if (pauses.length > 0) this.#release(({ lane }) => lane.isPaused);
    if (this.#lanes.hasDue) this.#takeTurn();
  }

  /** Gives back the events that are leased and have not started. */
  releaseQueued(): void {
    this.#release(() => true);
  }

  get #isActive(): boolean {
    return this.#stage === 'started' || (this.#stage === 'new' && this.isDraining);
  }

  #onPoll({ lanes, pauses }: PollResult): void {
    this.#admission.onStoreReached();
    this.setPauses(pauses);
    this.#lanes.gates.openOverdue();
    this.#lanes.forgetIdle(performance.now());
    for (const due of lanes) if (this.#isOurs(due.lane)) this.wake(due);
  }

  #onClaimed({ events, more, refused, pauses, closed = [] }: ClaimResult): void {
    this.#close(closed);
    const served = new Set(events.map(({ lane }) => lane));
    for (const due of more) {
      if (due.inMs) {
        this.#wakeups.afterQuiet(due, due.inMs);
        continue;
      }
      this.#lanes.get(due.lane).isBehind = this.#isActive;
      this.wake(due, !served.has(due.lane));
    }
    for (const due of refused) this.#wakeups.afterRoom(due);
    this.setPauses(pauses);
    // Tickets may have got slots meanwhile, or have given them up.
    if (this.#settings.throttle) this.#takeTurn();
  }

  #onStoreFailed(error: unknown): void {
    this.#admission.onStoreFailed();
    this.#parts.reporter.storeFailed(error);
  }

  #isOurs(lane: string): boolean {
    const { name, provider } = partsOf(lane);
    const { providerName } = this.#settings;
    if (name !== this.#settings.name) return false;
    if (provider === '' || provider === providerName) return true;
    const message = `Events from ${provider} are waiting under this name, and this receiver is for ${providerName}. Give each receiver a name of its own.`;
    this.#parts.reporter.log.limited('error', 'other_provider', () => message);
    return false;
  }

  /** One turn of the event loop starts what can start and then claims, however often it is asked for. */
  #takeTurn(): void {
    if (this.#hasTurn) return;
    this.#hasTurn = true;
    this.activity.begin();
    nextTurn(() => {
      this.#hasTurn = false;
      this.#sliceEnd = performance.now() + SLICE_MS;
      if (!this.#isActive) this.releaseQueued();
      this.#startQueued();
      this.claims.claimBooked(this.#isActive);
      if (this.#isActive && this.#lanes.hasDue) this.claims.claimDue();
      this.activity.end();
    });
  }

  #admit(run: Run): Run {
    if (!run.ticket) this.#leased++;
    for (const event of run.events) this.#admission.countIn(event);
    return run;
  }

  /** An event that no claim has put in a batch joins the last one in its lane's queue, if it can. */
  #queue(run: Run): void {
    const { lane } = run;
    if (join(lane.queue.at(-1), run, this.#settings.batchingOf?.(lane.key))) return;
    this.activity.begin();
    this.#lanes.takeRoom(lane, 1);
    this.#lanes.enqueue(lane, run);
    this.#watchQueues();
    this.#takeTurn();
  }

  #startQueued(): void {
    while (this.#isActive && this.#lanes.hasQueued) {
      const now = performance.now();
      if (now - (this.#recording.first ?? now) > MAX_RECORD_MS) return;
      if (now > this.#sliceEnd) this.#takeTurn();
      const run = now > this.#sliceEnd ? undefined : this.#lanes.start();
      if (!run) return;
      if (run.ticket) {
        this.claims.book(run);
        this.#takeTurn();
      } else {
        void this.#run(run);
        // A batch's handler is called only after this loop, too late for the slice to count its time.
        if (this.#settings.batchingOf?.(run.lane.key)) this.#sliceEnd = 0;
      }
    }
  }

  async #run(run: Run): Promise<void> {
    const { leases, runner, batchRunner } = this.#parts;
    const { lane, jobs, events } = run;
    const isInDoubt = (): boolean => jobs.some(({ lease }) => lease.aborted || lease.mayHaveRunOut);
    // After a slow claim or a frozen process, another instance may have run the event already.
    if (isInDoubt()) await leases.renew();
    this.#admission.onStart(events[0] as Candidate);
    if (isInDoubt()) this.#end(run);
    else if (this.#settings.batchingOf?.(lane.key))
      this.#end(run, await detached(() => batchRunner.run(jobs)));
    else this.#end(run, [await detached(() => runner.run(jobs[0] as Job))]);
  }

  /** Frees a run's slot. With no results, it did not start. */
  #end(run: Run, results?: Result[]): void {
    this.#lanes.finish(run.lane, performance.now());
    // This process need not wait for the store to tell it.
    const held = results?.find(({ ending }) => ending.hold)?.ending;
    if (held) this.#close([{ gate: held.hold as string, forMs: held.delayMs ?? 0 }]);
    void this.#record(run, results);
    this.#startQueued();
  }

  async #record({ jobs, events }: Run, results: Result[] = jobs.map(() => NOT_STARTED)): Promise<void> {
    const forget = this.#recording.add(performance.now());
    let isAwaited = true;
    const stopAwaiting = (): void => {
      forget();
      if (isAwaited) this.activity.end();
      isAwaited = false;
    };
    if (this.#lanes.hasDue) this.#takeTurn();
    const { due } = await this.#parts.recorder.record(jobs, results, (why) => {
      if (why === 'still running') stopAwaiting();
      // One locked row is no reason to start nothing else.
      else if (why === 'locked') forget();
      else this.activity.interrupt(toStoreError(new Error('a result could not be recorded')));
    });
    for (const event of events) this.#admission.release(event);
    for (const each of due) this.#wakeups.afterDelay(each);
    this.#takeTurn();
    stopAwaiting();
  }

  #close(closed: NonNullable<ClaimResult['closed']>): void {
    for (const { gate, forMs } of closed) this.#lanes.gates.close(gate, forMs);
    if (closed.length > 0) this.#release(({ lane }) => this.#lanes.isStopped(lane));
  }

  #release(isChosen: (run: Run) => boolean): void {
    for (const run of this.#lanes.remove(isChosen)) {
      if (!run.ticket) void this.#record(run);
      else {
        this.wake({ lane: run.lane.key, dueAt: run.ticket.dueAt });
        this.activity.end();
      }
    }
  }

  #watchQueues(): void {
    this.#queueTimer ??= idleTimer(MAX_QUEUE_MS / 2, () => {
      this.#queueTimer = undefined;
      const leasedBefore = performance.now() - MAX_QUEUE_MS;
      this.#release(
        ({ jobs: [job], events: [event] }) =>
          job !== undefined &&
          job.lease.grantedAt < leasedBefore &&
          !this.#admission.isSuspect(event as Candidate),
      );
      if (this.#lanes.hasQueued) this.#watchQueues();
    });
  }
}

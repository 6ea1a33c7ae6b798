import { detached, idleTimer, requestsAreIsolated, untraced } from '../context.ts';
import { limits } from '../limits.ts';
import type { HealthStore } from '../store/health-store.ts';
import { within } from '../time.ts';
import { type AnswerLog, type LoggedAnswer, merge, RECENT, retimed } from './answer-log.ts';
import { changeNotes, type ReceiverNote } from './notes.ts';

const PERIOD_MS = 10_000;
/** A change between accepting and refusing is written at once, but a stranger must not cause many commits. */
const WRITES_IN_PERIOD = 4;
const MAX_WAIT_MS = 1000;

export interface RecorderOptions {
  name: string;
  receiver: ReceiverNote;
  store: HealthStore;
  /** The host may freeze the process once the answer is out, so an answer waits for the write that it causes. */
  mayFreeze: boolean;
  /** The store's recorders that have something to write. This one adds and removes itself. */
  unwritten: Set<AnswerRecorder>;
  onError(error: unknown): void;
}

/** Notes in memory what a receiver answers its sender, and writes that seldom. */
export class AnswerRecorder {
  readonly name: string;
  readonly #options: RecorderOptions;
  #log: AnswerLog | undefined;
  #lastOutcome: LoggedAnswer[1] | undefined;
  #refusedAt = 0;
  #periodStart = 0;
  #writesInPeriod = 0;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> | undefined;
  #isWriteQueued = false;
  #isClosed = false;
  #isIntroduced = false;

  constructor(options: RecorderOptions) {
    this.name = options.name;
    this.#options = options;
  }

  /** These two give a promise in the rare case that the answer should wait. It never rejects. */
  accepted(): Promise<void> | undefined {
    if (this.#isClosed) return undefined;
    const now = Date.now();
    const log = this.#add(now, 'accepted');
    log.acceptedAt = now;
    log.refusingSince = undefined;
    return this.#writeIfDue(now, 'accepted');
  }

  refused(code: string, diagnose: () => string): Promise<void> | undefined {
    if (this.#isClosed) return undefined;
    const now = Date.now();
    const log = this.#add(now, 'refused');
    this.#refusedAt = now;
    log.refusingSince ??= now;
    log.cause ??= { at: now, code, diagnosis: diagnose().slice(0, limits.diagnosisLength) };
    // The timer will try, when the store may be back.
    return code === 'store_unavailable' ? undefined : this.#writeIfDue(now, 'refused');
  }

  /** For events that come in no delivery. Writes the receiver's note, unless it says only what readers assume. */
  introduce(): Promise<void> | undefined {
    const { name, receiver } = this.#options;
    if (this.#isClosed || this.#isIntroduced || (receiver.label === name && !receiver.inline))
      return undefined;
    this.#isIntroduced = true;
    if (!this.#log) this.#keep({ recent: [] });
    return within(MAX_WAIT_MS, this.flush(), undefined);
  }

  /** Resolves once what has been noted so far is written, or has failed to be. */
  flush(): Promise<void> {
    if (requestsAreIsolated) return this.#write();
    if (this.#writing && this.#isWriteQueued) return this.#writing;
    this.#isWriteQueued = true;
    // One at a time, which keeps the answers in their order.
    this.#writing = detached(async () => {
      await this.#writing;
      this.#isWriteQueued = false;
      await this.#write();
    });
    return this.#writing;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.flush();
  }

  #add(now: number, outcome: LoggedAnswer[1]): AnswerLog {
    const log = this.#log ?? this.#keep({ recent: [] });
    if (log.recent.push([now, outcome]) > 2 * RECENT) log.recent = log.recent.slice(-RECENT);
    return log;
  }

  #keep(log: AnswerLog): AnswerLog {
    this.#log = log;
    this.#options.unwritten.add(this);
    clearTimeout(this.#timer);
    this.#timer = idleTimer(PERIOD_MS, () => {
      this.#startPeriod(Date.now());
      void this.flush();
    });
    return log;
  }

  #startPeriod(now: number): void {
    this.#periodStart = now;
    this.#writesInPeriod = 1;
  }

  /** It goes by the clock too, since on a serverless host the timer may have died with its request. */
  #writeIfDue(now: number, outcome: LoggedAnswer[1]): Promise<void> | undefined {
    if (Math.abs(now - this.#periodStart) >= PERIOD_MS) this.#startPeriod(now);
    else if (outcome !== this.#lastOutcome && this.#writesInPeriod < WRITES_IN_PERIOD) this.#writesInPeriod++;
    else return undefined;
    this.#lastOutcome = outcome;
    const writing = this.flush();
    return this.#options.mayFreeze ? within(MAX_WAIT_MS, writing, undefined) : undefined;
  }

  async #write(): Promise<void> {
    const { name, receiver, store, unwritten, onError } = this.#options;
    const [log, refusedAt] = [this.#log, this.#refusedAt];
    if (!log) return;
    this.#log = undefined;
    this.#lastOutcome = log.recent.at(-1)?.[1];
    clearTimeout(this.#timer);
    const isWritten = await untraced(() =>
      changeNotes(store, name, true, ({ answers, countedUntil }, aheadMs) => ({
        answers: merge(
          answers,
          retimed(log, (at) => at + aheadMs),
        ),
        countedUntil: Math.max(countedUntil, refusedAt),
        receiver,
      })),
    ).catch(onError);
    if (!isWritten && !this.#isClosed) this.#keep(merge(log, this.#log ?? { recent: [] }));
    if (!this.#log) unwritten.delete(this);
  }
}

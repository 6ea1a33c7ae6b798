import { idleTimer } from '../context.ts';
import { limits } from '../limits.ts';
import type { EventStore } from '../store/event-store.ts';
import type { RefusalCount } from '../store/inbox-store.ts';
import { asciiJson } from '../text.ts';
import { DAY_MS, MINUTE_MS } from '../time.ts';
import type { RefusalSummary } from './types.ts';

const FLUSH_MS = 10_000;
const MAX_SAMPLES = 5;

/** Counts a store's refused deliveries in memory and writes them seldom, so that a stranger causes no commit. */
export class RefusalCounter {
  readonly #events: Pick<EventStore, 'addRefusals'>;
  readonly #counts = new Map<string, RefusalCount>();
  /** How each receiver that is open hears of a failed write. */
  readonly #onErrors = new Map<string, (error: unknown) => void>();
  #timer: NodeJS.Timeout | undefined;
  #flushAt = 0;

  constructor(events: Pick<EventStore, 'addRefusals'>) {
    this.#events = events;
  }

  count(name: string, code: string, diagnose: () => string, onError: (error: unknown) => void): void {
    const now = Date.now();
    const minute = now - (now % MINUTE_MS);
    this.#onErrors.set(name, onError);
    this.#add({ name, code, minute, count: 1, sampledAt: now }, () =>
      asciiJson(diagnose().slice(0, limits.diagnosisLength)),
    );
  }

  /** If the store fails, a day's counts are kept for the next try, since they tell what the outage has cost. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const counts = [...this.#counts.values()];
    this.#counts.clear();
    try {
      if (counts.length > 0) await this.#events.addRefusals(counts);
    } catch (error) {
      for (const each of counts)
        if (this.#onErrors.has(each.name) && each.minute > Date.now() - DAY_MS)
          this.#add(each, () => each.diagnosis);
      throw error;
    }
  }

  /** The last try for one receiver's counts. */
  close(name: string): Promise<void> {
    this.#onErrors.delete(name);
    return this.flush();
  }

  #add(more: Omit<RefusalCount, 'diagnosis'>, diagnose: () => string): void {
    const key = `${more.name} ${more.code} ${more.minute}`;
    const counted = this.#counts.get(key);
    if (counted) counted.count += more.count;
    else this.#counts.set(key, { ...more, diagnosis: diagnose() });
    const now = Date.now();
    // On a serverless host the timer may have died with its request.
    if (this.#timer && now < this.#flushAt + FLUSH_MS) return;
    const waitMs = this.#timer ? 0 : FLUSH_MS;
    this.#flushAt = now + waitMs;
    this.#timer = idleTimer(waitMs, () =>
      this.flush().catch((error) => this.#onErrors.get(more.name)?.(error)),
    );
  }
}

export function summarise(counts: RefusalCount[]): RefusalSummary[] {
  const byCode = new Map<string, RefusalSummary>();
  for (const { code, minute, count, sampledAt, diagnosis } of counts.toSorted(
    (a, b) => a.minute - b.minute,
  )) {
    const summary = byCode.get(code) ?? { code, count: 0, minutes: [], samples: [] };
    byCode.set(code, summary);
    summary.count += count;
    summary.minutes.push({ at: new Date(minute), count });
    const sample = { at: new Date(sampledAt), diagnosis: JSON.parse(diagnosis) };
    summary.samples = [sample, ...summary.samples].slice(0, MAX_SAMPLES);
  }
  return [...byCode.values()].sort((a, b) => b.count - a.count);
}

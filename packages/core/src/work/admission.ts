import { idleTimer } from '../context.ts';
import { limits } from '../limits.ts';
import type { Settings } from '../options.ts';
import type { Candidate } from '../store/event-store.ts';
import { isCrowdedOut } from './crowding.ts';

/** A suspect that has run this long is not what stopped its process, or not at once. */
const SUSPECT_MS = 3000;

// Of all the workers in this process, since they share its heap.
const largeBodies = new Set<Candidate>();
const waitingForMemory = new Set<() => void>();

/**
 * Keeps a worker from taking events that it should not take now:
 * - Too many large bodies.
 * - Two suspects. A suspect is an event whose process stopped while it ran. They start one at a time, so that an
 *   event that kills its process does not use up the attempts of the others.
 * - Just after an outage, events whose leases ran out in it. Their holders have results to store, and no less
 *   right than we to be slow to reconnect.
 */
export class Admission {
  readonly #suspectAfter: number;
  readonly #leaseMs: number;
  readonly #onRoom: () => void;
  #suspect: Candidate | undefined;
  #reachedStoreAt = performance.now();
  #isStoreFailing = false;
  #recoverAt = 0;

  /** `onRoom` is called when an event that was refused may now fit. */
  constructor({ maxAttempts, leaseMs }: Pick<Settings, 'maxAttempts' | 'leaseMs'>, onRoom: () => void) {
    // After two attempts, or sooner where the next is the last.
    this.#suspectAfter = Math.min(2, maxAttempts - 1);
    this.#leaseMs = leaseMs;
    this.#onRoom = onRoom;
  }

  isSuspect({ recovered, attempts }: Candidate): boolean {
    return recovered && attempts >= this.#suspectAfter;
  }

  hasRoomFor(event: Candidate): boolean {
    if (event.recovered && (this.#isStoreFailing || performance.now() < this.#recoverAt)) return false;
    if (this.#suspect && this.isSuspect(event)) return false;
    if (fitsInMemory(event)) return true;
    waitingForMemory.add(this.#onRoom);
    return false;
  }

  /** The event takes its room until `release`. */
  countIn(event: Candidate): void {
    if (event.bytes > limits.smallEventBytes) largeBodies.add(event);
    if (this.isSuspect(event)) this.#suspect = event;
  }

  /** Call this as its handler starts. */
  onStart(event: Candidate): void {
    if (this.#suspect === event) idleTimer(SUSPECT_MS, () => this.#clear(event));
  }

  release(event: Candidate): void {
    this.#clear(event);
    if (!largeBodies.delete(event)) return;
    for (const onRoom of waitingForMemory) onRoom();
    waitingForMemory.clear();
  }

  onStoreFailed(): void {
    this.#isStoreFailing = true;
  }

  onStoreReached(): void {
    const now = performance.now();
    if (this.#isStoreFailing) {
      // A shorter outage lets no lease of a living process run out.
      const waitMs = now - this.#reachedStoreAt > this.#leaseMs / 3 ? this.#leaseMs : 0;
      this.#recoverAt = Math.max(this.#recoverAt, now + waitMs);
      idleTimer(this.#recoverAt - now + 10, this.#onRoom);
    }
    this.#isStoreFailing = false;
    this.#reachedStoreAt = now;
  }

  /** For one claim. `end` forgets what `accepts` has counted in. */
  forClaim(): { accepts(event: Candidate): boolean; end(): void } {
    const accepted: Candidate[] = [];
    return {
      accepts: (event) => {
        if (!this.hasRoomFor(event)) return false;
        this.countIn(event);
        accepted.push(event);
        return true;
      },
      end: () => {
        for (const event of accepted) {
          largeBodies.delete(event);
          if (this.#suspect === event) this.#suspect = undefined;
        }
      },
    };
  }

  #clear(event: Candidate): void {
    if (this.#suspect !== event) return;
    this.#suspect = undefined;
    this.#onRoom();
  }
}

function fitsInMemory({ lane, bytes }: Candidate): boolean {
  if (bytes <= limits.smallEventBytes || largeBodies.size === 0) return true;
  const held = [...largeBodies];
  if (held.reduce((sum, event) => sum + event.bytes, bytes) <= limits.workerBodyBytes) return true;
  return isCrowdedOut(
    lane,
    held.map((event) => event.lane),
  );
}

import type { Batching } from '../flow/batch-rules.ts';
import type { Throttle } from '../flow/throttle-rules.ts';
import type { InboxStore } from './inbox-store.ts';
import type { DueLane, Grant, Owner } from './store.ts';

/** An event that a claim has found due. */
export interface Candidate {
  lane: string;
  /** So far. */
  attempts: number;
  /** Its last lease ran out. */
  recovered: boolean;
  bytes: number;
}

export interface WantedLane extends DueLane {
  /** The most runs to start. A batch is one. */
  limit: number;
  throttle?: Throttle | undefined;
}

export interface ClaimRequest {
  owner: Owner;
  /** Each lane's longest-due events are looked at, up to `limit`. Nothing due before `dueAt` is read. */
  lanes: WantedLane[];
  /** The start of each lease's token. */
  token: string;
  /** False where no order keys are expected, so that the claim is worth trying without a read. */
  hasOrder: boolean;
  /** Asked about each event that is recovered or above `limits.smallEventBytes`. One that it refuses is left as it is. */
  accepts(event: Candidate): boolean;
  /** Gets the leases that were taken, if the claim then fails to read their events. */
  onUnread?(leases: Unread[]): void;
  /** The same object for all lanes of one entry of `on`. Left out where no handler takes batches. */
  batchingOf?: ((lane: string) => Batching | undefined) | undefined;
  /** Batches wait for no quiet time. */
  skipsQuiet?: boolean | undefined;
}

export interface Claimed extends Grant {
  key: string;
  lane: string;
  /** Its last lease ran out. */
  recovered: boolean;
  /** The id of its batch's first event, where the claim has formed the batch. Those events come in their order. */
  leader?: number | undefined;
  /** Since it first arrived. */
  ageMs: number;
  meta: Buffer;
  body: Buffer;
}

export type Unread = Omit<Claimed, 'key' | 'ageMs' | 'meta' | 'body'>;

export interface ClaimResult {
  events: Claimed[];
  /** Lanes that may have more, and where to go on. */
  more: DueLane[];
  /** Where each lane's first refused event is. */
  refused: DueLane[];
  pauses: string[];
  /** The throttles and holds that stop some of the lanes, and for how long. */
  closed?: { gate: string; forMs: number }[];
  /** When throttles counted these starts. */
  now: number;
}

export interface PollResult {
  now: number;
  lanes: DueLane[];
  pauses: string[];
}

export interface Retention {
  retentionMs: number;
  payloadRetentionMs: number | undefined;
}

/** The right to run a receiver's catch-up, with how far that has got. `mark` is JSON that only core reads. */
export interface MarkLease {
  name: string;
  token: string;
  mark: string;
}

/** What a store that keeps events adds. Only `claim`, `poll` and `prune` may upgrade its tables. */
export interface EventStore extends InboxStore {
  claim(request: ClaimRequest): Promise<ClaimResult>;
  /** The lanes of these receivers with work that is due: all of it, or what became due at or after `since`. */
  poll(names: string[], since: number | undefined): Promise<PollResult>;
  /** Counts starts from now, which were counted at `countedAt` and began later than a throttle allows for. */
  recountStarts(late: { throttle: Throttle; count: number }[], countedAt: number): Promise<void>;
  /** Makes the events that wait for a quiet time due. */
  endQuiet(name: string): Promise<void>;
  /** Whether each key has an event, in any state. */
  has(name: string, keys: string[]): Promise<boolean[]>;
  /** Gives the stored mark, which is the lease's own if there was none. Undefined while another lease holds. */
  leaseMarkIfFree(lease: MarkLease, ms: number): Promise<{ mark: string; recovered: boolean } | undefined>;
  /** Stores the mark, and makes the lease run out `ms` from now. 0 ends it. False when the lease was lost. */
  writeMarkIfLeased(lease: MarkLease, ms: number): Promise<boolean>;
  /** What is wrong with the receiver's catch-up. Undefined too where its table is missing. */
  catchUpProblem(name: string): Promise<{ since: number; message: string } | undefined>;
  /** One short step of deleting and erasing what is past its retention. True when there may be more. */
  prune(name: string, retention: Retention): Promise<boolean>;
  /** Builds the indexes that an upgrade left to do, while deliveries go on. It costs nothing when there are none. */
  buildIndexesIfDue?(): Promise<void>;
}

import { Gates, holdGates } from '../flow/gates.ts';
import type { LaneNames } from '../flow/throttle.ts';
import type { ClaimRequest } from '../store/event-store.ts';
import { partsOf } from '../store/record.ts';
import { isPaused } from './pauses.ts';
import { Slots } from './slots.ts';

const MAX_NEWCOMERS = 16;
/** How many lanes pass an open gate in one turn. It may close again before the rest have had theirs. */
const ADMITTED = 16;

/** How many handlers may run at once. */
export interface Concurrency {
  lane: number;
  /** Of one type, and of one group. */
  part: number;
  total: number;
}

/** The events of one type and group. */
export interface Lane<Run> {
  readonly key: string;
  /** Its own, its type's, its group's if it has one, and the total. */
  readonly slots: readonly [own: Slots, type: Slots, ...Slots[]];
  /** Leased, and waiting for a slot. */
  readonly queue: Run[];
  /** The store may have due events from this time on. Undefined when it has none. */
  dueAt: number | undefined;
  /** Older events are waiting in the store, and new ones must not pass them. */
  isBehind: boolean;
  isPaused: boolean;
  /** Those of its holds, and then its throttle's if it has one. */
  readonly gates: string[];
  /** Events of batches that are on their way to the store. They take room as whole batches. */
  arriving: number;
  /** Its type and group as the sender gave them, once a throttle has asked. */
  names: LaneNames | undefined;
  /** Its place in the line for a throttle's starts. The lowest has waited longest. */
  place: number;
}

/** Decides whose turn it is: which lanes to claim for, and which queued run starts next. It does no I/O. */
export class Lanes<Run> {
  readonly gates: Gates<Lane<Run>>;
  #pauses: readonly string[] = [];
  readonly #concurrency: Concurrency;
  readonly #total: Slots;
  readonly #lanes = new Map<string, Lane<Run>>();
  readonly #parts = new Map<string, Slots>();
  // These are in turn order: whatever has had its turn goes to the back.
  /** By type, so that a type with no room is passed over at once, however many lanes it has. */
  readonly #due = new Map<Slots, Set<Lane<Run>>>();
  readonly #queued = new Set<Lane<Run>>();
  /** The lanes that woke last. Every other claim starts with them, so they need not wait for a whole round. */
  #newcomers: Lane<Run>[] = [];
  #newcomersFirst = false;
  #lastPlace = 0;

  /** `onOpen` is called when a gate opens. */
  constructor(concurrency: Concurrency, onOpen: () => void = () => {}) {
    this.gates = new Gates(onOpen);
    this.#concurrency = concurrency;
    this.#total = new Slots(concurrency.total);
  }

  get hasQueued(): boolean {
    return this.#queued.size > 0;
  }

  get hasDue(): boolean {
    return this.#due.size > 0 || this.gates.hasAjar;
  }

  get(key: string): Lane<Run> {
    let lane = this.#lanes.get(key);
    if (!lane) {
      const { type, group } = partsOf(key);
      const ofGroup = group ? [this.#slotsOf(`group ${group}`)] : [];
      const slots = [
        new Slots(this.#concurrency.lane),
        this.#slotsOf(`type ${type}`),
        ...ofGroup,
        this.#total,
      ] as const;
      lane = {
        key,
        slots,
        queue: [],
        dueAt: undefined,
        isBehind: false,
        isPaused: isPaused(this.#pauses, key),
        gates: Object.values(holdGates(key)),
        arriving: 0,
        names: undefined,
        place: ++this.#lastPlace,
      };
      this.#lanes.set(key, lane);
    }
    return lane;
  }

  setPauses(pauses: readonly string[]): void {
    if (pauses.join('\n') === this.#pauses.join('\n')) return;
    this.#pauses = pauses;
    for (const lane of this.#lanes.values()) {
      lane.isPaused = isPaused(pauses, lane.key);
      this.#setDue(lane, lane.dueAt);
    }
  }

  isStopped(lane: Lane<Run>): boolean {
    return lane.isPaused || this.gates.isClosedTo(lane);
  }

  /** Notes that the store has due events for a lane. One that `isOwed` a turn goes to the front of a gate's line. */
  wake(key: string, dueAt: number, now: number, isOwed = false): void {
    const lane = this.get(key);
    const isNewcomer = lane.dueAt === undefined && !lane.isBehind;
    if (isNewcomer && this.#newcomers.unshift(lane) > MAX_NEWCOMERS) this.#newcomers.pop();
    lane.isBehind ||= this.#room(lane, now) <= 0;
    this.#setDue(lane, Math.min(lane.dueAt ?? dueAt, dueAt), isOwed);
  }

  /** Lets some lanes through the gates that have opened. */
  admit(now: number): void {
    this.gates.admit(ADMITTED, (lane) => {
      this.#setDue(lane, lane.dueAt, true);
      // One whose own handlers hang must not use up the others' turns.
      const hasRoom = lane.slots.every((slots) => slots === this.#total || slots.room(now) > 0);
      return lane.dueAt !== undefined && hasRoom && !this.isStopped(lane);
    });
  }

  /** A throttle has given the lane a start. */
  sendToBack(lane: Lane<Run>): void {
    lane.place = ++this.#lastPlace;
  }

  /** Whether a new event of the lane may be leased as it is stored. */
  canTake(lane: Lane<Run>, now: number, batchSize = 1): boolean {
    if (lane.isBehind) return false;
    return lane.arriving % batchSize === 0 ? this.#room(lane, now) > 0 : !this.isStopped(lane);
  }

  /** Takes room for one more event that is on its way to a batch, or gives it back. */
  expect(lane: Lane<Run>, count: 1 | -1, batchSize: number): void {
    const before = Math.ceil(lane.arriving / batchSize);
    lane.arriving += count;
    this.takeRoom(lane, Math.ceil(lane.arriving / batchSize) - before);
  }

  /** Shares the free room among the due lanes. They count as not due until they are woken again. */
  planClaim(now: number): ClaimRequest['lanes'] {
    // Room is held here only to share it out. Deliveries may use it while the claim is on its way.
    const limits = new Map<Lane<Run>, number>();
    const give = (lane: Lane<Run>, count: number): void => {
      limits.set(lane, (limits.get(lane) ?? 0) + count);
      this.takeRoom(lane, count);
    };
    const stopped: Lane<Run>[] = [];
    for (const lane of this.#candidates(now)) {
      if (this.gates.isClosedTo(lane)) stopped.push(lane);
      // Half of a queue runs before it is refilled: few large claims cost less than many small ones.
      if (!limits.has(lane) && this.#room(lane, now) > lane.queue.length) give(lane, 1);
    }
    for (const lane of stopped) this.#setDue(lane, lane.dueAt, true);
    const share = Math.ceil(this.#total.room(now) / limits.size);
    for (const lane of limits.keys()) give(lane, Math.max(0, Math.min(share, this.#room(lane, now))));

    if (limits.size > 0) this.#newcomersFirst = !this.#newcomersFirst;
    this.#newcomers = this.#newcomers.filter((lane) => !limits.has(lane));
    return [...limits].map(([lane, limit]) => {
      const planned = { lane: lane.key, dueAt: lane.dueAt as number, limit };
      this.takeRoom(lane, -limit);
      this.#setDue(lane, undefined);
      return planned;
    });
  }

  /** Takes room for `count` runs, or gives it back. */
  takeRoom(lane: Lane<Run>, count: number): void {
    for (const slots of lane.slots) slots.held += count;
  }

  enqueue(lane: Lane<Run>, run: Run): void {
    lane.queue.push(run);
    this.#queued.add(lane);
  }

  /** The next run to start, which takes a slot until `finish`. */
  start(): Run | undefined {
    if (this.#total.running >= this.#total.limit) return undefined;
    for (const lane of this.#queued) {
      if (this.isStopped(lane) || lane.slots.some(({ running, limit }) => running >= limit)) continue;
      for (const slots of lane.slots) slots.running++;
      this.#queued.delete(lane);
      if (lane.queue.length > 1) this.#queued.add(lane);
      return lane.queue.shift();
    }
    return undefined;
  }

  /** With no time, nothing ran in the slot. */
  finish(lane: Lane<Run>, now?: number): void {
    for (const slots of lane.slots) {
      slots.running--;
      slots.held--;
      if (now !== undefined) slots.countFinished(now);
    }
  }

  /** Takes the chosen runs out of their queues, and gives back their room. */
  remove(isChosen: (run: Run) => boolean): Run[] {
    return [...this.#queued].flatMap((lane) => {
      const chosen: Run[] = [];
      for (const run of lane.queue.splice(0)) (isChosen(run) ? chosen : lane.queue).push(run);
      if (lane.queue.length === 0) this.#queued.delete(lane);
      this.takeRoom(lane, -chosen.length);
      return chosen;
    });
  }

  /** Forgets the lanes that have gone quiet, so that memory does not grow with tenants. */
  forgetIdle(now: number): void {
    for (const lane of this.#lanes.values()) {
      const [own] = lane.slots;
      if (lane.dueAt !== undefined || lane.isBehind || own.held > 0 || own.prefetch(now) > 0) continue;
      this.#lanes.delete(lane.key);
      for (const slots of lane.slots) slots.lanes--;
    }
    for (const [part, slots] of this.#parts) if (slots.lanes === 0) this.#parts.delete(part);
  }

  /** The due lanes in turn, for as long as there is room. */
  *#candidates(now: number): Iterable<Lane<Run>> {
    if (this.#newcomersFirst) yield* this.#newcomers;
    for (const [type, lanes] of this.#due) {
      for (const lane of lanes) {
        if (this.#total.room(now) <= 0) return;
        if (type.room(now) <= 0) break;
        yield lane;
      }
    }
  }

  #setDue(lane: Lane<Run>, dueAt: number | undefined, isOwed = false): void {
    const [, type] = lane.slots;
    const lanes = this.#due.get(type) ?? new Set();
    lane.dueAt = dueAt;
    if (dueAt !== undefined && !lane.isPaused && !this.gates.stops(lane, isOwed || lanes.has(lane)))
      lanes.add(lane);
    // Deleted and set again below, its type goes to the back of the line too.
    else if (lanes.delete(lane)) this.#due.delete(type);
    if (lanes.size > 0) this.#due.set(type, lanes);
  }

  #room(lane: Lane<Run>, now: number): number {
    if (this.isStopped(lane)) return 0;
    return lane.slots.reduce((least, slots) => Math.min(least, slots.room(now)), Number.POSITIVE_INFINITY);
  }

  #slotsOf(part: string): Slots {
    const slots = this.#parts.get(part) ?? new Slots(this.#concurrency.part);
    this.#parts.set(part, slots);
    slots.lanes++;
    return slots;
  }
}

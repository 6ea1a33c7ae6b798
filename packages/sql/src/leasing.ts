import {
  batchRules,
  type ClaimRequest,
  type DueLane,
  limits,
  rules,
  type Status,
  type Unread,
  type WantedLane,
} from '@hookonce/core';
import type { Batch } from './batches.ts';
import type { Tracked } from './rows.ts';
import type { Row } from './sql.ts';
import type { UnitOfWork } from './unit.ts';
import type { Throttles } from './waits.ts';

/** What a claim did with a due event: it `moved` it out of the line, was `refused` it, or left it for `later`. */
export type Verdict = 'moved' | 'refused' | 'later';

export type Leased = Unread & { mayHaveSteps: boolean };

/** How long a batch that must run whole waits before its events are looked at again. */
const STOPPED_MS = 1000;

/** Gives each due event its verdict. It moves when it is leased, blocked behind its order key, or put off. */
export class Leasing {
  readonly leased: Leased[] = [];
  /** When the batches that were put off are due. */
  readonly postponed: DueLane[] = [];
  readonly #unit: UnitOfWork;
  readonly #request: ClaimRequest;
  readonly #throttles: Throttles;
  readonly #batches: Map<number, Batch>;
  /** The verdicts that events have got along with their batches. */
  readonly #verdicts = new Map<number, Verdict>();
  /** The lane whose events are being considered, with the runs that it may still start. */
  #lane: WantedLane | undefined;
  #bytesLeft: number = limits.claimBytes;

  constructor(unit: UnitOfWork, request: ClaimRequest, throttles: Throttles, batches: Map<number, Batch>) {
    this.#unit = unit;
    this.#request = request;
    this.#throttles = throttles;
    this.#batches = batches;
  }

  /** Call this lane by lane. */
  consider(row: Row): Verdict {
    const unit = this.#unit;
    const event = unit.locked.get(Number(row.event_id)) as Tracked;
    if (this.#lane?.lane !== event.lane) this.#enter(event.lane);
    const known = this.#verdicts.get(event.id);
    if (known) return known;
    if (this.#bytesLeft <= 0 || unit.isStopped(event.lane)) return 'later';
    const status = event.status as Status;
    const { order, follows } = status;
    if (rules.isLive(status, this.#request.owner, unit.now)) return 'refused';
    if (order && !unit.keys.has(event.name, order)) return 'later';
    if (follows) {
      // It goes back into its key's line, where its batch's first event finds it.
      unit.change(event, { ...rules.onEviction(status, unit.now), blocked: true }, rules.historyOf(status));
      return 'moved';
    }
    if (order && !rules.isTurnOf(order, unit.keys.stateFor(event, order), false)) {
      unit.change(event, { ...status, blocked: true });
      return 'moved';
    }
    const batching = this.#request.batchingOf?.(event.lane);
    if (!batching) return this.#lease([event], Number(row.bytes), false);
    const batch = this.#batches.get(event.id);
    return batch ? this.#considerBatch(batch, batching) : 'later';
  }

  #enter(lane: string): void {
    const wanted = this.#request.lanes.find((each) => each.lane === lane) as WantedLane;
    const share = wanted.throttle ? this.#throttles.shareOf(wanted.throttle.gate) : wanted.limit;
    this.#lane = { ...wanted, limit: Math.min(wanted.limit, share) };
  }

  #considerBatch({ rows, isClosed, isStopped }: Batch, batching: batchRules.Batching): Verdict {
    const unit = this.#unit;
    const events = rows.map((row) => unit.locked.get(Number(row.event_id)) as Tracked);
    const arrivals = events.map(({ status }, index) => ({
      status: status as Status,
      receivedAt: Number(rows[index]?.received_at),
    }));
    const quietAt = isClosed || this.#request.skipsQuiet ? 0 : batchRules.startsAt(arrivals, batching);
    const startsAt = isStopped ? unit.now + STOPPED_MS : quietAt;
    const bytes = rows.reduce((sum, row) => sum + Number(row.bytes), 0);
    const verdict = startsAt > unit.now ? this.#postpone(events, startsAt) : this.#lease(events, bytes, true);
    // Behind a leader that stays, the others of a key are blocked as usual.
    const isKeyed = events[0]?.status?.order !== undefined;
    if (!isKeyed || events[0]?.status?.lease) for (const { id } of events) this.#verdicts.set(id, verdict);
    return verdict;
  }

  #postpone(events: Tracked[], dueAt: number): Verdict {
    const unit = this.#unit;
    const [first] = events as [Tracked];
    const isKeyed = first.status?.order !== undefined;
    // Those that were put off before are looked at again when they are due.
    for (const event of isKeyed ? [first] : events) {
      const status = event.status as Status;
      if (status.stateAt <= unit.now || status.stateAt > dueAt)
        unit.change(event, { ...status, stateAt: dueAt });
    }
    if (isKeyed && !first.status?.lease) unit.keys.keepPlace(first, 'quiet');
    this.postponed.push({ lane: first.lane, dueAt, inMs: dueAt - unit.now });
    return 'moved';
  }

  #lease(events: Tracked[], bytes: number, isBatch: boolean): Verdict {
    const unit = this.#unit;
    const { owner, token, accepts } = this.#request;
    const wanted = this.#lane as WantedLane;
    if (wanted.limit === 0) return 'later';
    const [first] = events as [Tracked];
    const { order, attempts, lease } = first.status as Status;
    const recovered = lease !== undefined;
    if (
      (recovered || bytes > limits.smallEventBytes) &&
      !accepts({ lane: first.lane, attempts, recovered, bytes })
    )
      return 'refused';
    wanted.limit--;
    this.#bytesLeft -= bytes;
    if (wanted.throttle) this.#throttles.countStart(wanted.throttle.gate);
    for (const event of events) {
      const { id, lane, runs } = event;
      const status = event.status as Status;
      const follows = order && event !== first ? { id: first.id, size: events.length } : undefined;
      unit.change(
        event,
        rules.onClaim(status, `${token}.${id}`, owner.leaseMs, unit.now, follows),
        rules.historyOf(status),
      );
      const mayHaveSteps = status.lease !== undefined || runs > 0;
      this.leased.push({
        lane,
        recovered,
        mayHaveSteps,
        leader: isBatch ? first.id : undefined,
        ...unit.grantFor(event),
      });
    }
    return 'moved';
  }
}

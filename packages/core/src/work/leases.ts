import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chain } from '../chain.ts';
import { idleTimer, requestsAreIsolated } from '../context.ts';
import { keptLocked, leaseLost, uncommitted } from '../errors.ts';
import { bondOf } from '../flow/batch-rules.ts';
import { limits } from '../limits.ts';
import type { Settings } from '../options.ts';
import type { Reporter } from '../report.ts';
import { withoutResult } from '../store/record.ts';
import type { Batchers } from '../store/shared.ts';
import type {
  Grant,
  LeasedWrite,
  Owner,
  Results,
  Status,
  Store,
  StoredStep,
  TransactionCall,
} from '../store/store.ts';
import { within } from '../time.ts';
import { ERASURE, finishOf, stillRunning, together } from './finishes.ts';
import { Lease, type LeaseRequest } from './lease.ts';
import { RenewalClock } from './renewal-clock.ts';
import { type Ending, onLateRelease } from './rules.ts';

const OUTAGE_RETRY_MS = 250;

type OnDelay = (why: 'outage' | 'locked') => void;

interface LeasesParts extends Pick<Batchers, 'steps' | 'finishes'> {
  store: Pick<Store, 'renew' | 'keepConnection' | 'transaction' | 'events'>;
  reporter: Reporter;
}

/** The leases that one receiver holds. It renews each until its end is stored, and makes the writes under it. */
export class Leases {
  readonly owner: Owner;
  /** Undefined where the store has no transactions. */
  readonly transaction: Store['transaction'];
  readonly #parts: LeasesParts;
  /** The most that can run at once. */
  readonly #handlers: number;
  readonly #held = new Chain<Lease>();
  /** Undefined where each request must renew its own lease. */
  readonly #clock: RenewalClock | undefined;
  #tokenPrefix: string | undefined;
  #tokens = 0;
  #freeConnection: (() => void) | undefined;
  #stopped = false;

  constructor(
    {
      name,
      leaseMs,
      retentionMs,
      inline,
      concurrency,
    }: Pick<Settings, 'name' | 'leaseMs' | 'retentionMs' | 'inline' | 'concurrency'>,
    parts: LeasesParts,
  ) {
    this.#parts = parts;
    this.#handlers = inline ? Number.POSITIVE_INFINITY : concurrency.total;
    this.owner = {
      name,
      leaseMs,
      retentionMs,
      holds: (token) => this.#live().some((lease) => lease.token === token),
    };
    this.transaction = parts.store.transaction && ((call) => this.#transaction(call));
    this.#clock = requestsAreIsolated ? undefined : new RenewalClock(leaseMs, this);
  }

  get size(): number {
    return this.#held.size;
  }

  newToken(): string {
    this.#tokenPrefix ??= randomUUID().slice(-12);
    return this.#tokenPrefix + (this.#tokens++).toString(36);
  }

  /** Takes up a lease that the store has granted. Follow with `finish`. */
  takeUp(request: LeaseRequest, grant: Grant): Lease {
    const lease = new Lease(this.owner, request, grant);
    if (this.#stopped) return lease;
    if (this.#clock) this.#clock.start();
    else this.#renewWithinRequest(lease);
    this.#freeConnection ??= this.#parts.store.keepConnection?.(this.#handlers);
    lease.forget = this.#held.add(lease);
    return lease;
  }

  /** Resolves once the step is stored. It rejects if a lease is lost first, or one of `transactions` is missing. */
  recordStep(
    lease: Lease,
    { key, record }: StoredStep,
    transactions: string[] = [],
    fellows: readonly Lease[] = lease.fellows,
  ): Promise<unknown> {
    if (fellows.length > 0 && !this.#parts.store.events) {
      // A store of ids takes them one by one, in one round trip.
      const recordOf = (each: Lease): Buffer => (each === lease ? record : withoutResult(record));
      return Promise.all(
        [lease, ...fellows].map((each) => this.recordStep(each, { key, record: recordOf(each) }, [], [])),
      );
    }
    const step = { lease, key, record, transactions, fellows };
    return this.#writeAhead(lease, fellows, () => this.#parts.steps.add(step, { bytes: record.length }));
  }

  /** Call this before a batch stores a result. If it has no order key it gets one, so that it is claimed whole after a crash. */
  keepTogether(lease: Lease, inline: boolean): Promise<unknown> | undefined {
    if (inline || lease.status.order) return lease.binding;
    const { fellows } = lease;
    const [order, follows] = [bondOf(lease.token), { id: lease.id, size: fellows.length + 1 }];
    lease.status = { ...lease.status, order };
    for (const fellow of fellows) fellow.status = { ...fellow.status, order, follows };
    const next = ({ status }: Lease): Status => ({ ...status, stateAt: this.owner.leaseMs });
    lease.binding = this.#writeAhead(lease, fellows, () =>
      this.#parts.finishes.add(stillRunning([lease, ...fellows], next)),
    );
    return lease.binding;
  }

  /**
   * Stores the ends of attempts in one commit, and so gives the leases up unless the verdict is `uncommitted`. `onDelay`
   * is called whenever that is held up.
   */
  async finish(leases: Lease[], endings: Ending[], canWait = false, onDelay?: OnDelay): Promise<LeasedWrite> {
    for (const lease of leases) lease.isEnding = true;
    // An abandoned handler has not waited for its steps' records, which would find the leases gone.
    const abandoned = leases.find((lease) => lease.aborted);
    if (abandoned && (await within(limits.silenceMs, abandoned.stepsStored, 'late')) === 'late') {
      onDelay?.('outage');
      await abandoned.stepsStored;
    }
    const finish = together(leases.map((lease, index) => finishOf(lease, endings[index] as Ending)));
    const options = { canWait, onLocked: () => onDelay?.('locked') };
    const result = await this.#persist(() => this.#parts.finishes.add(finish, options), onDelay);
    if (result.verdict !== 'uncommitted') for (const lease of leases) this.#drop(lease);
    return result;
  }

  /** False if that had been asked for already. */
  async eraseWhenDone(lease: Lease): Promise<boolean> {
    if (lease.hasStep(ERASURE.key)) return false;
    await this.recordStep(lease, ERASURE, [], []);
    lease.steps.push(ERASURE);
    return true;
  }

  /** Gives released attempts back now, in case the process ends before their handler does. The leases are kept. */
  async refund(leases: Lease[]): Promise<void> {
    const finish = stillRunning(leases, ({ status }) => onLateRelease(status, this.owner.leaseMs, 0));
    await this.#persist(() => this.#parts.finishes.add(finish));
  }

  /** Call this whenever a handler hands control back. Handlers that compute one after another let no timer run. */
  heartbeat(): void {
    this.#clock?.check();
  }

  /** Also aborts the attempts whose leases turn out to be lost. */
  async renew(extraMs = 0): Promise<void> {
    // A commit locks its leases' rows, and cannot finish while the event loop is blocked. The others must not wait for it.
    const { steps, finishes } = this.#parts;
    const committing = new Set([
      ...steps.inFlight.flatMap(({ lease, fellows = [] }) => [lease, ...fellows]),
      ...finishes.inFlight.flatMap((finish) => [finish, ...(finish.fellows ?? [])].map(({ lease }) => lease)),
    ]);
    const leases = this.#live();
    await this.#renewSome(
      leases.filter((lease) => !committing.has(lease)),
      extraMs,
    );
    await this.#renewSome(
      leases.filter((lease) => committing.has(lease) && lease.isHeld),
      extraMs,
    );
  }

  /** From now on nothing is written or tried again. The leases that are left run out by themselves. */
  stop(): void {
    this.#stopped = true;
    this.#clock?.stop();
    this.#freeConnection?.();
    this.#freeConnection = undefined;
  }

  async #transaction(call: TransactionCall): Promise<Buffer> {
    const lease = call.lease as Lease;
    const record = await lease.untilAbandoned(this.#parts.store.transaction?.(call) as Promise<Buffer>);
    lease.transactions.push(call.key);
    for (const fellow of lease.fellows) fellow.transactions.push(call.key);
    return record;
  }

  /** A write that must arrive before the end of its attempt. */
  async #writeAhead(
    lease: Lease,
    fellows: readonly Lease[],
    write: () => Promise<LeasedWrite>,
  ): Promise<void> {
    const storing = this.#persist(write);
    lease.stepsStored = lease.stepsStored?.then(() => storing) ?? storing;
    for (const fellow of fellows) fellow.stepsStored = lease.stepsStored;
    const { verdict } = await lease.untilAbandoned(storing);
    if (verdict !== 'written') throw verdict === 'uncommitted' ? uncommitted() : leaseLost();
  }

  #live(): Lease[] {
    return this.#held.toArray().filter((lease) => !(requestsAreIsolated && lease.mayHaveRunOut));
  }

  #drop(lease: Lease): void {
    lease.forget?.();
    lease.forget = undefined;
    if (this.#held.size > 0) return;
    this.#freeConnection?.();
    this.#freeConnection = undefined;
  }

  /** A host that cancels a request ends its timers too, and tells nobody. Its lease must then run out. */
  #renewWithinRequest(lease: Lease): void {
    for (const other of this.#held.toArray()) {
      if (!other.mayHaveRunOut) continue;
      this.#drop(other);
      const message =
        'A lease ran out before its attempt was recorded, most likely because the host cancelled its request.';
      this.#parts.reporter.log.limited('warn', 'lease_lost', () => message);
    }
    const renewLater = (): unknown =>
      idleTimer(this.owner.leaseMs / 3, () => {
        if (this.#stopped || !lease.isHeld) return;
        void this.#renewSome([lease], 0);
        renewLater();
      });
    renewLater();
  }

  async #renewSome(leases: Lease[], extraMs: number): Promise<void> {
    if (leases.length === 0) return;
    const { store, reporter } = this.#parts;
    const askedAt = performance.now();
    let kept: Results<boolean> | undefined;
    try {
      kept = await within(limits.silenceMs, store.renew(leases, this.owner.leaseMs + extraMs), undefined);
    } catch (error) {
      reporter.storeFailed(error);
    }
    for (const [index, lease] of leases.entries()) {
      const result = kept?.[index];
      if (result === true) lease.confirmedAt = askedAt + extraMs;
      else if (lease.isHeld && !lease.isEnding) {
        if (result) reporter.storeFailed(result === 'locked' ? keptLocked() : result);
        // If the store could not tell us, another instance may still have taken over by now.
        if (result === false || lease.mayHaveRunOut) lease.abort(leaseLost());
      }
    }
  }

  /** Tries until the store answers, so that an outage repeats no handler or step that has finished. */
  async #persist(write: () => Promise<LeasedWrite>, onDelay?: OnDelay): Promise<LeasedWrite> {
    while (!this.#stopped) {
      try {
        return await write();
      } catch (error) {
        onDelay?.('outage');
        this.#parts.reporter.storeFailed(error);
      }
      await sleep(OUTAGE_RETRY_MS);
    }
    return { verdict: 'lease_lost' };
  }
}

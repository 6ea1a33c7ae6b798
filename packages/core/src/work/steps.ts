import { isObject } from '@hookonce/verify';
import { describeError, HookonceError, transactionMisused } from '../errors.ts';
import type { Tracer, TransactionOptions } from '../handler-types.ts';
import { limits } from '../limits.ts';
import { readStep, type StepRecord, stepKey, toBytes } from '../store/record.ts';
import { noteFailure } from './failed-in.ts';
import type { Lease } from './lease.ts';
import type { Leases } from './leases.ts';
import { handlerScope } from './scope.ts';

export interface StepsOptions {
  lease: Lease;
  leases: Leases;
  tracer: Tracer | undefined;
  inline: boolean;
  /** The records of earlier attempts, by key. */
  recorded: ReadonlyMap<string, StepRecord>;
  onLate(kind: 'step' | 'transaction', error: unknown): void;
  onErrorAfterCommit(error: unknown): void;
  /** Hears at once of each failure, whatever the handler then does with it. */
  onFailure(error: unknown): void;
}

/** Notes whether the handler has awaited it: a step's error is the handler's to catch, but never to drop. */
class WatchedPromise<Value> extends Promise<Value> {
  static override readonly [Symbol.species] = Promise;
  isWatched = false;

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<First = Value, Second = never>(
    onResult?: ((value: Value) => First | PromiseLike<First>) | null,
    onError?: ((error: unknown) => Second | PromiseLike<Second>) | null,
  ): Promise<First | Second> {
    this.isWatched = true;
    return super.then(onResult, onError);
  }
}

/** `ctx.step` and `ctx.transaction`, for one handler in one attempt. */
export class Steps {
  readonly #handler: string | undefined;
  readonly #options: StepsOptions;
  /** The keys of its steps so far. It is made on demand, since many handlers have none. */
  #usedKeys: Set<string> | undefined;
  readonly #started: Promise<void>[] = [];
  #running = 0;
  /** `isCaught` is asked once the handler has returned. */
  readonly #failures: { error: unknown; isCaught(): boolean }[] = [];
  /** What the functions of steps threw. Only these can be caught. */
  readonly #ownErrors: unknown[] = [];
  #stage: 'running' | 'returned' | 'over' = 'running';
  /** The transaction that has no name, once it has been started. */
  #unnamed: Promise<unknown> | undefined;
  /** The name of a transaction that was skipped as the one that had none, until another follows it. */
  #renamed: string | undefined;

  constructor(handler: string | undefined, options: StepsOptions) {
    this.#handler = handler;
    this.#options = options;
  }

  get #used(): Set<string> {
    this.#usedKeys ??= new Set();
    return this.#usedKeys;
  }

  step(name: string, work: () => unknown): Promise<unknown> {
    const { leases, lease } = this.#options;
    return this.#start({ kind: 'step', handler: this.#handler, name }, work, async (step, key) => {
      let result: unknown;
      try {
        result = await work();
      } catch (error) {
        this.#ownErrors.push(error);
        throw error;
      }
      const { record, error } = encode(step, result, lease);
      leases.heartbeat();
      if (result !== undefined && lease.fellows.length > 0) {
        // Set already, in case the attempt ends while the record is on its way.
        lease.hasResult = true;
        await leases.keepTogether(lease, this.#options.inline);
      }
      await leases.recordStep(lease, { key, record });
      if (error) throw error;
      return this.#resultIn(record);
    });
  }

  transaction(work: (database: never) => unknown, options?: TransactionOptions): Promise<unknown> {
    const { leases, lease } = this.#options;
    return this.#start(
      { kind: 'transaction', handler: this.#handler, name: options?.name },
      work,
      async (step, key) => {
        if (!leases.transaction) throw transactionMisused('This store has no transactions. Use a SQL store.');
        if (!areKnown(options)) throw transactionMisused(UNKNOWN_OPTIONS);
        // Its result is known only once the transaction is open, and nothing else may be written then.
        if (step.name !== undefined && lease.fellows.length > 0)
          await leases.keepTogether(lease, this.#options.inline);
        const scope = { lease, inTransaction: true };
        let last: { result: unknown; error: HookonceError | undefined } | undefined;
        let stored: Buffer;
        try {
          stored = await leases.transaction({
            lease,
            fellows: lease.fellows,
            key,
            shared: options?.shared === true,
            isAsync: work.constructor.name === 'AsyncFunction',
            work: (database) => handlerScope.run(scope, work, database),
            onErrorAfterCommit: this.#options.onErrorAfterCommit,
            toRecord(result) {
              const { record, error } = encode(step, step.name === undefined ? undefined : result, lease);
              last = { result, error };
              return record;
            },
          });
        } finally {
          scope.inTransaction = false;
        }
        if (last?.error) throw last.error;
        return step.name === undefined ? last?.result : this.#resultIn(stored);
      },
    );
  }

  /** Call once the handler has returned or thrown. It waits for every step, and gives the errors that still count. */
  settle(): unknown[] | Promise<unknown[]> {
    this.#stage = 'returned';
    // A step that is still running may start others.
    if (this.#running > 0) return Promise.all(this.#started.splice(0)).then(() => this.settle());
    this.#stage = 'over';
    const errors = this.#failures.filter(({ isCaught }) => !isCaught()).map(({ error }) => error);
    return this.#renamed === undefined || errors.length > 0 ? errors : [secondIsMissing(this.#renamed)];
  }

  #resultIn(record: Buffer): unknown {
    const { result } = readStep(record);
    if (result !== undefined) this.#options.lease.hasResult = true;
    return result;
  }

  #start(
    step: StepRecord,
    work: unknown,
    run: (step: StepRecord, key: string) => Promise<unknown>,
  ): Promise<unknown> {
    this.#options.leases.heartbeat();
    let resolve!: (result: unknown) => void;
    let reject!: (error: unknown) => void;
    const promise = new WatchedPromise((onResult, onError) => {
      resolve = onResult;
      reject = onError;
    });
    const onResult = (result: unknown): void => {
      this.#running--;
      resolve(result);
    };
    const onError = (error: unknown): void => {
      this.#running--;
      // The failure is reported with the attempt, so it must not also end the process.
      Promise.prototype.then.call(promise, undefined, () => {});
      reject(error);
      if (this.#stage === 'over') return;
      this.#options.onFailure(error);
      noteFailure(this.#options.lease, error, step);
      // The handler can catch an error only while it is there to catch it.
      const canBeCaught =
        step.kind === 'step' && this.#stage === 'running' && this.#ownErrors.includes(error);
      this.#failures.push({ error, isCaught: () => canBeCaught && promise.isWatched });
    };
    this.#running++;
    this.#started.push(this.#runOnce(step, work, run).then(onResult, onError));
    return promise;
  }

  async #runOnce(
    step: StepRecord,
    work: unknown,
    run: (step: StepRecord, key: string) => Promise<unknown>,
  ): Promise<unknown> {
    const { lease, recorded, tracer, onLate } = this.#options;
    const { kind, name } = step;
    const misuse = (problem: string): HookonceError =>
      new HookonceError(kind === 'step' ? 'step_misused' : 'transaction_misused', `ctx.${kind} ${problem}`);
    if (lease.aborted || this.#stage === 'over') {
      const error = lease.aborted
        ? lease.signal.reason
        : misuse('was called after the handler had returned.');
      onLate(kind as 'step' | 'transaction', error);
      throw error;
    }
    if ((kind === 'step' || name !== undefined) && (typeof name !== 'string' || name === '')) {
      throw misuse('needs a name that is a non-empty string.');
    }
    if (typeof work !== 'function') throw misuse('needs a function to run.');
    const scope = handlerScope.getStore();
    if (scope?.lease === lease && scope.inTransaction) {
      throw misuse(
        'cannot be called inside a transaction, whose rollback would not undo it. Move it outside.',
      );
    }
    const key = stepKey(step);
    if (this.#used.has(key)) {
      if (name !== undefined) {
        throw misuse(
          `was called twice with the name ${JSON.stringify(name.slice(0, 100))}. Each step needs its own.`,
        );
      }
      await this.#noteSecondUnnamed();
      throw misuse(
        'can be called once without a name. Give this one a { name }, keep their order, and retry.',
      );
    }
    this.#used.add(key);
    if (kind === 'transaction') this.#renamed = undefined;
    const earlier = recorded.get(key);
    if (earlier) return earlier.result;
    if (kind === 'transaction' && name !== undefined && this.#takesUnnamedRecord()) {
      this.#renamed = name;
      return undefined;
    }
    const running = tracer ? tracer.step({ kind, name: name ?? '' }, () => run(step, key)) : run(step, key);
    if (name === undefined) this.#unnamed = running;
    return await running;
  }

  /** The user will now name the second transaction, and perhaps the first too, which must not commit again for that. */
  async #noteSecondUnnamed(): Promise<void> {
    const { leases, lease, recorded } = this.#options;
    const note = secondUnnamedNote(this.#handler);
    const key = stepKey(note);
    if (recorded.has(key) || this.#used.has(key)) return;
    this.#used.add(key);
    await this.#unnamed;
    await leases.recordStep(lease, { key, record: encode(note, undefined, lease).record });
  }

  /** After that note, the first named transaction with no record is the one that committed with no name. */
  #takesUnnamedRecord(): boolean {
    const { recorded } = this.#options;
    if (recorded.size === 0 || !recorded.has(stepKey(secondUnnamedNote(this.#handler)))) return false;
    const key = stepKey({ kind: 'transaction', handler: this.#handler });
    if (this.#used.has(key) || !recorded.has(key)) return false;
    this.#used.add(key);
    return true;
  }
}

/** Its name is stored, so it must not change. */
function secondUnnamedNote(handler: string | undefined): StepRecord {
  return { kind: 'step', handler, name: '(a second transaction had no name)' };
}

/** The two may have been made into one, and then the second's writes would be dropped in silence. */
function secondIsMissing(name: string): HookonceError {
  return transactionMisused(
    `The transaction ${JSON.stringify(name.slice(0, 100))} was skipped, since the first of this event's two had committed with no name. Put the second's writes after it, under a { name } of their own, and retry.`,
  );
}

const UNKNOWN_OPTIONS =
  "ctx.transaction takes a function, and then { name, shared }. An ORM's own options go to its adapter, as in fromDrizzle(db, options).";

/** An isolation level, say, must not be dropped in silence. */
function areKnown(options: unknown = {}): boolean {
  return isObject(options) && Object.keys(options).every((key) => key === 'name' || key === 'shared');
}

/** A result that cannot be stored still gets a record, so that the step's effect is not repeated. */
function encode(
  given: StepRecord,
  result: unknown,
  { id, token, fellows }: Lease,
): { record: Buffer; error: HookonceError | undefined } {
  const step =
    fellows.length > 0 ? { ...given, batch: { run: token, first: id, size: fellows.length + 1 } } : given;
  const bare = toBytes(step);
  let problem = 'it is larger than 1 MiB as JSON';
  try {
    const record = result === undefined ? bare : toBytes({ result, ...step });
    if (record.length - bare.length - ',"result":'.length <= limits.stepResultBytes)
      return { record, error: undefined };
  } catch (error) {
    problem = describeError(error).split('\n')[0] as string;
  }
  const name = JSON.stringify(step.name?.slice(0, 100));
  const message = `The ${step.kind} ${name} finished, but its result cannot be stored: ${problem}. A retry will skip it and get undefined.`;
  return { record: bare, error: new HookonceError('step_result_invalid', message) };
}

import { describeError, SetupError } from '@hookonce/verify';
import { parseTime } from './time.ts';

export { describeError, SetupError };

export type ErrorCode =
  | 'batch_broken'
  | 'catch_up_failing'
  | 'closing'
  | 'handler_removed'
  | 'handler_timeout'
  | 'lease_lost'
  | 'schema_missing'
  | 'schema_too_new'
  | 'step_misused'
  | 'step_result_invalid'
  | 'store_unavailable'
  | 'transaction_misused'
  | 'writes_may_stand';

/** A failure at run time, with a code to switch on. */
export class HookonceError extends Error {
  override readonly name = 'HookonceError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Throw this from a handler when no retry can help: the event becomes a dead letter at once. */
export class PermanentError extends Error {
  override readonly name: string = 'PermanentError';
}

/**
 * Throw this from a handler to run the event again later, at no cost in attempts.
 *
 * @example
 * if (response.status === 429) throw new RetryAfter(response.headers.get('retry-after'));
 */
export class RetryAfter extends Error {
  override readonly name: string = 'RetryAfter';
  /** Undefined when `when` was missing or could not be read. hookonce then backs off. */
  readonly delayMs: number | undefined;
  /** Whose other events wait as long, on every instance. */
  readonly scope: 'group' | 'type' | undefined;

  /** @param when Milliseconds, a Date, or the text of a Retry-After header: seconds or an HTTP date. */
  constructor(
    when?: number | Date | string | null,
    options?: ErrorOptions & { scope?: 'group' | 'type' | undefined },
  ) {
    super('The handler asked to be run again later.', options);
    this.scope = options?.scope;
    need(
      [undefined, 'group', 'type'].includes(this.scope),
      "The scope of RetryAfter must be 'group' or 'type'.",
    );
    const delayMs = delayUntil(when);
    this.delayMs = Number.isNaN(delayMs) ? undefined : Math.max(0, Math.ceil(delayMs));
  }
}

function delayUntil(when: number | Date | string | null | undefined): number {
  if (typeof when === 'number') return when;
  if (typeof when !== 'string') return (when?.getTime?.() ?? Number.NaN) - Date.now();
  if (/^\s*\d+(\.\d+)?\s*$/.test(when)) return Number(when) * 1000;
  // Date.parse alone finds a date in almost any text.
  return /\d\d:\d\d:\d\d/.test(when) ? (parseTime(when) ?? Number.NaN) - Date.now() : Number.NaN;
}

export function leaseLost(): HookonceError {
  return new HookonceError('lease_lost', 'The lease on this event was lost, so it may be running elsewhere.');
}

export function checkMs(option: string, ms: unknown): void {
  need(typeof ms === 'number' && ms >= 0, `${option} must be a number of milliseconds, 0 or more.`);
}

export function keptLocked(): HookonceError {
  return new HookonceError(
    'store_unavailable',
    'The store failed: another transaction keeps a row or a table locked.',
  );
}

export function uncommitted(): HookonceError {
  return new HookonceError(
    'store_unavailable',
    'The driver reported ctx.transaction as committed, but the database had rolled it back.',
  );
}

export function transactionMisused(message: string): HookonceError {
  return new HookonceError('transaction_misused', message);
}

export function transactionEnded(): HookonceError {
  return transactionMisused('This transaction has ended. Await every query in it.');
}

export function endedByUser(): HookonceError {
  return transactionMisused(
    'hookonce ends ctx.transaction itself, so its function must not commit or roll back. Throw to roll back.',
  );
}

export function toStoreError(cause: unknown): HookonceError | SetupError {
  if (cause instanceof HookonceError || cause instanceof SetupError) return cause;
  return new HookonceError('store_unavailable', `The store failed: ${describeError(cause)}`, { cause });
}

/** Throws a `SetupError` unless `condition` holds. */
export function need(condition: unknown, message: string): asserts condition {
  if (!condition) throw new SetupError('invalid_option', message);
}

/** For a user's callback that nothing awaits: neither a throw nor a rejection gets out. */
export function callSafely(callback: () => unknown, onError: (error: unknown) => void): void {
  try {
    const returned = callback();
    if (returned !== undefined) Promise.resolve(returned).catch(onError);
  } catch (error) {
    onError(error);
  }
}

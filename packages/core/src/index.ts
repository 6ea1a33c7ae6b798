// What the other packages build on. Users get public.ts alone.
export { causesOf } from '@hookonce/verify';
export { problemOf } from './catch-up/mark.ts';
export { detached, nextTurn, requestsAreIsolated } from './context.ts';
export { readEnvironment } from './environment.ts';
export {
  describeError,
  endedByUser,
  leaseLost,
  need,
  toStoreError,
  transactionEnded,
  transactionMisused,
} from './errors.ts';
export * as batchRules from './flow/batch-rules.ts';
export { holdGates } from './flow/gates.ts';
export * as throttleRules from './flow/throttle-rules.ts';
export { groupBy } from './group-by.ts';
export { NO_DELIVERY } from './inbox/delivery-problems.ts';
export { checkKeys } from './inbox/filter.ts';
export { checkHealthOptions } from './inbox/health.ts';
export { openInbox } from './inbox/inbox.ts';
export { describeReceiver, receiverNames, storedName } from './inbox/notes.ts';
export { eventStates } from './inbox/types.ts';
export { limits } from './limits.ts';
export { matchesType } from './matches-type.ts';
export * from './public.ts';
export type { Head } from './receive/intake.ts';
export type { Body, Upload } from './receive/upload.ts';
export { assertReceiver } from './receiver.ts';
export {
  erasedMeta,
  keyOf,
  laneOf,
  partsOf,
  readMeta,
  readStep,
  storable,
  tenantOfKey,
  withoutResult,
} from './store/record.ts';
export { framesOf, printable } from './text.ts';
export { DAY_MS, deadline, MINUTE_MS, untilAborted } from './time.ts';
export { isCrowdedOut } from './work/crowding.ts';
export { isPaused } from './work/pauses.ts';
export * as rules from './work/rules.ts';

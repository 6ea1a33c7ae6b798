export { type Claim, whereToGoOn } from './claim.ts';
export { type Syntax, TransactionControl } from './control.ts';
export {
  type ColumnType,
  type Dialect,
  type NewRow,
  type OnConflict,
  onConflictClause,
  type Table,
} from './dialect.ts';
export type { Driver } from './driver.ts';
export { type Framing, framedTransactions, writesMayStand } from './framing.ts';
export { type GuardedWrites, LOCK_WAIT_MS } from './guarded.ts';
export { insertOrderOf } from './insert.ts';
export { intercept } from './intercept.ts';
export { type Lender, lenderOf } from './lender.ts';
export {
  checkOptions,
  type MigrateOption,
  type Migrator,
  SCHEMA_VERSION,
  type Tables,
} from './migrations.ts';
export { type Execute, type Orm, type OrmStatements, ormFraming, withTraits } from './orm.ts';
export { hearBrokenLoans, type Loan, loanOf, placeOf, withDeadlines } from './pool.ts';
export { poolFraming } from './pool-framing.ts';
export { anyHasResult, insertRecords, listOf } from './records.ts';
export { holdsOn, orderKeyOf, stackText, toTracked, WORK_COLUMNS } from './rows.ts';
export {
  type Brackets,
  type InBrackets,
  LockTimeout,
  lockWaitWithin,
  overSocket,
  QUICK_MS,
  type Send,
  type Server,
} from './server.ts';
export { type TransactionSlots, transactionSlots } from './slots.ts';
export {
  type Commit,
  join,
  type Program,
  type Query,
  type Row,
  Sql,
  sortedBy,
  sql,
  type Value,
} from './sql.ts';
export { type SqlStore, sqlStore } from './store.ts';
export { COUNTERS, HISTORY_SLOTS } from './tables.ts';
export { notSynchronous } from './transactions.ts';
export type { AsyncTransaction, Member, TransactionRecord, UserTransactions } from './types.ts';

import { limits as verifyLimits } from '@hookonce/verify';

/** The fixed limits that several parts need. docs/limits.md gives the reasons. */
export const limits = {
  ...verifyLimits,
  bodyBytes: 5 * 1024 * 1024,
  /** How much more of a refused upload is thrown away, so that its sender gets to read the answer. */
  lingerMs: 5000,
  lingerBytes: 64 * 1024 * 1024,
  /** What the workers of one process may hold of bodies above `smallEventBytes`. Parsed, they take several times that. */
  workerBodyBytes: 32 * 1024 * 1024,
  smallEventBytes: 64 * 1024,
  /** A claim stops at this size, so that it ends soon even over a slow link. */
  claimBytes: 1024 * 1024,
  /** The bodies of one batch. A larger event runs alone. */
  batchBytes: 8 * 1024 * 1024,
  diagnosisLength: 1000,
  stepResultBytes: 1024 * 1024,
  /** Just under 5 s, so that the 503 is out before senders with a 5 s deadline hang up. */
  silenceMs: 4800,
} as const;

import { type HealthStore, limits } from '@hookonce/core';
import type { Driver } from './driver.ts';
import { notes, stuckBehindKeys, survey, swapNotes } from './health.ts';
import { unlessTableIsMissing } from './migrations.ts';
import { poll } from './poll.ts';
import { only, type Program } from './sql.ts';

/** How the store runs its operations. */
interface Running {
  whenCurrent<Result>(forWork: boolean, work: () => Promise<Result>): Promise<Result>;
  run<Result>(program: Program<Result>, timeoutMs?: number): Promise<Result>;
}

export function healthStore(driver: Driver, { whenCurrent, run }: Running): HealthStore {
  const { dialect } = driver;
  const read = <Result>(program: Program<Result>): Promise<Result> => whenCurrent(false, () => run(program));
  return {
    survey: (name) => read(survey(dialect, name)),
    dueLanes: async (name) => (await read(poll(dialect, [name], undefined))).lanes,
    stuckBehindKeys: (name, before) => read(stuckBehindKeys(dialect, name, before)),
    notes: (name, forWork) =>
      whenCurrent(forWork, () =>
        forWork
          ? run(notes(dialect, name), limits.silenceMs)
          : run(notes(dialect, name)).catch(unlessTableIsMissing),
      ),
    async swapNotes(name, expected, record) {
      await driver.transact(() => only([swapNotes(dialect, name, expected, record)]), limits.silenceMs);
      return (await run(notes(dialect, name), limits.silenceMs)).record === record;
    },
  };
}

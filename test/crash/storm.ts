import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { seeded, tempDir } from '../support/setup.ts';
import { startInstance } from './harness.ts';

export const LEASE_MS = 600;
export const LONG = { events: 2000, kills: 10, freezes: 4 };
export const SHORT = { events: 150, kills: 2, freezes: 1 };
const POLL = { timeout: 25_000, interval: 50 };

/** Two instances get every event, while they fail, are killed and freeze. Gives the ids that went wrong. */
export async function storm(place, { events: count, kills, freezes }, options, dataOf = () => {}) {
  const random = seeded(7);
  const start = () => startInstance(place.url, { leaseMs: LEASE_MS, maxAttempts: 100, ...options });
  const instances = await Promise.all([start(), start()]);
  const events = Array.from({ length: count }, (_, index) => ({
    id: `evt_${index}`,
    data: {
      failures: Number(random() < 0.05),
      workMs: Math.floor(random() * 20),
      throwsAt: ['before', 'after'][index % 8],
      ...dataOf(index),
    },
  }));

  // As a sender does, it stops at the first 2xx: no later copy makes up for an event that was lost.
  async function deliver({ id, data }) {
    const sendToBoth = () => Promise.all(instances.map((instance) => instance.send(id, data)));
    while (!(await sendToBoth()).includes(200)) await sleep(50);
  }
  async function deliverAll(list, halfway = async () => {}) {
    const queue = list.entries();
    let disturbance = null;
    const lane = async () => {
      for (const [index, event] of queue) {
        if (index === Math.floor(list.length / 2)) disturbance = halfway();
        await deliver(event);
      }
    };
    await Promise.all(Array.from({ length: 24 }, lane));
    await disturbance;
  }
  const kill = async (which) => {
    await instances[which].kill();
    instances[which] = await start();
  };
  // A killed process never comes back to write, so only a freeze tries the lease guard.
  const freeze = async (which) => {
    instances[which].freeze();
    await sleep(2 * LEASE_MS);
    instances[which].thaw();
  };

  const disturbances = [...Array(kills).fill(kill), ...Array(freezes).fill(freeze)];
  const share = Math.ceil(count / disturbances.length);
  for (const [round, disturb] of disturbances.entries()) {
    await deliverAll(events.slice(round * share, (round + 1) * share), () => disturb(round % 2));
  }
  if (place.store.events) await expect.poll(place.stats, POLL).toMatchObject({ pending: 0, running: 0 });
  const handled = new Set(await place.ledger());
  await deliverAll(events.filter(() => random() < 0.2));
  if (place.store.events) await expect.poll(place.stats, POLL).toMatchObject({ pending: 0, running: 0 });
  await Promise.all(instances.map((instance) => instance.kill()));

  const rows = (await place.ledger()).sort();
  return {
    lost: events.map(({ id }) => id).filter((id) => !handled.has(id)),
    doubled: rows.filter((id, index) => id === rows[index - 1]),
  };
}

/** The same with a handler of three steps. `repeated` has those that an attempt ran though an earlier one had recorded them. */
export async function stormWithSteps(place, size, options) {
  const journal = join(tempDir(), 'journal');
  const result = await storm(place, size, { journal, ...options });
  const lines = readJournal(journal);
  // A step's result is the attempt that recorded it.
  const recordedBy = new Map(
    lines.filter((line) => 'result' in line).map(({ step, result }) => [step, result]),
  );
  const isWrong = (line) =>
    'result' in line ? line.result !== recordedBy.get(line.step) : line.attempt > recordedBy.get(line.step);
  expect(recordedBy.size).toBe(3 * size.events);
  expect(lines.filter((line) => line.result < line.attempt).length).toBeGreaterThan(size.events / 8);
  return { ...result, repeated: lines.filter(isWrong) };
}

/**
 * The same with batches, of which half store a result. `hasKeys` gives half of each kind an order key. `regrouped` has
 * the runs that got the result of other events, or of theirs in another order.
 */
export async function stormWithBatches(place, size, hasKeys) {
  const journal = join(tempDir(), 'journal');
  const dataOf = (index) => ({
    type: index % 2 ? 'result' : 'bare',
    ...(hasKeys && index % 4 < 2 && { key: `k${index % 8}`, version: index }),
  });
  const result = await storm(place, size, { journal, batches: { hasKeys }, concurrency: 4 }, dataOf);
  const runs = readJournal(journal);
  const kinds = new Set(runs.filter(({ ids }) => ids.length > 1).map(({ kind }) => kind));
  expect(kinds.size).toBe(hasKeys ? 4 : 2);
  expect(runs.some(({ ids, skipped }) => skipped && ids.length > 1)).toBe(true);
  const { dead } = await place.stats();
  return { ...result, dead, regrouped: runs.filter(({ ids, listed }) => String(listed) !== String(ids)) };
}

export function readJournal(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

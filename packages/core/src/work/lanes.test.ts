import { expect, test } from 'vitest';
import { Lanes } from './lanes.ts';

const DEFAULTS = { lane: 16, part: 48, total: 64 };
const keyOf = (type, group = '') => `test provider ${type} ${group}`;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Queues jobs that are named for their lane, and gives those that start. */
function startAll(lanes, keys, each) {
  for (const key of keys) {
    lanes.takeRoom(lanes.get(key), each);
    for (const _ of range(each)) lanes.enqueue(lanes.get(key), key);
  }
  const started = [];
  for (let job = lanes.start(); job; job = lanes.start()) started.push(job);
  return started;
}

test.each([
  ['one lane', [keyOf('a')], 16],
  ['one type', range(9).map((n) => keyOf('a', n)), 48],
  ['one group', range(9).map((n) => keyOf(n, 'g')), 48],
  ['types with no group', range(9).map((n) => keyOf(n)), 64],
])('%s fills only its share of the slots', (_title, keys, expected) => {
  expect(startAll(new Lanes(DEFAULTS), keys, 20)).toHaveLength(expected);
});

test('queued lanes take turns', () => {
  const [a, b] = [keyOf('a'), keyOf('b')];
  expect(startAll(new Lanes({ lane: 5, part: 5, total: 5 }), [a, b], 9)).toEqual([a, b, a, b, a]);
});

test('a claim shares the room among due lanes, and leaves out those that are full or paused', () => {
  const lanes = new Lanes({ lane: 10, part: 10, total: 18 });
  startAll(lanes, [keyOf('full')], 10);
  lanes.setPauses(['test paused ']);
  for (const type of ['full', 'paused', 'a', 'b']) lanes.wake(keyOf(type), 7, 0);
  expect(lanes.planClaim(0).sort((x, y) => x.lane.localeCompare(y.lane))).toEqual([
    { lane: keyOf('a'), dueAt: 7, limit: 4 },
    { lane: keyOf('b'), dueAt: 7, limit: 4 },
  ]);
  lanes.setPauses([]);
  expect(lanes.planClaim(0).map(({ lane }) => lane)).toEqual([keyOf('paused')]);
});

test('every lane gets its turn, and a newcomer does not wait for the round', () => {
  const lanes = new Lanes({ lane: 1, part: 1, total: 1 });
  const next = () => {
    const [{ lane }] = lanes.planClaim(0);
    lanes.get(lane).isBehind = true;
    lanes.wake(lane, 0, 0);
    return lane;
  };
  for (const group of range(100)) lanes.wake(keyOf('flood', group), 0, 0);
  expect(new Set(range(104).map(next)).size).toBe(100);
  lanes.wake(keyOf('new'), 0, 0);
  expect([next(), next()]).toContain(keyOf('new'));
});

test('quick handlers earn a longer queue, for a moment', () => {
  const lanes = new Lanes(DEFAULTS);
  for (const key of startAll(lanes, [keyOf('a')], 10)) lanes.finish(lanes.get(key), 50);
  const limitAt = (now) => {
    lanes.wake(keyOf('a'), 0, now);
    return lanes.planClaim(now)[0].limit;
  };
  expect([60, 160, 260].map(limitAt)).toEqual([26, 26, 16]);
});

test('a new event does not pass those that wait for room', () => {
  const lanes = new Lanes({ lane: 1, part: 1, total: 1 });
  const lane = lanes.get(keyOf('a'));
  expect(lanes.canTake(lane, 0)).toBe(true);
  startAll(lanes, [lane.key], 1);
  lanes.wake(lane.key, 0, 0);
  lanes.finish(lane, 0);
  expect(lanes.canTake(lane, 0)).toBe(false);
});

test('only quiet lanes are forgotten', () => {
  const lanes = new Lanes(DEFAULTS);
  const before = ['quiet', 'due', 'running'].map((type) => lanes.get(keyOf(type)));
  lanes.wake(keyOf('due'), 0, 0);
  startAll(lanes, [keyOf('running')], 1);
  lanes.forgetIdle(0);
  expect(before.map((lane) => lanes.get(lane.key) === lane)).toEqual([false, true, true]);
});

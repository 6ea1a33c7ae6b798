import { batch } from 'hookonce';
import { postgresStore } from 'hookonce/postgres';
import { describe, expect, test, vi } from 'vitest';
import { hasPostgres } from '../support/servers.ts';
import { gate, testReceiver } from '../support/setup.ts';
import { eventStores, newDatabase, testPool } from '../support/stores.ts';

const never = () => new Promise(() => {});

describe.each(eventStores)('$kind', ({ create }) => {
  test("a suspect that hangs does not keep another tenant's waiting", async () => {
    const open = await create();
    const group = ({ id }) => id;
    const web = testReceiver({ store: open(), worker: false, group });
    for (const id of ['a', 'b']) await web.deliver(id);
    await open.query(`UPDATE ${open.work} SET token = 'crashed', leased_at = 1, attempts = 2`);
    const started = [];
    const app = testReceiver({
      store: open(),
      group,
      on: { '*': ({ id }) => started.push(id) === 1 && never() },
    });
    await app.receiver.ready();
    await app.untilAttempts('handled');
    expect(started.toSorted()).toEqual(['a', 'b']);
  });

  test('close() costs no attempt, and keeps the order key, when the handler ignores its signal', async () => {
    const open = await create();
    const started = gate();
    const common = {
      order: ({ id }) => ({ key: 'k', version: id }),
      leaseMs: 2000,
      pollMs: 20,
      maxAttempts: 1,
    };
    const old = testReceiver({ ...common, store: open(), on: { '*': () => started.open() ?? never() } });
    await Promise.all([old.deliver('1'), started.opened]);
    await old.deliver('2');
    await old.receiver.close({ timeoutMs: 0 });

    const runs = [];
    const app = testReceiver({
      ...common,
      store: open(),
      on: { '*': ({ id }, ctx) => void runs.push([id, ctx.attempt]) },
    });
    expect(await app.receiver.inbox.stats()).toMatchObject({ running: 1, pending: 1 });
    await app.receiver.ready();
    await app.until(() => app.attempts('handled').length + app.attempts('dead').length === 2);
    expect(runs).toEqual([
      ['1', 1],
      ['2', 1],
    ]);
  });

  test.each([
    ['a plain handler', (handler) => ({ on: { '*': handler } })],
    ["a key's batch", (handler) => ({ on: { '*': batch(handler) }, order: () => ({ key: 'k' }) })],
  ])('a claim that cannot read its events gives them back at no cost, for %s', async (_what, optionsFor) => {
    const open = await create();
    const events = open.work.replace('_work', '_events');
    const seen = [];
    const handler = (given) => void seen.push(...[given].flat().map(({ id }) => id));
    const app = testReceiver({ store: open(), worker: false, maxAttempts: 1, ...optionsFor(handler) });
    for (const id of ['a', 'b', 'c']) await app.deliver(id);

    await open.query(`ALTER TABLE ${events} RENAME COLUMN meta TO gone`);
    await expect(app.receiver.drain()).rejects.toMatchObject({ code: 'store_unavailable' });
    await open.query(`ALTER TABLE ${events} RENAME COLUMN gone TO meta`);
    await app.receiver.drain();
    expect([seen, app.attempts('handled').map(({ attempt }) => attempt)]).toEqual([
      ['a', 'b', 'c'],
      [1, 1, 1],
    ]);
  });

  test('drains that overlap share their polls', async () => {
    const store = (await create())();
    const poll = vi.fn(store.events.poll);
    const app = testReceiver({ store: { ...store, events: { ...store.events, poll } }, worker: false });
    const deliverAndDrain = (id) => app.deliver(id).then(() => app.receiver.drain());
    await Promise.all(Array.from({ length: 50 }, (_, index) => deliverAndDrain(`evt_${index}`)));
    expect(app.attempts('handled')).toHaveLength(50);
    expect(poll.mock.calls.length).toBeLessThan(25);
  });
});

describe.skipIf(!hasPostgres)('Postgres', () => {
  test('the first to reconnect after an outage leaves the others time to store their results', async () => {
    const url = await newDatabase();
    /** An instance whose every call to the store fails while it is cut off. */
    function instance(handler) {
      const store = postgresStore(testPool(url));
      const link = { isCut: false, polls: 0 };
      const cut = (calls) =>
        Object.fromEntries(
          Object.entries(calls).map(([name, call]) => [
            name,
            typeof call !== 'function' || ['keepConnection', 'isUpgrading'].includes(name)
              ? call
              : (...values) => {
                  if (name === 'poll') link.polls++;
                  return link.isCut ? Promise.reject(new Error('no route')) : call(...values);
                },
          ]),
        );
      const options = { store: { ...cut(store), events: cut(store.events) }, leaseMs: 3000, pollMs: 20 };
      return Object.assign(link, testReceiver({ ...options, on: { '*': handler } }));
    }
    const [started, outage, emails] = [gate(), gate(), []];
    const send = (_event, ctx) =>
      ctx.step('email', () => emails.push(1) && (started.open() ?? outage.opened));
    const [holder, first] = [instance(send), instance(send)];
    await Promise.all([holder.deliver('evt_1'), started.opened, first.receiver.ready()]);
    holder.isCut = first.isCut = true;
    outage.open();
    const { inbox } = testReceiver({ store: postgresStore(testPool(url)), worker: false }).receiver;
    const sinceLeaseEnd = async () => Date.now() - (await inbox.get('evt_1')).stateAt;
    await expect.poll(sinceLeaseEnd, { timeout: 10_000 }).toBeGreaterThan(0);

    Object.assign(first, { isCut: false, polls: 0 });
    await expect.poll(() => first.polls, { timeout: 10_000, interval: 5 }).toBeGreaterThan(5);
    holder.isCut = false;
    await expect.poll(async () => (await inbox.stats()).done, { timeout: 10_000 }).toBe(1);
    expect(emails).toEqual([1]);
  });

  test('a step that waits for the store lets go of its handler at the timeout, and is still recorded', async () => {
    const store = postgresStore(testPool(await newDatabase()));
    const [released, runs] = [gate(), []];
    const recordStepsIfLeased = (steps) => released.opened.then(() => store.recordStepsIfLeased(steps));
    const app = testReceiver({
      store: { ...store, recordStepsIfLeased },
      handlerTimeoutMs: 200,
      retryDelayMs: () => 0,
      on: {
        '*': (_event, ctx) => ctx.step('email', () => runs.push(1)).catch(({ code }) => released.open(code)),
      },
    });
    await app.deliver('evt_1');
    await app.untilAttempts('handled');
    expect([await released.opened, runs]).toEqual(['handler_timeout', [1]]);
  });
});

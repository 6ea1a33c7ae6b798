import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { qgw } from 'hookonce/providers';
import { sample, sign } from 'hookonce/testing';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { defaultPlaces } from '../../crash/harness.ts';
import { openPlace } from '../../crash/place.ts';
import { readJournal } from '../../crash/storm.ts';
import { buildRef, RELEASE_0_2 } from '../../support/refs.ts';
import { SECRET, tempDir } from '../../support/setup.ts';
import { mysqlServers } from '../../support/stores.ts';

const provider = qgw({ secret: SECRET });
const SENDERS = 6;
const EVENTS_A_STAGE = 150;

/** Node resolves `hookonce` to the package that a program is in, so each release gets a copy in its own checkout. */
const programs = {};
beforeAll(() => {
  programs.old = join(buildRef(RELEASE_0_2), 'rolling-instance.mjs');
  programs.new = resolve('.cache/rolling-instance.mjs');
  for (const copy of Object.values(programs)) copyFileSync(join(import.meta.dirname, 'instance.mjs'), copy);
}, 300_000);

async function startInstance(release, config) {
  const child = fork(programs[release], [JSON.stringify({ ...config, release, secret: SECRET })], {
    execArgv: [],
  });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await Promise.race([once(child, 'message'), exited]);
  expect(child.exitCode, 'it did not start').toBeNull();
  const underWay = new Set();
  return {
    send({ id, ...data }) {
      const request = sign(provider, sample(provider, 'thing.happened', { id, data }));
      const status = fetch(`http://127.0.0.1:${port}`, request).then((answer) =>
        answer.text().then(() => answer.status),
      );
      underWay.add(status);
      return status.finally(() => underWay.delete(status));
    },
    /** As a load balancer does, it lets the requests under way finish first. */
    async stop() {
      await Promise.all(underWay);
      child.send('stop');
      expect(await exited).toEqual([0, null]);
    },
  };
}

/** Half have one of a few order keys, and three in seven fail once, each at another point. */
const eventOf = (n) => ({
  id: `evt_${n}`,
  ...(n % 2 && { key: `key ${n % 11}`, version: n }),
  failsAt: ['start', 'step', 'transaction'][n % 7],
});

test.each([...defaultPlaces, ...mysqlServers])(
  'on $kind, two instances roll from 0.2 to this release, back and forward again, under load',
  { timeout: 240_000 },
  async ({ newUrl }) => {
    const config = { url: await newUrl(), journal: join(tempDir(), 'journal') };
    const place = await openPlace(config.url);
    onTestFinished(() => place.close());
    await place.createLedger();
    const fleet = [await startInstance('old', config), await startInstance('old', config)];

    const [events, statuses] = [[], new Set()];
    let isSending = true;
    const senders = Array.from({ length: SENDERS }, async () => {
      while (isSending) {
        const n = events.push(eventOf(events.length)) - 1;
        // Some are sent to both instances at once, and some again much later.
        const copies = [[0, n], ...(n % 3 ? [] : [[1, n]]), ...(n % 5 ? [] : [[1, n >> 1]])];
        const answers = copies.map(([next, sent]) => fleet[((n >> 1) + next) % 2].send(events[sent]));
        for (const status of await Promise.all(answers)) statuses.add(status);
      }
    });
    const runAWhile = () =>
      expect.poll(() => events.length, { timeout: 60_000 }).toBeGreaterThan(events.length + EVENTS_A_STAGE);

    try {
      for (const release of ['new', 'old', 'new']) {
        for (const index of fleet.keys()) {
          await runAWhile();
          const [former] = fleet.splice(index, 1, await startInstance(release, config));
          await former.stop();
        }
      }
      await runAWhile();
    } finally {
      isSending = false;
      await Promise.all(senders);
    }
    expect([...statuses]).toEqual([200]);
    await expect
      .poll(() => place.store.events.stats('test'), { timeout: 120_000 })
      .toMatchObject({ pending: 0, running: 0, dead: 0, done: events.length });
    await Promise.all(fleet.map((instance) => instance.stop()));

    const journal = readJournal(config.journal);
    const entries = (wanted) => journal.filter(({ kind }) => kind === wanted);
    const ids = events.map(({ id }) => id).sort();
    expect((await place.ledger()).sort()).toEqual(ids);
    for (const kind of ['mail', 'done'])
      expect(
        entries(kind)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(ids);
    for (const { id, results } of entries('done'))
      expect(results).toEqual([`mailed ${id}`, `credited ${id}`]);
    expect(entries('error')).toEqual([]);

    // One event of a key runs at a time, and one that follows a higher version is told that it is stale.
    const [running, highest, keys] = [
      new Map(),
      new Map(),
      new Map(events.map((event) => [event.id, event])),
    ];
    for (const { kind, id, stale } of journal) {
      const { key, version } = keys.get(id);
      if (!key) continue;
      if (kind === 'start') expect(running.get(key), id).toBeUndefined();
      running.set(key, kind === 'end' ? undefined : id);
      if (kind !== 'done') continue;
      if (version < highest.get(key)) expect(stale, id).toBe(true);
      else highest.set(key, version);
    }

    // Each release finished events that the other had begun.
    const began = new Map(entries('mail').map(({ id, release }) => [id, release]));
    const handedOver = entries('done').flatMap(({ id, release }) =>
      began.get(id) === release ? [] : release,
    );
    expect(new Set(handedOver)).toEqual(new Set(['old', 'new']));
  },
);

import { postgresStore } from 'hookonce/postgres';
import { describe, expect, test } from 'vitest';
import { hookonce } from '../support/cli.ts';
import { hasPostgres } from '../support/servers.ts';
import { codeOf, testReceiver } from '../support/setup.ts';
import { newDatabase, newRole, queryOnce, testPool } from '../support/stores.ts';

const start = (url) => testReceiver({ store: postgresStore(testPool(url)), worker: false });

/** A store with five events, whose sequence is as logical replication leaves it: never used. */
async function afterCutOver() {
  const url = await newDatabase();
  const running = start(url);
  for (const n of [1, 2, 3, 4, 5]) await running.deliver(`old_${n}`);
  await queryOnce(url, "SELECT setval(pg_get_serial_sequence('hookonce.hookonce_events', 'id'), 1, false)");
  return { url, running };
}

async function expectAllRun({ receiver, attempts }, count) {
  await receiver.drain();
  expect(new Set(attempts('handled').map(({ id }) => id)).size).toBe(count);
  expect(await receiver.inbox.stats()).toMatchObject({ done: count, pending: 0 });
}

describe.skipIf(!hasPostgres)('an id sequence that is behind its rows', () => {
  test('is moved on by instances as they start, and costs no delivery', async () => {
    const { url } = await afterCutOver();
    const apps = [start(url), start(url), start(url)];
    const answers = await Promise.all(apps.map(({ deliver }, n) => deliver(`new_${n}`)));
    expect(answers.map(codeOf)).toEqual(['stored', 'stored', 'stored']);
    await expectAllRun(apps[0], 8);
  });

  test("is moved on by a running instance, in time for the sender's retry", async () => {
    const { running } = await afterCutOver();
    expect([200, 503]).toContain((await running.deliver('new')).status);
    expect((await running.deliver('new')).status).toBe(200);
    await expectAllRun(running, 6);
  });

  test('is named, with its cure, to a role that may not move it', async () => {
    const { url } = await afterCutOver();
    const role = newRole();
    await queryOnce(
      url,
      `CREATE ROLE ${role} LOGIN; GRANT USAGE ON SCHEMA hookonce TO ${role};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA hookonce TO ${role}`,
    );
    const app = start(url.replace('postgres@', `${role}@`));
    await expect(app.receiver.ready()).rejects.toThrow(/sequence.*npx hookonce migrate/);
    expect((await app.deliver('new')).status).toBe(503);
    await hookonce(['migrate', '--db', url]);
    expect(codeOf(await app.deliver('new'))).toBe('stored');
    await expectAllRun(app, 6);
  });
});

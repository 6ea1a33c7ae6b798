import { execFileSync } from 'node:child_process';
import { postgresStore } from 'hookonce/postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fixture } from '../stores/fixtures.ts';
import { hasPgbouncer, hasPostgres, startPgbouncer } from '../support/servers.ts';
import { codeOf, testReceiver } from '../support/setup.ts';
import { newDatabase, newRole, postgresServer, queryOnce, testPool } from '../support/stores.ts';

// What an app leaves SET on a pooled connection must not move the store.

const storeIn = (schema) => fixture(2, 'postgres', 'schema.sql').replace(`E'"hookonce"'`, `'${schema}'`);

async function databaseWith(sql = '') {
  const url = await newDatabase();
  await queryOnce(url, `CREATE SCHEMA tenant_a; ${sql}`);
  return url;
}

const storesOf = async (url) =>
  (
    await queryOnce(
      url,
      "SELECT schemaname FROM pg_tables WHERE tablename = 'hookonce_migrations' ORDER BY 1",
    )
  ).map(({ schemaname }) => schemaname);

/** Runs `sql` on as many connections as a test will use, and gives them back to the pool. */
async function leave(pool, sql) {
  const clients = await Promise.all([1, 2, 3, 4].map(() => pool.connect()));
  for (const client of clients) await client.query(sql).finally(() => client.release());
  return pool;
}

const setOnConnect = (url, sql) => testPool(url).on('connect', (client) => client.query(sql));

const start = (pool, options) =>
  testReceiver({
    store: postgresStore(pool, options),
    worker: false,
    on: { '*': (_event, ctx) => ctx.transaction(() => {}) },
  });

async function expectToRun({ deliver, receiver }, id) {
  expect(codeOf(await deliver(id))).toBe('stored');
  await receiver.drain();
  expect(await receiver.inbox.get(id)).toMatchObject({ state: 'done' });
}

describe.skipIf(!hasPostgres)('a search path that is left on connections', () => {
  test.each([
    ['no store', ''],
    ['a store of its own', storeIn('tenant_a')],
  ])('does not move a running store after a failure, to a schema with %s', async (_title, sql) => {
    const url = await databaseWith(sql);
    const pool = testPool(url);
    const app = start(pool);
    await expectToRun(app, 'done');
    await app.deliver('accepted');
    await leave(pool, 'SET search_path = tenant_a');

    await queryOnce(url, 'ALTER TABLE hookonce.hookonce_pauses RENAME TO away');
    await expect(app.receiver.inbox.pauses()).rejects.toThrow();
    await queryOnce(url, 'ALTER TABLE hookonce.away RENAME TO hookonce_pauses');

    expect(codeOf(await app.deliver('done'))).toBe('duplicate');
    await app.receiver.drain();
    expect(app.attempts('handled').map(({ id }) => id)).toEqual(['done', 'accepted']);
  });

  test.each(['hookonce', 'public'])('does not hide a store in %s at start-up', async (schema) => {
    const url = await databaseWith(storeIn(schema));
    await expectToRun(start(await leave(testPool(url), 'SET search_path = tenant_a')), 'a');
    expect(await storesOf(url)).toEqual([schema]);
  });

  test('does not decide where the first store goes', async () => {
    const url = await databaseWith();
    await expectToRun(start(await leave(testPool(url), 'SET search_path = tenant_a')), 'a');
    expect(await storesOf(url)).toEqual(['hookonce']);
  });

  test.skipIf(!hasPgbouncer)('by pg_dump, through PgBouncer, does not hide a store in public', async () => {
    const url = await databaseWith(storeIn('public'));
    const pooler = await startPgbouncer(await postgresServer());
    onTestFinished(() => pooler.stop());
    const pooled = Object.assign(new URL(url), { port: pooler.port }).href;
    await expectToRun(start(testPool(url)), 'done');

    // This keeps all of PgBouncer's server connections busy at once, so it sees each.
    const paths = async () => {
      const sql = "SELECT current_setting('search_path') AS path, pg_sleep(0.1)";
      return (await Promise.all([1, 2, 3, 4].map(() => queryOnce(pooled, sql)))).map(([{ path }]) => path);
    };
    // pg_dump empties the path on one connection, and then runs a transaction, whose connection PgBouncer closes.
    while (!(await paths()).includes('')) execFileSync('pg_dump', ['--data-only', pooled]);

    for (const _restart of [1, 2, 3, 4, 5, 6])
      expect(codeOf(await start(testPool(pooled)).deliver('done'))).toBe('duplicate');
    expect(await storesOf(url)).toEqual(['public']);
  });
});

describe.skipIf(!hasPostgres)('a search path that is set on every new connection', () => {
  test('still leads to the store that 0.2 made under it', async () => {
    const url = await databaseWith(storeIn('app'));
    await expectToRun(start(setOnConnect(url, 'SET search_path = app')), 'a');
    expect(await storesOf(url)).toEqual(['app']);
  });

  test.each([
    ['there is a store with it and another without it', ['app', 'hookonce'], 'app'],
    ["a tenant's has replaced it", ['app'], 'tenant_a'],
  ])('needs the schema option when %s', async (_title, stores, path) => {
    const url = await databaseWith(stores.map(storeIn).join(''));
    const pool = setOnConnect(url, `SET search_path = ${path}`);
    await expect(start(pool).receiver.ready()).rejects.toMatchObject({
      code: 'invalid_option',
      message: expect.stringContaining('schema option'),
    });
    await expectToRun(start(pool, { schema: 'app' }), 'a');
    expect(await storesOf(url)).toEqual(stores);
  });
});

describe.skipIf(!hasPostgres)('a role', () => {
  test('that is left on connections does not hide the store from "$user"', async () => {
    const tenant = newRole();
    const url = await databaseWith(`${storeIn('postgres')} CREATE ROLE ${tenant} SUPERUSER`);
    await expectToRun(start(await leave(testPool(url), `SET ROLE ${tenant}`)), 'a');
    expect(await storesOf(url)).toEqual(['postgres']);
  });

  test('that was on the connection at start-up is not the one that records transactions', async () => {
    const tenant = newRole();
    const url = await databaseWith(`${storeIn('hookonce')} CREATE ROLE ${tenant};
      GRANT USAGE ON SCHEMA hookonce TO ${tenant}; GRANT SELECT, DELETE ON ALL TABLES IN SCHEMA hookonce TO ${tenant}`);
    const pool = await leave(testPool(url), `SET ROLE ${tenant}`);
    const app = start(pool);
    await app.receiver.ready();
    await leave(pool, 'RESET ROLE');
    await expectToRun(app, 'a');
  });

  test('that is set on every new connection is used when the login has no rights of its own', async () => {
    const [owner, login] = [newRole(), newRole()];
    const url =
      await databaseWith(`CREATE ROLE ${owner}; CREATE ROLE ${login} LOGIN NOINHERIT IN ROLE ${owner};
      CREATE SCHEMA hookonce AUTHORIZATION ${owner}`);
    for (const id of ['first start', 'restart'])
      await expectToRun(start(setOnConnect(url.replace('postgres@', `${login}@`), `SET ROLE ${owner}`)), id);
  });
});

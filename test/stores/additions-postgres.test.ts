import { postgresStore } from 'hookonce/postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hookonce } from '../support/cli.ts';
import { hasPgbouncer, hasPostgres, startPgbouncer } from '../support/servers.ts';
import { codeOf, testReceiver } from '../support/setup.ts';
import { newRole, postgresServer, queryOnce, testPool } from '../support/stores.ts';
import { laterBuild } from './builds.ts';
import { connectToPostgres, fixture, postgres } from './fixtures.ts';

const RELEASED = fixture(2, 'postgres', 'schema.sql');
const [first, second] = [await laterBuild(1), await laterBuild(2)];

const as = (role, { location }) => location.replace('postgres@', `${role}@`);
/** What docs/stores.md says that a role needs. */
const grantsTo = (role) => `CREATE ROLE ${role} LOGIN; GRANT USAGE ON SCHEMA hookonce TO ${role};
  GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA hookonce TO ${role};`;
const NO_EXECUTE = 'ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;';

const start = (url, options) =>
  testReceiver({
    store: postgresStore(testPool(url), options),
    order: ({ id }) => ({ key: 'k', version: id.length }),
    on: { '*': (_event, ctx) => ctx.transaction(() => {}) },
  });

/** Whether each added index is whole. */
const indexesOf = async ({ location }) =>
  (
    await queryOnce(
      location,
      "SELECT indisvalid FROM pg_index WHERE indexrelid::regclass::text ~ 'hookonce_work_(un)?blocked'",
    )
  ).map(({ indisvalid }) => indisvalid);
const untilIndexes = (database, expected) =>
  expect.poll(() => indexesOf(database), { timeout: 15_000 }).toEqual(expected);

describe.skipIf(!hasPostgres)('added tables and functions', () => {
  test('they wait for no lock on a table that is in use', async () => {
    const database = await postgres.create(RELEASED);
    await database.query(`BEGIN; SET LOCAL search_path = hookonce;
      LOCK hookonce_events, hookonce_work, hookonce_outcomes, hookonce_steps IN ROW EXCLUSIVE MODE`);
    await first.postgresStore(testPool(database.location)).ready();
    expect(await queryOnce(database.location, first.ask)).toEqual([{ answer: 1 }]);
  });

  test("two builds each keep their own functions, and a restart rewrites neither's", async () => {
    const { location, query } = await postgres.create(RELEASED);
    const startBoth = () =>
      Promise.all([first, second].map((build) => build.postgresStore(testPool(location)).ready()));
    const functions = () =>
      query("SELECT proname, xmin::text FROM pg_proc WHERE proname LIKE 'hookonce%' ORDER BY 1");
    await startBoth();
    const before = await functions();
    await startBoth();
    expect(await functions()).toEqual(before);
    expect([await query(first.ask), await query(second.ask)]).toEqual([[{ answer: 1 }], [{ answer: 2 }]]);
  });

  test('a role with the documented grants is told the command, and then works, though EXECUTE is revoked', async () => {
    const app = newRole();
    const database = await postgres.create(`${NO_EXECUTE} ${RELEASED} ${grantsTo(app)}`);
    const store = first.postgresStore(testPool(as(app, database)));
    await expect(store.ready()).rejects.toThrow('npx hookonce migrate');
    await first.cli(['migrate', '--db', database.location]);
    await store.ready();
    expect(await queryOnce(as(app, database), first.ask)).toEqual([{ answer: 1 }]);
    await queryOnce(as(app, database), 'INSERT INTO hookonce.hookonce_later VALUES (1)');
  });

  test('such a role runs events on a new database', async () => {
    const [app, database] = [newRole(), await postgres.create(NO_EXECUTE)];
    await hookonce(['migrate', '--db', database.location]);
    await database.query(grantsTo(app));
    const { deliver, untilAttempts, logs } = start(as(app, database), { migrate: false });
    await deliver('a');
    await untilAttempts('handled');
    expect(logs).toEqual([]);
  });

  test("they belong to the tables' owner, and a reader or a web role gains no more than it had", async () => {
    const [app, reader] = [newRole(), newRole()];
    const { location, query } = await postgres.create(`
      DO $$ BEGIN CREATE ROLE anon; EXCEPTION WHEN duplicate_object THEN END $$;
      CREATE ROLE ${app}; CREATE ROLE ${reader}; CREATE SCHEMA hookonce AUTHORIZATION ${app};
      SET ROLE ${app}; ${RELEASED} RESET ROLE;
      GRANT SELECT ON hookonce.hookonce_events TO ${reader}; ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon`);
    await first.postgresStore(testPool(location)).ready();
    expect(
      await query(`SELECT relowner::regrole::text AS owner FROM pg_class WHERE relname LIKE 'hookonce%'
        UNION SELECT proowner::regrole::text FROM pg_proc WHERE proname LIKE 'hookonce%'`),
    ).toEqual([{ owner: app }]);
    expect(
      await query(`SELECT grantee, privilege_type FROM information_schema.table_privileges
        WHERE table_name = 'hookonce_later' AND grantee <> '${app}'`),
    ).toEqual([{ grantee: reader, privilege_type: 'SELECT' }]);
  });

  test('the printed SQL makes no second store when the tables are in another schema', async () => {
    const { query } = await postgres.create(RELEASED.replace(`E'"hookonce"'`, "'public'"));
    const { stdout } = await hookonce(['migrate', '--print', '--dialect', 'postgres', '--from', '2']);
    await expect(query(stdout)).rejects.toThrow('--schema');
  });
});

describe.skipIf(!hasPostgres)('added indexes', () => {
  test.skipIf(!hasPgbouncer)(
    'workers that start together behind PgBouncer build them with no failure',
    async () => {
      const database = await postgres.create(RELEASED);
      const pooler = await startPgbouncer(await postgresServer());
      onTestFinished(() => pooler.stop());
      const url = Object.assign(new URL(database.location), { port: pooler.port }).href;
      const apps = [1, 2, 3, 4, 5, 6].map(() => start(url));
      const answers = await Promise.all(apps.map(({ deliver }, n) => deliver(`evt_${n}`)));
      expect(answers.map(codeOf)).toEqual(Array(6).fill('stored'));
      await untilIndexes(database, [true, true]);
      await expect.poll(() => apps[0].receiver.inbox.stats(), { timeout: 15_000 }).toMatchObject({ done: 6 });
      expect(apps.flatMap(({ logs }) => logs)).toEqual([]);
    },
  );

  test.each(['postgres3', 'postgres'])('a worker on the package %s builds them', async (name) => {
    const database = await postgres.create(RELEASED);
    const client = (await import(name)).default(database.location, { onnotice() {} });
    onTestFinished(() => client.end());
    const { receiver, logs } = testReceiver({ store: postgresStore(client), worker: false });
    await receiver.drain();
    expect([await indexesOf(database), logs]).toEqual([[true, true], []]);
  });

  test('events run while a build waits for an old transaction, and one that is cut short is repaired', async () => {
    const database = await postgres.create(RELEASED);
    const old = await connectToPostgres(database.location);
    await old('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
    const { receiver, deliver, until, untilAttempts, logs } = start(database.location);
    await receiver.ready();
    await untilIndexes(database, [false]);
    expect(codeOf(await deliver('a'))).toBe('stored');
    await untilAttempts('handled');

    await database.query(`SELECT pg_cancel_backend(pid) FROM pg_stat_activity
      WHERE query LIKE 'CREATE INDEX%' AND datname = current_database()`);
    await until(() => logs.length > 0);
    expect(logs).toMatchObject([
      { code: 'schema_missing', message: expect.stringContaining('hookonce migrate') },
    ]);
    await old('COMMIT');
    await start(database.location).receiver.ready();
    await untilIndexes(database, [true, true]);
  });

  test('with migrate false a worker runs without them, and names the command that builds them', async () => {
    const database = await postgres.create();
    await hookonce(['migrate', '--db', database.location]);
    await database.query('DROP INDEX hookonce.hookonce_work_blocked, hookonce.hookonce_work_unblocked');
    const { receiver, deliver, attempts, logs } = start(database.location, { migrate: false });
    await Promise.all(['a', 'bb', 'ccc'].map((id) => deliver(id)));
    await receiver.drain();
    expect(attempts('handled').map(({ id }) => id)).toEqual(['a', 'bb', 'ccc']);
    await expect.poll(() => logs).toMatchObject([{ message: expect.stringContaining('hookonce migrate') }]);
    expect(await indexesOf(database)).toEqual([]);
    await hookonce(['migrate', '--db', database.location]);
    expect(await indexesOf(database)).toEqual([true, true]);
  });
});

import { spawnSync } from 'node:child_process';
import { postgresStore } from 'hookonce/postgres';
import { describe, expect, test } from 'vitest';
import { hookonce } from '../support/cli.ts';
import { hasPostgres, psql } from '../support/servers.ts';
import { newRole, testPool } from '../support/stores.ts';
import { connectToPostgres, dumpOf, fixture, openShop, postgres, storedEvents } from './fixtures.ts';

const OLD = dumpOf(1, 'postgres');
const oldIn = (schema) =>
  `CREATE SCHEMA IF NOT EXISTS ${schema}; SET search_path = ${schema}; ${OLD}; RESET search_path;`;

const openAs = ({ location }, role, options) =>
  postgresStore(testPool(location.replace('postgres@', `${role}@`)), options);

/** Each schema that has our tables, with their version. */
async function placesOf({ query }) {
  const places = {};
  for (const { schemaname } of await query("SELECT * FROM pg_tables WHERE tablename = 'hookonce_migrations'"))
    places[schemaname] = (await query(`SELECT max(version) FROM "${schemaname}".hookonce_migrations`))[0].max;
  return places;
}

async function expectWhole(store) {
  expect(await storedEvents(store)).toMatchObject(fixture(1, 'postgres', 'notes.json').events);
}

/** Gives the process id of the upgrade, once that waits for a lock. */
async function blockedUpgrade({ location }) {
  const query = await connectToPostgres(location);
  const waiting = () =>
    query("SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()");
  await expect.poll(waiting, { timeout: 10_000 }).toHaveLength(1);
  return (await waiting())[0].pid;
}

describe.skipIf(!hasPostgres)('where the tables go', () => {
  const USUAL = '"$user", public';
  const STAGING = 'CREATE SCHEMA staging;';

  test.each([
    ['by default, in a schema of their own', { path: USUAL }, { hookonce: 2 }],
    ['a path that starts with public', { sql: STAGING, path: 'public, staging' }, { hookonce: 2 }],
    ["Supabase's path, with its backslash", { path: '"\\$user", public, extensions' }, { hookonce: 2 }],
    ['an empty path', { path: "''" }, { hookonce: 2 }],
    ["a schema with the role's name", { sql: 'CREATE SCHEMA postgres', path: USUAL }, { hookonce: 2 }],
    ['a path that starts with its own schema', { sql: STAGING, path: 'staging, public' }, { staging: 2 }],
    ['one that is still to be made', { path: 'Staging, public' }, { staging: 2 }],
    ['one that needs quotes', { path: '"My, App", public' }, { 'My, App': 2 }],
    ['the option, whatever the path', { sql: STAGING, path: 'staging', schema: "It's" }, { "It's": 2 }],
    ['the option, beside 0.1', { sql: OLD, path: USUAL, schema: 'other' }, { public: 1, other: 2 }],
    ['0.1 in public', { sql: OLD, path: USUAL }, { public: 2 }],
    ["0.1 in the role's schema", { sql: oldIn('postgres'), path: USUAL }, { postgres: 2 }],
    ["0.1 behind the role's schema", { sql: `${OLD} CREATE SCHEMA postgres`, path: USUAL }, { public: 2 }],
    ['0.1 behind a schema that does not exist', { sql: OLD, path: 'staging, public' }, { public: 2 }],
    ['0.1 off the path', { sql: oldIn('staging'), path: USUAL }, { staging: 1, hookonce: 2 }],
    [
      'two environments of 0.1',
      { sql: OLD + oldIn('staging'), path: 'staging, public' },
      { public: 1, staging: 2 },
    ],
    [
      'a new environment beside 0.1',
      { sql: OLD + STAGING, path: 'staging, public' },
      { public: 1, staging: 2 },
    ],
  ])('%s', async (_title, { sql, path, schema }, expected) => {
    const database = await postgres.create(sql);
    await database.query(`ALTER DATABASE ${database.location.split('/').pop()} SET search_path = ${path}`);
    const { receiver, send, runs } = openShop(database.open({ schema }), {
      handler: (_event, ctx) => ctx.transaction(() => {}),
    });
    expect(await send('new')).toBe('stored');
    await receiver.drain();
    expect(runs.filter(({ id }) => id === 'new')).toHaveLength(1);
    expect(await openShop(database.open({ schema })).inbox.get('new')).toMatchObject({ state: 'done' });
    expect(await placesOf(database)).toEqual(expected);
  });
});

describe.skipIf(!hasPostgres)('the upgrade', () => {
  test('one that is killed halfway leaves format 1, and can be repeated', async () => {
    const database = await postgres.create(OLD);
    const before = await postgres.shapeOf(database);
    // This holds up its last statement.
    await database.query('BEGIN; INSERT INTO hookonce_migrations VALUES (2)');
    const { receiver } = openShop(database.open());
    const failure = receiver.ready().catch(({ code }) => code);
    await database.query('SELECT pg_terminate_backend($1)', await blockedUpgrade(database));
    expect(await failure).toBe('store_unavailable');
    await database.query('ROLLBACK');
    expect(await postgres.shapeOf(database)).toEqual(before);
    await receiver.ready();
    await expectWhole(database.open());
  });

  test('ready() waits out a long one, and deliveries meanwhile get a 503', async () => {
    const database = await postgres.create(OLD);
    await database.query('BEGIN; INSERT INTO hookonce_migrations VALUES (2)');
    const { receiver, send } = openShop(database.open());
    const ready = receiver.ready();
    await blockedUpgrade(database);
    expect(await send('new')).toBe('store_unavailable');
    await database.query('ROLLBACK');
    await ready;
    expect(await send('done')).toBe('duplicate');
    await expectWhole(database.open());
  });

  test('it waits for a commit of 0.1 that is under way, and keeps its event', async () => {
    const database = await postgres.create(OLD);
    const name = database.location.split('/').pop();
    await database.query(`ALTER DATABASE ${name} SET default_transaction_isolation = 'repeatable read'`);
    await database.query('BEGIN');
    await database.query(...fixture(1, 'postgres', 'statements.json').delivery[0]);
    const { receiver, inbox } = openShop(database.open());
    const ready = receiver.ready();
    await blockedUpgrade(database);
    await database.query('COMMIT');
    await ready;
    expect(await inbox.get('new')).toMatchObject({ state: 'running' });
  });

  test("the app's role keeps its access, and a reader gains none", async () => {
    const [app, reader] = [newRole(), newRole()];
    const database = await postgres.create(`${OLD}
      CREATE ROLE ${app} LOGIN; CREATE ROLE ${reader} LOGIN;
      GRANT SELECT, INSERT, UPDATE, DELETE ON hookonce_events, hookonce_keys, hookonce_bindings, hookonce_migrations TO ${app};
      GRANT SELECT ON ALL TABLES IN SCHEMA public TO ${reader};`);
    await expect(openShop(openAs(database, app)).receiver.ready()).rejects.toThrow('npx hookonce migrate');
    await hookonce(['migrate', '--db', database.location]);

    const { receiver, inbox, send } = openShop(openAs(database, app, { migrate: false }), {
      handler: (_event, ctx) => ctx.transaction(() => {}),
      payloadRetentionMs: 60_000,
    });
    expect([await send('new'), await send('forged', { secret: 'whsec_AAAA' })]).toEqual([
      'stored',
      'signature_invalid',
    ]);
    await inbox.pause({ type: 'later' });
    await receiver.drain();
    expect(await inbox.get('new')).toMatchObject({ state: 'done' });
    expect(await inbox.refusals()).toHaveLength(1);

    const readOnly = openShop(openAs(database, reader, { migrate: false })).inbox;
    expect(await readOnly.get('new')).toMatchObject({ state: 'done' });
    await expect(readOnly.retry('dead')).rejects.toThrow('permission denied');
  });

  test("the app's role still owns the tables after an administrator has upgraded them", async () => {
    const app = newRole();
    const database = await postgres.create(
      `CREATE ROLE ${app} LOGIN; GRANT CREATE ON SCHEMA public TO ${app}; SET ROLE ${app}; ${OLD} RESET ROLE`,
    );
    await database.open().ready();
    const owners =
      "SELECT DISTINCT relowner::regrole::text AS name FROM pg_class WHERE relname LIKE 'hookonce%'";
    expect(await database.query(owners)).toEqual([{ name: app }]);
    expect(await openShop(openAs(database, app)).send('new')).toBe('stored');
  });

  test("a table of the app's own keeps its owner and grants, though its name starts like ours", async () => {
    const [app, owner] = [newRole(), newRole()];
    const database = await postgres.create(`${OLD}
      CREATE ROLE ${app}; CREATE ROLE ${owner}; GRANT ALL ON hookonce_events TO ${app};
      CREATE TABLE hookonce_audit (id text); ALTER TABLE hookonce_audit OWNER TO ${owner}`);
    const access = () =>
      database.query("SELECT relowner, relacl FROM pg_class WHERE relname = 'hookonce_audit'");
    const before = await access();
    await database.open().ready();
    expect(await access()).toEqual(before);
  });

  test.each([
    ['0.1 in public', 'public', []],
    ['0.1 in a schema on the path', 'staging', [], '-c search_path=staging'],
    ['--schema', 'staging', ['--schema', 'staging']],
  ])('the printed SQL works through psql, twice: %s', async (_title, schema, flags, PGOPTIONS = '') => {
    const database = await postgres.create(oldIn(schema));
    const { stdout } = await hookonce([
      'migrate',
      '--print',
      '--dialect',
      'postgres',
      '--from',
      '1',
      ...flags,
    ]);
    for (const _ of [1, 2]) {
      const args = ['-X', '-v', 'ON_ERROR_STOP=1', database.location];
      const { status, stderr } = spawnSync(psql, args, {
        input: stdout,
        env: { PGOPTIONS },
        encoding: 'utf8',
      });
      expect(status, stderr).toBe(0);
    }
    expect(await placesOf(database)).toEqual({ [schema]: 2 });
    await expectWhole(database.open({ schema, migrate: false }));
  });
});

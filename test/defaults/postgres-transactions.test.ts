import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { hasPostgres } from '../support/servers.ts';
import { gate, testReceiver } from '../support/setup.ts';
import { newRole, queryOnce } from '../support/stores.ts';
import { ids, postgresLedger, runOne } from './ledger.ts';

const table = pgTable('ledger', { id: text() });
const kysely = (db) =>
  new Kysely({ dialect: new PostgresDialect({ pool: { connect: async () => db, end: () => db.end() } }) });

describe.skipIf(!hasPostgres)('releasing the lent client', () => {
  test.each([
    ['release()', async (db, id, write) => (await write(db, id)) && db.release()],
    ['release(true)', async (db, id, write) => (await write(db, id)) && db.release(true)],
    ['Kysely', (db, id) => kysely(db).insertInto('ledger').values({ id }).execute()],
    [
      'Kysely, destroyed after use',
      async (db, id) => {
        const builder = kysely(db);
        await builder.insertInto('ledger').values({ id }).execute();
        await builder.destroy();
      },
    ],
  ])('%s leaves the open transaction out of the pool', async (_title, insert) => {
    const { open, write, rows } = await postgresLedger();
    const [released, mayEnd] = [gate(), gate()];
    const handler = ({ id }, ctx) =>
      ctx.transaction(async (db) => {
        await insert(db, id, write);
        if (id !== 'first' || ctx.attempt > 1) return;
        released.open();
        await mayEnd.opened;
        throw new Error('boom');
      });
    const app = testReceiver({ store: open(), retryDelayMs: () => 0, on: { '*': handler } });
    await app.deliver('first');
    await released.opened;
    const { inbox } = testReceiver({ store: open(), worker: false }).receiver;
    for (const id of ids(3)) {
      expect((await app.deliver(id)).status).toBe(200);
      expect(await inbox.get(id)).toBeDefined();
    }
    mayEnd.open();
    await app.untilAttempts('handled', 4);
    expect(await rows()).toEqual([...ids(3), 'first']);
  });
});

const nested = {
  Drizzle: (db, id, after) =>
    drizzle(db).transaction(async (tx) => after(await tx.insert(table).values({ id }))),
  Kysely: (db, id, after) =>
    kysely(db)
      .transaction()
      .execute(async (tx) => after(await tx.insertInto('ledger').values({ id }).execute())),
  async 'SQL by hand'(db, id, after) {
    await db.query('/* ours */ Begin Work;');
    try {
      after(await db.query('INSERT INTO ledger VALUES ($1)', [id]));
      await db.query({ text: 'END -- of it' });
    } catch (error) {
      await new Promise((resolve) => db.query('abort', resolve));
      throw error;
    }
  },
};

describe.skipIf(!hasPostgres).each(Object.entries(nested))(
  'a transaction inside ours, by %s',
  (_name, inner) => {
    test('is rolled back with ours', async () => {
      const { open, rows } = await postgresLedger();
      const { state } = await runOne(open(), (_event, ctx) =>
        ctx.transaction(async (db) => {
          await inner(db, 'inner', () => {});
          if (ctx.attempt === 1) throw new Error('boom');
        }),
      );
      expect([state, await rows()]).toEqual(['done', ['inner']]);
    });

    test('undoes only its own writes when it fails', async () => {
      const { open, write, rows } = await postgresLedger();
      const fail = () => {
        throw new Error('boom');
      };
      const { state } = await runOne(open(), (_event, ctx) =>
        ctx.transaction(async (db) => {
          await write(db, 'outer');
          await inner(db, 'inner', fail).catch(() => {});
        }),
      );
      expect([state, await rows()]).toEqual(['done', ['outer']]);
    });
  },
);

describe.skipIf(!hasPostgres)('transaction control on the lent client', () => {
  const spellings = [
    ...['COMMIT', 'commit;', ' CoMmIt\n\tWork ', 'END', 'END TRANSACTION', 'COMMIT AND CHAIN'],
    ...['ROLLBACK', 'abort', 'ROLLBACK AND CHAIN', 'ROLLBACK; BEGIN', 'BEGIN; COMMIT; COMMIT'],
    ...['-- why\nCOMMIT', '-- why\rCOMMIT', '/* a /* nested */ one */ COMMIT', 'COMMIT/**/WORK', ';;commit'],
    ...['SELECT 1; COMMIT', "SELECT '--'; COMMIT", "SELECT '\\'; COMMIT; --'", "SELECT E'\\''; COMMIT; --'"],
    ...[
      "SELECT $a$ $$ ' $a$; COMMIT; --'",
      'SELECT 1 AS a$$; COMMIT; SELECT 1 AS b$$',
      'SELECT 1 AS "\'"; END',
    ],
    "SELECT E'a'\n'\\''; COMMIT; --'",
  ];
  const forms = {
    ...Object.fromEntries(spellings.map((sql) => [JSON.stringify(sql), (db) => db.query(sql)])),
    'with values': (db) => db.query('COMMIT', []),
    'a query object': (db) => db.query({ text: 'COMMIT', rowMode: 'array' }),
    'a named query': (db) => db.query({ text: 'COMMIT', name: 'done' }),
    'a callback': (db) => new Promise((resolve) => db.query('COMMIT', resolve)),
    'a callback in the object': (db) => new Promise((callback) => db.query({ text: 'COMMIT', callback })),
    'a pg.Query': (db) => new Promise((resolve) => db.query(new pg.Query('COMMIT', resolve))),
    'a pg.Query with listeners': (db) =>
      new Promise((resolve) => db.query(new pg.Query('COMMIT')).on('end', resolve).on('error', resolve)),
    'not awaited': (db) => void db.query('COMMIT').catch(() => {}),
    'a BEGIN that stays open': (db) => db.query('BEGIN'),
    'Drizzle with an isolation level': (db) =>
      drizzle(db).transaction(() => {}, { isolationLevel: 'serializable' }),
    'two Drizzle transactions at once': (db) =>
      Promise.all([1, 2].map(() => drizzle(db).transaction(() => {}))),
  };

  test('is refused however it is spelt, even when the error is caught', async () => {
    const { open, write, rows } = await postgresLedger();
    const handler = ({ payload }, ctx) =>
      ctx.transaction(async (db) => {
        await write(db, payload.data.form);
        await forms[payload.data.form](db)?.catch(() => {});
      });
    const app = testReceiver({
      store: open(),
      maxAttempts: 1,
      handlerTimeoutMs: 10_000,
      on: { '*': handler },
    });
    const names = Object.keys(forms);
    for (const [index, form] of names.entries()) await app.deliver(String(index), 'a', { form });
    await app.receiver.drain();
    const ends = Object.fromEntries(
      (await app.receiver.inbox.list()).map(({ id, state, error }) => [names[id], `${state}: ${error}`]),
    );
    expect(await rows()).toEqual([]);
    const refused = expect.stringMatching(/^dead: .*hookonce begins and commits ctx.transaction itself/);
    expect(ends).toEqual(Object.fromEntries(names.map((form) => [form, refused])));
  });

  test('is not seen in text, names, comments, blocks or savepoints', async () => {
    const { open, write, rows } = await postgresLedger();
    const { state, error } = await runOne(open(), (_event, ctx) =>
      ctx.transaction(async (db) => {
        await db.query(`
          SELECT '; commit', E'\\'; commit', $x$; commit $$; $x$, 1 AS "; commit"; -- ; commit
          /* ; commit /* ; */ ; commit */ SELECT CASE WHEN true THEN 1 END;
          DO $$ BEGIN PERFORM 1; END $$; PREPARE mine AS SELECT 1;
          SAVEPOINT mine; INSERT INTO ledger VALUES ('undone'); ROLLBACK TO mine; ROLLBACK WORK TO SAVEPOINT mine`);
        await write(db, 'commit');
      }),
    );
    expect([state, error, await rows()]).toEqual(['done', undefined, ['commit']]);
  });

  test('a failed statement that is caught leaves the event unfinished', async () => {
    const { open, write, rows } = await postgresLedger();
    const { state } = await runOne(open(), (_event, ctx) =>
      ctx.transaction(async (db) => {
        await write(db, 'lost');
        await db.query('SELECT 1 / 0').catch(() => {});
      }),
    );
    expect([state, await rows()]).toEqual(['dead', []]);
  });
});

describe.skipIf(!hasPostgres)("a transaction's own settings", () => {
  test.each([
    'SET LOCAL ROLE tenant',
    "SELECT set_config('role', 'tenant', true)",
    'SET LOCAL search_path = tenant',
    "SET LOCAL search_path = ''; SET LOCAL ROLE tenant",
    'SET search_path = tenant',
  ])('%s', async (sql) => {
    const { open, location, rows } = await postgresLedger();
    const tenant = newRole();
    await queryOnce(
      location,
      `CREATE ROLE ${tenant}; CREATE SCHEMA ${tenant}; GRANT INSERT ON ledger TO ${tenant}`,
    );
    const { state, attempts } = await runOne(open(), (_event, ctx) =>
      ctx.transaction(async (db) => {
        await db.query(sql.replace('tenant', tenant));
        await db.query("INSERT INTO public.ledger VALUES ('credit')");
      }),
    );
    expect([state, attempts, await rows()]).toEqual(['done', 1, ['credit']]);
  });

  test.each(['REPEATABLE READ', 'SERIALIZABLE'])('%s, while the lease is renewed', async (level) => {
    const { open, write, rows } = await postgresLedger();
    const store = open();
    const watcher = testReceiver({ store: open(), worker: false }).receiver.inbox;
    const leaseEnd = async () => Number((await watcher.get('evt_1')).stateAt);
    const handler = (_event, ctx) =>
      ctx.transaction(async (db) => {
        await db.query(`SET TRANSACTION ISOLATION LEVEL ${level}`);
        await write(db, 'credit');
        await expect.poll(leaseEnd, { timeout: 10_000 }).toBeGreaterThan(await leaseEnd());
      });
    const { state, attempts } = await runOne(store, handler, { leaseMs: 1500 });
    expect([state, attempts, await rows()]).toEqual(['done', 1, ['credit']]);
  });
});

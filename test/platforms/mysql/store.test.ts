import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { sql } from '@hookonce/sql';
import { mysqlStore } from 'hookonce/mysql';
import { sample } from 'hookonce/testing';
import mysql from 'mysql2';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { render } from '../../../packages/mysql/src/dialect.ts';
import { hookonce } from '../../support/cli.ts';
import { codeOf, gate, SECRET, testReceiver } from '../../support/setup.ts';
import { mysqlOnce, mysqlPool, mysqlServers } from '../../support/stores.ts';
import { testConnection } from './ledger.ts';

const MIB = 2 ** 20;
const ids = (count) => Array.from({ length: count }, (_, index) => `evt_${index}`);
const printed = async () => (await hookonce(['migrate', '--print', '--dialect', 'mysql'])).stdout;

describe.each(mysqlServers)('$kind', ({ newUrl }) => {
  /** New connections get the value, until the test ends. */
  async function setGlobal(url, name, value) {
    const [{ before }] = await mysqlOnce(url, `SELECT @@global.${name} AS \`before\``);
    await mysqlOnce(url, `SET GLOBAL ${name} = ?`, [value]);
    onTestFinished(async () => void (await mysqlOnce(url, `SET GLOBAL ${name} = ?`, [before])));
  }

  test.each([
    ['', 'utf8mb4'],
    ['NO_BACKSLASH_ESCAPES,ANSI_QUOTES,PAD_CHAR_TO_FULL_LENGTH', 'GBK'],
  ])("a sender's text stays text, and ids stay apart, with sql_mode %j in %s", async (mode, charset) => {
    const url = await newUrl();
    await setGlobal(url, 'sql_mode', mode);
    const texts = [
      'a',
      'A',
      'a ',
      'á',
      "'",
      '\\',
      "\\'; DROP TABLE hookonce_work; --",
      '"?',
      "縗'",
      '😀\0',
      'hookonce_work',
      'x'.repeat(200),
      'x'.repeat(201),
    ];
    const seen = [];
    const app = testReceiver({
      store: mysqlStore(mysqlPool(url, { charset })),
      group: ({ id }) => id,
      order: ({ id }) => ({ key: id, version: 1 }),
      retryDelayMs: () => 0,
      on: {
        async '*'({ id, type, payload }, ctx) {
          const result = await ctx.transaction(() => id, { name: id });
          if (ctx.attempt === 1) throw new Error(id);
          seen.push([id, type, payload.data.text, result]);
        },
      },
    });
    await app.receiver.ingest(
      texts.map((text) => sample(app.provider, `t${text}`, { id: text, data: { text } })),
    );
    await app.untilAttempts('handled', texts.length);
    expect(seen.sort()).toEqual(texts.map((text) => [text, `t${text}`, text, text]).sort());
    const found = async (filter) => (await app.receiver.inbox.list(filter)).map(({ id }) => id);
    expect([
      await found({ group: 'A' }),
      await found({ type: 'ta' }),
      await found({ search: 'DROP' }),
      await found({ search: 'drop' }),
    ]).toEqual([['A'], ['a'], [texts[6]], []]);
  });

  test('an event above max_allowed_packet is refused by name, and its neighbours are stored', async () => {
    const url = await newUrl();
    await setGlobal(url, 'max_allowed_packet', 4 * MIB);
    const lengths = new Map();
    const app = testReceiver({
      store: mysqlStore(mysqlPool(url)),
      concurrency: 1,
      on: { '*': ({ id, payload }) => void lengths.set(id, payload.data.text.length) },
    });
    await app.receiver.ready();
    // The two that fit share a batch, which does not fit in one message.
    const sizes = { first: 1.5 * MIB, large: 3 * MIB, second: 3 * MIB - 8192, small: 1 };
    const answers = await Promise.all(
      Object.entries(sizes).map(([id, size]) => app.deliver(id, 'a', { text: 'x'.repeat(size) })),
    );
    expect(answers.map(codeOf)).toEqual(['stored', 'store_unavailable', 'stored', 'stored']);
    await app.untilAttempts('handled', 3);
    expect(Object.fromEntries(lengths)).toEqual({ ...sizes, large: undefined });
    expect(app.logs.map(({ message }) => message)).toEqual([
      expect.stringMatching(/max_allowed_packet is 4194304. Raise it to 5M/),
    ]);
  });

  test("an event that spans several of the protocol's packets is stored whole", async () => {
    const url = await newUrl();
    await setGlobal(url, 'max_allowed_packet', 64 * MIB);
    const app = testReceiver({ store: mysqlStore(mysqlPool(url)), maxBodyBytes: 25 * MIB, worker: false });
    const warned = vi.spyOn(console, 'error');
    const text = '0123456789'.repeat(1.7 * MIB);
    // On a busy machine the first delivery can take too long.
    await expect
      .poll(async () => (await app.deliver('a', 'a', { text })).status, { timeout: 25_000 })
      .toBe(200);
    expect((await app.receiver.inbox.get('a')).payload.data.text === text).toBe(true);
    expect(warned).not.toHaveBeenCalled();
  });

  test('a tiny max_allowed_packet, a URL with no database and a user who may not create tables are set-up errors', async () => {
    const url = await newUrl();
    const refusal = (given) =>
      mysqlStore(mysqlPool(given))
        .ready()
        .catch(({ code, message }) => `${code}: ${message}`);
    expect(await refusal(url.replace(/\w+$/, ''))).toMatch(/^invalid_option: The pool names no database/);

    const user = randomUUID().slice(-12);
    await mysqlOnce(
      url,
      `CREATE USER '${user}'@'127.0.0.1'; GRANT SELECT, INSERT, UPDATE, DELETE ON * TO '${user}'@'127.0.0.1'`,
    );
    expect(await refusal(url.replace('root', user))).toMatch(
      /^invalid_option: This user may not create tables/,
    );
    await mysqlStore(mysqlPool(url)).ready();
    const handler = (_event, ctx) => ctx.transaction(() => {});
    const app = testReceiver({
      store: mysqlStore(mysqlPool(url.replace('root', user))),
      mode: 'inline',
      on: { '*': handler },
    });
    expect(codeOf(await app.deliver('a'))).toBe('handled');

    await setGlobal(url, 'max_allowed_packet', MIB);
    expect(await refusal(url)).toMatch(/^invalid_option: The server's max_allowed_packet is 1048576/);
  });

  test('ready() fails on a server that is read-only to us', async () => {
    const url = await newUrl();
    await mysqlStore(mysqlPool(url)).ready();
    const pool = mysqlPool(url).on('connection', (each) => each.query('SET SESSION TRANSACTION READ ONLY'));
    await expect(testReceiver({ store: mysqlStore(pool) }).receiver.ready()).rejects.toMatchObject({
      code: 'store_unavailable',
      message: expect.stringContaining('READ ONLY'),
    });
  });

  test('any bytes, and none, arrive as they were', async () => {
    const values = [Buffer.alloc(0), Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))];
    const [row] = await mysqlOnce(await newUrl(), render(sql`SELECT ${values[0]} AS a, ${values[1]} AS b`));
    expect(Object.values(row)).toEqual(values);
  });

  test('instances that boot together finish a migration that was cut short', async () => {
    const url = await newUrl();
    await mysqlOnce(url, (await printed()).split(';').slice(0, 3).join(';'));
    await Promise.all(ids(8).map(() => mysqlStore(mysqlPool(url)).ready()));
    await mysqlOnce(url, 'DELETE FROM hookonce_migrations');
    expect(codeOf(await testReceiver({ store: mysqlStore(mysqlPool(url)) }).deliver('a'))).toBe('stored');
    expect(await mysqlOnce(url, 'SELECT version FROM hookonce_migrations')).toEqual([{ version: 2 }]);
  });

  test('missing tables with migrate: false, and newer ones, are refused by name; the printed SQL is enough', async () => {
    const url = await newUrl();
    const ready = () => mysqlStore(mysqlPool(url), { migrate: false }).ready();
    await expect(ready()).rejects.toMatchObject({ code: 'schema_missing' });
    await mysqlOnce(url, (await printed()).repeat(2));
    await ready();
    await mysqlOnce(url, 'INSERT INTO hookonce_migrations VALUES (99)');
    await expect(ready()).rejects.toMatchObject({ code: 'schema_too_new' });
  });

  test('the command line creates tables only with migrate, and its retry reaches the worker', async () => {
    const url = await newUrl();
    const inbox = async (...args) => (await hookonce(['inbox', ...args, '--db', url, '--json'])).json;
    expect(await inbox('stats')).toMatchObject({ error: { code: 'schema_missing' } });
    expect(await mysqlOnce(url, 'SHOW TABLES')).toEqual([]);
    expect((await hookonce(['inbox', 'stats', '--db', `${url}_typo`, '--json'])).json.error.code).toBe(
      'store_unavailable',
    );
    expect((await hookonce(['migrate', '--db', url.replace('mysql:', 'mariadb:')])).status).toBe(0);

    const store = mysqlStore(mysqlPool(url), { migrate: false });
    const before = testReceiver({ store, on: { old: () => {} } }).receiver;
    await before.ingest(ids(600).map((id) => ({ id, type: 'new' })));
    await before.close();
    expect(await inbox('discard', 'evt_0')).toMatchObject({ changed: 1 });
    expect(await inbox('retry', '--state', 'ignored')).toMatchObject({ changed: 599 });
    await testReceiver({ store }).receiver.drain();
    expect(await inbox('stats')).toMatchObject([{ name: 'test', done: 599, discarded: 1 }]);
    expect(await inbox('show', 'evt_1')).toMatchObject({ state: 'done', payload: { type: 'new' } });
  });

  test("a lock on one event's row holds up no other event", async () => {
    const url = await newUrl();
    const finish = gate();
    const app = testReceiver({
      store: mysqlStore(mysqlPool(url)),
      concurrency: 50,
      on: { '*': () => finish.opened },
    });
    await Promise.all(ids(40).map((id) => app.deliver(id)));
    const other = await testConnection(url);
    await other.query('ANALYZE TABLE hookonce_work');
    await other.query('BEGIN');
    await other.query('SELECT * FROM hookonce_work LIMIT 1 LOCK IN SHARE MODE');
    finish.open();
    await app.until(() => app.attempts('handled').length === 39 || app.logs.length > 0);
    expect([codeOf(await app.deliver('late')), app.logs]).toEqual(['stored', []]);
  });

  test('instances that race on copies, new events and order keys answer every delivery', async () => {
    const url = await newUrl();
    const runs = [];
    const apps = [0, 1, 2].map(() =>
      testReceiver({
        store: mysqlStore(mysqlPool(url)),
        order: ({ id }) => (id.endsWith('0') ? undefined : { key: id.slice(-2), version: 1 }),
        on: { '*': ({ id }) => void runs.push(id) },
      }),
    );
    await Promise.all(apps.map(({ receiver }) => receiver.ready()));
    const statuses = new Set();
    const all = ids(600);
    const sender = async (app, queue) => {
      // Each new event travels with a copy of an old one.
      for (const [index, id] of queue)
        for (const answer of await Promise.all([id, all[index >> 1]].map((each) => app.deliver(each))))
          statuses.add(answer.status);
    };
    await Promise.all(
      apps.flatMap((app) =>
        Array(8)
          .fill(all.entries())
          .map((queue) => sender(app, queue)),
      ),
    );
    await expect.poll(() => apps[0].receiver.inbox.stats(), { timeout: 20_000 }).toMatchObject({ done: 600 });
    expect([[...statuses], runs.sort(), apps.flatMap(({ logs }) => logs)]).toEqual([[200], all.sort(), []]);
  });

  test('a batch takes two round trips', async () => {
    const pool = mysqlPool(await newUrl());
    const app = testReceiver({ store: mysqlStore(pool), worker: false, mode: 'background' });
    await app.receiver.ready();
    // A receiver's first delivery is also noted for `inbox.health`.
    await app.deliver('first');
    await app.receiver.inbox.stats();
    const sent = vi.spyOn(Object.getPrototypeOf(mysql.Connection.prototype), 'addCommand');
    onTestFinished(() => sent.mockRestore());
    await Promise.all(ids(50).map((id) => app.deliver(id)));
    // A spare connection may be opened meanwhile, with one of mysql2's own commands.
    expect(sent.mock.calls.filter(([command]) => command.constructor === Object)).toHaveLength(2);
  });

  test('a renewal reaches the server while the event loop is blocked', async () => {
    const url = await newUrl();
    const store = mysqlStore(mysqlPool(url));
    const [started, finish] = [gate(), gate()];
    const app = testReceiver({ store, on: { '*': () => started.open() ?? finish.opened } });
    await app.deliver('a');
    await started.opened;
    const [lease] = await mysqlOnce(
      url,
      'SELECT event_id AS id, CAST(token AS char) AS token FROM hookonce_work',
    );
    const renewed = store.renew([lease], 10 ** 7);
    // These turns read no socket.
    for (let turn = 0; turn < 5; turn++) await new Promise(process.nextTick);
    const program = `
      const db = await require('mysql2/promise').createConnection('${url}');
      while (!(await db.query('SELECT 1 FROM hookonce_work WHERE due_at > leased_at + 1e6'))[0].length);
      await db.end();`;
    execFileSync(process.execPath, ['-e', `(async () => {${program}})()`], { timeout: 20_000 });
    expect(await renewed).toEqual([true]);
    finish.open();
  });

  test("a renewal does not wait for this process's own commit, which holds another event's row", async () => {
    const url = await newUrl();
    const ends = { a: gate(), b: gate() };
    const app = testReceiver({
      store: mysqlStore(mysqlPool(url)),
      leaseMs: 900,
      on: { '*': ({ id }) => ends[id].opened },
    });
    await Promise.all([app.deliver('a'), app.deliver('b')]);
    // This stops the commit of a's end halfway, as a blocked event loop would.
    const other = await testConnection(url);
    await other.query('LOCK TABLES hookonce_attempts WRITE');
    const dueAt = async () => (await mysqlOnce(url, 'SELECT max(due_at) AS at FROM hookonce_work'))[0].at;
    ends.a.open();
    const before = await dueAt();
    await expect.poll(dueAt, { timeout: 4000 }).toBeGreaterThan(before + 900);
    await other.query('UNLOCK TABLES');
    ends.b.open();
    await app.untilAttempts('handled', 2);
  });

  test('a process that freezes in a commit soon loses its locks', async () => {
    const url = await newUrl();
    const pool = mysqlPool(url);
    const frozen = testReceiver({ store: mysqlStore(pool), worker: false });
    await frozen.receiver.ready();
    // It reads no reply and never hangs up, as a stopped process would not.
    const stopped = gate();
    pool.once('acquire', ({ stream }) => {
      stream.pause();
      onTestFinished(() => void Object.getPrototypeOf(stream).destroy.call(stream));
      stream.end = stream.destroy = () => {};
      stopped.open();
    });
    void frozen.deliver('a');
    await stopped.opened;
    const uncommitted =
      'SET SESSION TRANSACTION ISOLATION LEVEL READ UNCOMMITTED; SELECT id FROM hookonce_events';
    await expect.poll(async () => (await mysqlOnce(url, uncommitted))[1]).toHaveLength(1);
    const other = testReceiver({ store: mysqlStore(mysqlPool(url)) });
    await expect.poll(async () => (await other.deliver('a')).status, { timeout: 20_000 }).toBe(200);
  });

  test('an idle receiver lets its process end, but not during a query of the app', async () => {
    const program = `
      import mysql from 'mysql2/promise';
      import { createReceiver } from 'hookonce';
      import { mysqlStore } from 'hookonce/mysql';
      import { qgw } from 'hookonce/providers';
      const pool = mysql.createPool('${await newUrl()}');
      const store = mysqlStore(pool);
      await createReceiver({ name: 'a', provider: qgw({ secret: '${SECRET}' }), store, on: { '*'() {} } }).ready();
      const connection = await pool.getConnection();
      await connection.query('DO SLEEP(0.5)');
      connection.release();
      await store.events.names();
      console.log('done');`;
    const args = ['--import', 'tsx', '--input-type=module', '-e', program];
    expect((await promisify(execFile)(process.execPath, args, { timeout: 25_000 })).stdout).toBe('done\n');
  });
});

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { batch, PermanentError } from 'hookonce';
import { postgresStore } from 'hookonce/postgres';
import { qgw } from 'hookonce/providers';
import { sqliteStore } from 'hookonce/sqlite';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { strand } from '../../../test/health/support.ts';
import { CONTROL, HOSTILE, hookonce } from '../../../test/support/cli.ts';
import { hasPostgres } from '../../../test/support/servers.ts';
import { SECRET, seeded, tempDir, testReceiver } from '../../../test/support/setup.ts';
import { newDatabase } from '../../../test/support/stores.ts';

const on = {
  order: { mail: (_event, ctx) => ctx.step('receipt', () => ({ sent: 1 })) },
  good: () => {},
  bad: ({ payload }) => Promise.reject(new PermanentError(payload.why ?? 'no such customer')),
};

function database() {
  const file = join(tempDir(), 'webhooks.db');
  return {
    file,
    inbox: (args, options = {}) => hookonce(['inbox', ...args], { env: { HOOKONCE_DB: file }, ...options }),
    async fill(payloads, { tenant, name = 'crm' } = {}) {
      const provider = qgw({ secret: tenant ? () => undefined : SECRET });
      const { receiver } = testReceiver({ name, provider, store: sqliteStore(file), on });
      await receiver.ingest(payloads, { tenant });
      await receiver.drain();
      await receiver.close();
    },
  };
}

const events = (type, ...ids) => ids.map((id) => ({ id, type }));

test('stats, list and show tell what happened', async () => {
  const { inbox, fill } = database();
  await fill([...events('good', 'g1', 'g2'), ...events('bad', 'b1'), ...events('new', 'n1')]);
  expect((await inbox(['stats'])).stdout).toBe(
    `RECEIVER  PENDING  RUNNING  DONE  DEAD  IGNORED  DISCARDED  OLDEST PENDING
crm       0        0        2     1     1        0          -
`,
  );
  expect((await inbox(['list', '--state', 'dead'])).stdout).toMatch(
    /^ID +TYPE.*ERROR\nb1 +bad +dead +1 +\S+Z +PermanentError: no such customer\n$/,
  );
  expect((await inbox(['list', '--type', 'new', '--json'])).json).toMatchObject([
    { id: 'n1', state: 'ignored' },
  ]);
  expect((await inbox(['show', 'b1'])).stdout).toMatch(/error +PermanentError.*"type": "bad"/s);
  expect(await inbox(['show', 'b2'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no event'),
  });
});

test('a list that is cut short says how to go on', async () => {
  const { inbox, fill } = database();
  await fill(events('good', 'a', 'b', 'c'));
  const first = await inbox(['list', '--limit', '2', '--json']);
  const rest = await inbox(['list', '--json', '--after', /--after '(.*)'/.exec(first.stderr)[1]]);
  expect([...first.json, ...rest.json].map(({ id }) => id).sort()).toEqual(['a', 'b', 'c']);
  expect(rest.stderr).toBe('');
});

test('retry and discard change what they can, and name the rest', async () => {
  const { inbox, fill } = database();
  await fill([...events('bad', 'b1', '-b2'), ...events('good', 'g1')]);
  expect(await inbox(['retry', 'b1', 'g1', 'nothing', '--json'])).toMatchObject({
    status: 1,
    json: {
      changed: 1,
      unchanged: [
        { id: 'g1', state: 'done' },
        { id: 'nothing', state: null },
      ],
    },
  });
  expect(await inbox(['discard', '--', '-b2'])).toMatchObject({ status: 0, stdout: '1 event discarded.\n' });
  expect((await inbox(['stats', '--json'])).json).toMatchObject([
    { pending: 1, done: 1, dead: 0, discarded: 1 },
  ]);
});

test('a bulk change takes each match once, and shows its progress', async () => {
  const { inbox, fill } = database();
  await fill([...events('new', ...Array.from({ length: 1100 }, (_, n) => `é ${n}`)), ...events('bad', 'b1')]);
  const { stdout, stderr } = await inbox(['retry', '--state', 'ignored'], { isTTY: true });
  expect([stdout, stderr.match(/\d+ of \d+/g)]).toEqual([
    '1100 events queued for the worker.\n',
    ['500 of 1100', '1000 of 1100'],
  ]);
  await inbox(['retry', 'b1']);
  const again = await inbox(['retry', '--state', 'pending', '--json']);
  expect([again.json.changed, again.stderr]).toEqual([
    1101,
    expect.stringMatching(/^500 of 1101 queued.*\n/),
  ]);
  await inbox(['discard', '--state', 'pending', '--type', 'new', '--yes']);
  expect((await inbox(['stats', '--json'])).json).toMatchObject([{ pending: 1, discarded: 1100 }]);
});

test('receivers and tenants are kept apart', async () => {
  const { inbox, fill } = database();
  await fill(events('bad', 'a'), { name: 'old crm' });
  for (const tenant of ['t1', 't2']) await fill(events('bad', 'a'), { tenant });
  expect(await inbox(['retry', 'a'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--name') });
  expect(await inbox(['list', '--name', 'cmr'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('crm'),
  });
  expect((await inbox(['show', 'a', '--name', 'crm'])).stderr).toContain('--tenant');
  await inbox(['retry', '--state', 'dead', '--name', 'crm', '--tenant', 't1']);
  expect((await inbox(['list', '--name', 'crm'])).stdout).toMatch(/a +t2 +bad +dead.*\na +t1 +bad +pending/);
  expect((await inbox(['list', '--name', 'old crm', '--json'])).json).toMatchObject([{ state: 'dead' }]);
});

test("a sender's control characters print as escapes, and survive --json", async () => {
  const { inbox, fill } = database();
  const payload = { id: HOSTILE, type: 'bad', why: HOSTILE, [HOSTILE]: 1 };
  await fill([payload, { id: 'b', type: HOSTILE }]);
  for (const args of [['list'], ['show', HOSTILE], ['show', `${HOSTILE}?`]]) {
    for (const format of [[], ['--json']]) {
      const { stdout, stderr } = await inbox([...args, ...format]);
      expect(stdout + stderr).not.toMatch(CONTROL);
      expect(stdout + stderr).toContain('\\u001b[2J');
    }
  }
  expect((await inbox(['failures'])).stdout).not.toMatch(CONTROL);
  expect((await inbox(['show', HOSTILE, '--json'])).json.payload).toEqual(payload);
});

test("show prints an error's lines as lines, none of which can pass for a field", async () => {
  const { inbox, fill } = database();
  await fill([{ id: 'b1', type: 'bad', why: 'Invalid order:\r\nstate  done\n\ttotal is missing\n' }]);
  const { stdout } = await inbox(['show', 'b1']);
  expect(stdout).toMatch(/^error +PermanentError: Invalid order:\n +state {2}done\n +total is missing$/m);
  expect(stdout).toMatch(
    /^Attempt 1 at \S+: dead \(ran \d+ ms\)\n {2}PermanentError: Invalid order:\n {2}state.*\n.*\n +at /m,
  );
  for (const args of [['show', 'b1'], ['list'], ['failures']])
    expect((await inbox(args)).stdout).not.toContain('\\u00');
  expect((await inbox(['list'])).stdout).toContain('Invalid order: state  done total is missing');
});

test('show lists the steps that have finished', async () => {
  const { inbox, fill } = database();
  await fill(events('order', 'o1'));
  expect((await inbox(['show', 'o1'])).stdout).toMatch(
    /step +mail > receipt +\{"sent":1\}\n\S+ +handler +mail\n/,
  );
});

test('each filter narrows a list', async () => {
  const { inbox, fill } = database();
  await fill([
    { id: 'a', type: 'bad', why: 'timeout after 30 s' },
    { id: 'b', type: 'bad' },
    { id: 'c', type: 'x.y', to: 'zoë' },
  ]);
  const idsOf = async (...args) =>
    (await inbox(['list', '--json', ...args])).json
      .map(({ id }) => id)
      .sort()
      .join('');
  expect([
    await idsOf('--type', 'x.*'),
    await idsOf('--search', 'zoë'),
    await idsOf('--error', 'customer'),
    await idsOf('--group', 'other'),
    await idsOf('--since', '1h'),
    await idsOf('--until', '1h'),
    await idsOf('--since', '3600000ms'),
    await idsOf('--since', '2020-01-01', '--until', '2020-01-01T09:15Z'),
  ]).toEqual(['c', 'c', 'b', '', 'abc', '', 'abc', '']);
});

test('a search that runs out of time says how far it looked, and how to go on', async () => {
  const { inbox, fill } = database();
  await fill(events('new', 'oldest'));
  await fill(events('new', ...Array.from({ length: 600 }, (_, n) => `n${n}`)));
  const { stdout, stderr } = await inbox(['list', '--search', 'oldest', '--timeout', '0']);
  expect(stdout).toBe('No match so far.\n');
  const [, cursor] = /^Looked back to \S+Z\. .*--after '(.*)'/.exec(stderr);
  expect((await inbox(['list', '--search', 'oldest', '--after', cursor, '--json'])).json).toMatchObject([
    { id: 'oldest' },
  ]);
});

test('without --yes, a change by filter that cannot be undone only counts', async () => {
  const { inbox, fill } = database();
  await fill([...events('good', 'g1', 'g2'), ...events('bad', 'b1')]);
  const before = (await inbox(['list', '--json'])).json;
  for (const [action, count] of Object.entries({
    discard: '1 event.',
    replay: '2 events.',
    erase: '3 events.',
  })) {
    expect(await inbox([action, '--since', '1h'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Add --yes to ${action} ${count}`),
    });
  }
  expect((await inbox(['list', '--json'])).json).toEqual(before);
});

test('replay queues done events, and erase removes their payloads', async () => {
  const { inbox, fill } = database();
  await fill([{ id: 'g1', type: 'good', to: 'pat@example.com' }, ...events('good', 'g2', 'g3')]);
  expect((await inbox(['erase', '--search', 'pat@example.com', '--yes'])).stdout).toBe('1 event erased.\n');
  expect((await inbox(['show', 'g1'])).stdout).toMatch(/^The payload has been erased.$/m);
  expect(await inbox(['replay', 'g1', 'g2'])).toMatchObject({
    status: 1,
    stdout: '1 event queued to run again.\n',
    stderr: expect.stringContaining('g1 is erased'),
  });
  await inbox(['replay', '--type', 'good', '--yes']);
  expect((await inbox(['stats', '--json'])).json).toMatchObject([{ pending: 2, done: 1 }]);
});

test('pause and resume say what is paused, and a mistyped resume fails', async () => {
  const { inbox, fill } = database();
  await fill(events('good', 'g1'));
  await inbox(['pause', '--type', 'invoice.*']);
  await inbox(['pause', '--group', 'acme']);
  expect((await inbox(['stats'])).stdout).toMatch(/^crm: Paused since \S+: the type invoice\.\*$/m);
  expect(await inbox(['resume', '--type', 'invoice'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('invoice.*'),
  });
  expect((await inbox(['resume', '--type', 'invoice.*', '--json'])).json).toMatchObject({
    pauses: [{ group: 'acme' }],
  });
  expect((await inbox(['resume'])).stdout).toBe('Nothing is paused.\n');
});

test('failures groups errors that differ only in their numbers', async () => {
  const { inbox, fill } = database();
  await fill([
    ...['71', '72'].map((id) => ({ id, type: 'bad', why: `no order ${id}` })),
    ...events('bad', 'b1'),
  ]);
  expect((await inbox(['failures'])).stdout).toBe(`DEAD  RETRYING  TYPES  CAUSE
2     0         bad    PermanentError: no order …
1     0         bad    PermanentError: no such customer
`);
});

test('refusals gives each code with its diagnosis', async () => {
  const { inbox, file } = database();
  const { receiver } = testReceiver({ store: sqliteStore(file) });
  await receiver.ready();
  await receiver.receive({ method: 'POST', url: '/', headers: {}, body: '{}' });
  await receiver.close();
  expect((await inbox(['refusals'])).stdout).toMatch(
    /^signature_missing: 1, from \S+ to \S+\n {2}There is no .* header/,
  );
});

test('health exits with 1 while any receiver has a problem, and says since when', async () => {
  const { inbox, fill } = database();
  await fill(events('good', 'g1'), { name: 'billing' });
  await fill(events('bad', 'b1'));
  expect(await inbox(['health'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^billing: ok\ncrm: dead_letters since \S+Z\n {2}1 event is dead/),
  });
  expect(await inbox(['health', '--name', 'billing', '--json'])).toMatchObject({
    status: 0,
    json: { ok: true, problems: [] },
  });
  expect(await inbox(['health', '--name', 'billing', '--silent-after', '6h', '--json'])).toMatchObject({
    status: 1,
    json: { ok: false, problems: [{ receiver: 'billing', code: 'silent' }] },
  });
  await inbox(['retry', 'b1', '--name', 'crm']);
  expect((await inbox(['health', '--backlog', '0s'])).stdout).toContain('crm: backlog since');
  expect((await inbox(['health', '--backlog', '5'])).status).toBe(2);
});

test('retry takes the running events that a dead worker has left', async () => {
  const { inbox, file } = database();
  await strand(sqliteStore(file), ['a', 'b'], { leaseMs: 1 });
  await expect.poll(async () => (await inbox(['health'])).stdout).toContain('test: stalled since');
  expect((await inbox(['retry', '--state', 'running', '--json'])).json).toMatchObject({ changed: 2 });
  expect((await inbox(['health'])).status).toBe(0);
});

test.skipIf(!hasPostgres)('--schema finds the tables on Postgres', async () => {
  const db = await newDatabase();
  const pool = new pg.Pool({ connectionString: db });
  const { receiver } = testReceiver({ store: postgresStore(pool, { schema: 'staging' }), on });
  await receiver.ingest(events('new', 'n1'));
  await receiver.close();
  await pool.end();
  const run = async (...args) => (await hookonce([...args, '--db', db, '--json'])).json;
  expect(await run('inbox', 'erase', '--search', 'n1', '--yes', '--schema', 'staging')).toMatchObject({
    changed: 1,
  });
  for (const args of [
    ['inbox', 'list'],
    ['ui', '--schema', 'other'],
  ]) {
    expect(await run(...args)).toMatchObject({ error: { code: 'schema_missing' } });
  }
});

const selectionIn = (stderr) => ['--selection', /--selection (\S+)/.exec(stderr)[1]];

test('a change that names the count leaves out what has died since', async () => {
  const { inbox, fill } = database();
  await fill(events('bad', 'a', 'b'));
  const args = ['discard', '--state', 'dead'];
  const { stderr } = await inbox(args);
  await fill(events('bad', 'c', 'd', 'e'));
  expect((await inbox([...args, ...selectionIn(stderr)])).status).toBe(2);
  expect((await inbox([...args, '--yes', ...selectionIn(stderr)])).stdout).toBe('2 events discarded.\n');
});

test('a replay says first how to go on, and that repeats nothing', async () => {
  const { inbox, fill } = database();
  await fill(events('good', 'a', 'b'));
  const args = ['replay', '--type', 'good', '--yes', '--json'];
  const first = await inbox(args);
  await fill([]);
  expect([first.json.changed, (await inbox([...args, ...selectionIn(first.stderr)])).json.changed]).toEqual([
    2, 0,
  ]);
  expect((await inbox(['show', 'a'])).stdout).toMatch(/Attempt 1 .*\nReplayed\nAttempt 1 /);
});

test('a long selection goes in a file', async () => {
  const { inbox, fill } = database();
  const random = seeded(1);
  const payloads = Array.from({ length: 2000 }, (_, n) => ({
    id: `e${n}`,
    type: random() < 0.5 ? 'x' : 'y',
  }));
  await fill(payloads);
  const [flag, value] = selectionIn((await inbox(['erase', '--type', 'x'])).stderr);
  onTestFinished(() => rmSync(value.slice(1)));
  const { json } = await inbox(['erase', '--type', 'x', '--yes', '--json', flag, value]);
  expect([value[0], json.changed]).toEqual(['@', payloads.filter(({ type }) => type === 'x').length]);
});

test('a search shows what it matched, and an erasure says what it leaves', async () => {
  const { inbox, fill } = database();
  await fill(['ann', 'joann'].map((name, n) => ({ id: `e${n}`, type: 'good', to: `${name}@shop.test` })));
  expect((await inbox(['list', '--search', 'ann@shop.test'])).stdout).toMatch(
    /MATCH.*\n.* joann@shop.test\n.* ann@/,
  );
  expect((await inbox(['erase', '--search', 'ann@shop.test'])).stderr).toMatch(
    /Leaving 1 event .*\n.*other receivers.*erase 1 event/,
  );
});

test('a pause of an unknown type says so, and that of everything can be lifted alone', async () => {
  const { inbox, fill } = database();
  await fill(events('bad', 'a'));
  expect((await inbox(['pause', '--type', 'bda'])).stderr).toContain('Recent types: bad.');
  expect((await inbox(['pause', '--type', 'bad'])).stderr).toBe('');
  await inbox(['pause']);
  expect((await inbox(['resume', '--type', '*', '--json'])).json.pauses).toHaveLength(2);
  expect((await inbox(['retry', 'a'])).stderr).toContain('waits for a resume');
});

test('a receiver goes by the name that it was given, and a long cause keeps its end', async () => {
  const { inbox, fill } = database();
  await fill([{ id: 'a', type: 'bad', why: `${'a long query, '.repeat(60)}disk full` }], {
    name: 'Stripe payments',
  });
  for (const command of ['stats', 'health'])
    expect((await inbox([command])).stdout).toContain('Stripe payments');
  expect((await inbox(['failures'])).stdout).toMatch(/PermanentError: a long.*….*disk full\n/);
});

test('list and show give the order key, why an event waits, and the batch that it ran in', async () => {
  const { inbox, file } = database();
  const { receiver } = testReceiver({
    store: sqliteStore(file),
    worker: false,
    order: ({ type }) => ({ key: type }),
    on: { now: batch(() => {}), later: batch(() => {}, { quietMs: 3_600_000 }) },
  });
  await receiver.ingest([...events('now', 'n1', 'n2'), ...events('later', 'l1')]);
  await receiver.drain();
  expect((await inbox(['list', '--key', 'later'])).stdout).toMatch(
    /KEY +STATE.*\nl1 +later +later +pending \(quiet\).*\n$/,
  );
  expect((await inbox(['show', 'l1'])).stdout).toMatch(/key +later\n.*waiting for +a quiet time/s);
  expect((await inbox(['show', 'n2'])).stdout).toMatch(/handled \(ran \d+ ms\), in batch 1 of 2 events/);
});

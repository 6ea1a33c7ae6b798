// The docs' recipes, each beside the simpler handler that the docs warn against.
import { postgresStore } from 'hookonce/postgres';
import { stripe } from 'hookonce/providers';
import { sample, sign } from 'hookonce/testing';
import { describe, expect, test } from 'vitest';
import { stripeClient } from '../catch-up/mocks.ts';
import { ids, sqliteLedger } from '../defaults/ledger.ts';
import { importBlock } from '../support/docs.ts';
import { recordingEndpoint } from '../support/endpoint.ts';
import { hasPostgres } from '../support/servers.ts';
import { SECRET, testReceiver } from '../support/setup.ts';
import { newDatabase, testPool } from '../support/stores.ts';

describe.skipIf(!hasPostgres)('during a move from hand-written code', () => {
  const CLAIM = 'INSERT INTO processed_events (id) VALUES ($1) ON CONFLICT DO NOTHING';
  const write = (db, id) => db.query('INSERT INTO payments VALUES ($1)', [id]);

  /** Sends each of 30 events to both versions: in one order, in the other, or at once. Gives the rows written. */
  async function rollOut(handler) {
    const pool = testPool(await newDatabase());
    await pool.query('CREATE TABLE processed_events (id text PRIMARY KEY); CREATE TABLE payments (id text)');
    const toOld = async (id) => (await pool.query(CLAIM, [id])).rowCount > 0 && write(pool, id);
    const { receiver, deliver } = testReceiver({
      store: postgresStore(pool),
      on: { '*': handler },
    });
    const toNew = (id) => deliver(id).then(() => receiver.drain());
    const orders = [
      (id) => toOld(id).then(() => toNew(id)),
      (id) => toNew(id).then(() => toOld(id)),
      (id) => Promise.all([toNew(id), toOld(id)]),
    ];
    await Promise.all(ids(30).map((id, index) => orders[index % 3](id)));
    expect(await receiver.inbox.stats()).toMatchObject({ done: 30 });
    return (await pool.query('TABLE payments')).rows.map(({ id }) => id).sort();
  }

  test("claiming the old table's row in ctx.transaction handles each event once", async () => {
    const { onPaid } = await importBlock('docs/recipes.md', 'processed_events');
    expect(await rollOut(onPaid)).toEqual(ids(30).sort());
  });

  test('only reading the old table handles some twice', async () => {
    const read = 'SELECT FROM processed_events WHERE id = $1';
    const rows = await rollOut(({ id }, ctx) =>
      ctx.transaction(async (db) => (await db.query(read, [id])).rowCount === 0 && write(db, id)),
    );
    expect(rows.length).toBeGreaterThanOrEqual(40);
  });
});

describe("when a Stripe subscription's events share a second", () => {
  const provider = stripe({ secret: SECRET });

  /** Ten subscriptions are made and paid for, and half have their two events swapped. Gives the saved statuses. */
  async function checkOut(statusToSave) {
    const current = new Map();
    const api = await recordingEndpoint(({ url }) => ({
      status: 200,
      body: JSON.stringify(current.get(url.split('/').at(-1))),
    }));
    const client = stripeClient(api.url);
    const saved = new Map();
    const { receiver } = testReceiver({
      provider,
      store: sqliteLedger().open(),
      order: ({ payload }) => ({ key: payload.data.object.id, version: payload.created }),
      on: {
        async 'customer.subscription.*'({ payload }, ctx) {
          const status = await statusToSave(payload.data.object, ctx, client);
          if (status) saved.set(payload.data.object.id, status);
        },
      },
    });

    const created = Math.floor(Date.now() / 1000);
    for (let index = 0; index < 10; index++) {
      const id = `sub_${index}`;
      const events = Object.entries({ created: 'incomplete', updated: 'active' }).map(([change, status]) => ({
        ...sample(provider, `customer.subscription.${change}`, { data: { id, status } }),
        created,
      }));
      current.set(id, { id, status: 'active' });
      for (const event of index % 2 ? events.toReversed() : events) {
        await receiver.receive(sign(provider, event));
        await receiver.drain();
      }
    }
    return [...saved.values()];
  }

  test('fetching it afresh under its key saves each as active', async () => {
    const refetch = async ({ id }, _ctx, client) => (await client.subscriptions.retrieve(id)).status;
    expect(await checkOut(refetch)).toEqual(Array(10).fill('active'));
  });

  test('saving the payload unless it is stale leaves half incomplete', async () => {
    const statuses = await checkOut(({ status }, ctx) => !ctx.stale && status);
    expect(statuses.filter((status) => status === 'incomplete')).toHaveLength(5);
  });
});

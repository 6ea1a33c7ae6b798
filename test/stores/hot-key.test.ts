import { createReceiver } from 'hookonce';
import { postgresStore } from 'hookonce/postgres';
import { wc } from 'hookonce/providers';
import { describe, expect, test } from 'vitest';
import { pagesPerEvent } from '../support/hot-key.ts';
import { hasPostgres } from '../support/servers.ts';
import { testReceiver } from '../support/setup.ts';
import { eventStores, newDatabase } from '../support/stores.ts';

test.skipIf(!hasPostgres)(
  'events in backoff add nothing to the pages that their key reads',
  { timeout: 90_000 },
  async () => {
    const pagesAt = async (backlog) => {
      const pages = await pagesPerEvent(
        { createReceiver, postgresStore, wc },
        await newDatabase(),
        'most in backoff',
        backlog,
      );
      return Object.values(pages).reduce((sum, each) => sum + each);
    };
    expect(await pagesAt(4000)).toBeLessThan(1.3 * (await pagesAt(400)));
  },
);

describe.each(eventStores)('$kind', ({ create }) => {
  test('events of one key that come due at once are lined up by its next change, and run in order', async () => {
    const open = await create();
    const { receiver, deliver, attempts } = testReceiver({
      store: open(),
      worker: false,
      order: ({ id }) => ({ key: 'hot', version: Number(id) }),
    });
    const ids = Array.from({ length: 41 }, (_, n) => String(n + 1));
    await Promise.all(
      ids
        .slice(0, 40)
        .toReversed()
        .map((id) => deliver(id)),
    );
    // As after a backoff, and the highest versions first.
    await open.query(`UPDATE ${open.work} SET blocked = 0, due_at = due_at - 1000 + event_id`);

    await deliver('41');
    expect(await open.query(`SELECT event_id FROM ${open.work} WHERE blocked = 0`)).toHaveLength(1);
    await receiver.drain();
    expect(attempts('handled').map(({ id }) => id)).toEqual(ids);
  });
});

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { queryObjects } from 'node:v8';
import { createReceiver } from 'hookonce';
import { webhook } from 'hookonce/node';
import { standardWebhooks } from 'hookonce/providers';
import { sqliteStore } from 'hookonce/sqlite';
import { sign } from 'hookonce/testing';
import { drive, toWire } from '../../bench/load.ts';

// Deliveries over sockets into SQLite: new events, some of which fail once, copies and forgeries.

const Timeout = setTimeout(() => {}).constructor;

const dir = mkdtempSync(join(tmpdir(), 'hookonce-'));
const provider = standardWebhooks({ secret: `whsec_${btoa('the secret of the soak')}` });
let handled = 0;
const receiver = createReceiver({
  name: 'soak',
  provider,
  store: sqliteStore(join(dir, 'soak.db')),
  retryDelayMs: () => 0,
  logger: { warn() {}, error: console.error },
  on: {
    async '*'({ id }, { attempt, signal }) {
      signal.throwIfAborted();
      if (id.endsWith('00') && attempt === 1) throw new Error('a planned failure');
      handled++;
    },
  },
});
const server = createServer(webhook(receiver)).listen(0, '127.0.0.1');
await once(server, 'listening');

function send(count, status, request) {
  let sent = 0;
  const next = () => (sent < count ? toWire(request(sent++)) : undefined);
  return drive({ port: server.address().port, connections: 64, status, next });
}

async function soak(name, count) {
  const event = (index) => sign(provider, { type: 'a', data: {} }, { id: `${name}_${index}` });
  await send(count * 0.8, 200, event);
  await send(count * 0.1, 200, event);
  await send(count * 0.1, 401, (index) => ({ ...event(index), body: '{}' }));
  await receiver.drain();
  await new Promise((resolve) => server.close(resolve));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // Timers that end by themselves would be counted by chance. This read ends that of the refusal counts. The renewal
  // tick, the queue watch and Node's cache of the Date header last a second at most, so they fire before ours.
  await receiver.inbox.refusals();
  await sleep(1000);
  for (let turn = 0; turn < 3; turn++) {
    globalThis.gc();
    await new Promise(setImmediate);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const listeners = [process, server].flatMap((each) =>
    each.eventNames().flatMap((type) => each.listeners(type)),
  );
  return { heap: heapUsed + arrayBuffers, listeners: listeners.length, timers: queryObjects(Timeout) };
}

const early = await soak('early', 100_000);
const late = await soak('late', 400_000);
console.log(JSON.stringify({ early, late, handled }));
server.close();
await receiver.close();
rmSync(dir, { recursive: true });

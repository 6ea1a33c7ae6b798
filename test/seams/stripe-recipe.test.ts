import { stripe } from 'hookonce/providers';
import { sample, sign } from 'hookonce/testing';
import { expect, onTestFinished, test } from 'vitest';
import { stripeClient } from '../catch-up/mocks.ts';
import { importBlock } from '../support/docs.ts';
import { recordingEndpoint } from '../support/endpoint.ts';
import { hasPostgres } from '../support/servers.ts';
import { SECRET } from '../support/setup.ts';
import { newDatabase, testPool } from '../support/stores.ts';

/** Makes the manual's block a function of what it would take from the environment, which gives its receiver. */
function asFunction(code) {
  const given = {
    "new Stripe(process.env.STRIPE_API_KEY ?? '')": 'api',
    'process.env.STRIPE_WEBHOOK_SECRET': 'secret',
    'new pg.Pool()': 'pool',
  };
  let body = code.replaceAll(/^export /gm, '');
  for (const [text, name] of Object.entries(given)) {
    expect(body).toContain(text);
    body = body.replace(text, name);
  }
  return `${body.replace(/^const /m, 'export default ({ api, secret, pool, crm }) => {\n$&')} return receiver; };`;
}

test.skipIf(!hasPostgres)(
  "the manual's Stripe recipe saves a paid subscription as active, though its events share a second",
  async () => {
    const endpoint = await recordingEndpoint(({ url }) => ({
      status: 200,
      body: JSON.stringify({ id: url.split('/').at(-1), status: 'active' }),
    }));
    const saved = {};
    const recipe = await importBlock('docs/recipes.md', 'successPage', asFunction);
    const receiver = recipe.default({
      api: stripeClient(endpoint.url),
      secret: SECRET,
      pool: testPool(await newDatabase()),
      crm: { saveSubscription: ({ id, status }) => Object.assign(saved, { [id]: status }) },
    });
    onTestFinished(() => receiver.close());

    const provider = stripe({ secret: SECRET });
    const created = Math.floor(Date.now() / 1000);
    const changes = Object.entries({ created: 'incomplete', updated: 'active' });
    for (const [id, arrivals] of Object.entries({
      sub_in_order: changes,
      sub_swapped: changes.toReversed(),
    })) {
      for (const [change, status] of arrivals) {
        const data = { object: 'subscription', id, status };
        const event = sample(provider, `customer.subscription.${change}`, { data });
        await receiver.receive(sign(provider, { ...event, created }));
        await receiver.drain();
      }
    }
    expect(saved).toEqual({ sub_in_order: 'active', sub_swapped: 'active' });
  },
);

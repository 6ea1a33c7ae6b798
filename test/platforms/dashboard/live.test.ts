import express from 'express';
import { expressDashboard } from 'hookonce/dashboard';
import { describe, expect, test, vi } from 'vitest';
import { listen } from '../../adapters/hosts.ts';
import { events, urlOf } from '../../dashboard/support.ts';
import { click, eventually, idsOn, see, startBrowser } from './browser.ts';
import { forge, sites } from './sites.ts';

vi.setConfig({ testTimeout: 90_000 });
const open = startBrowser();

describe.each(sites)('$kind', ({ site }) => {
  test('pages hold each event once, while the events retry', async () => {
    const { url, receiver, attempts, untilAttempts } = await site();
    const all = events('flaky', 80, { why: 'busy' });
    await receiver.ingest(all);
    const page = await open(`${url}#/events`);
    await eventually(() => idsOn(page)).toHaveLength(50);
    const first = await idsOn(page);
    await untilAttempts('retrying', attempts('retrying').length + 80);
    await click(page, 'link', 'Older');
    await eventually(() => idsOn(page)).toHaveLength(30);
    expect([...first, ...(await idsOn(page))].sort()).toEqual(all.map(({ id }) => id).sort());
    await receiver.ingest([{ id: 'newest', type: 'good' }]);
    await click(page, 'link', 'Latest');
    await eventually(async () => (await idsOn(page))[0]).toBe('newest');
  });

  test('a list follows changes under the pointer, and says when it has stopped for a reader', async () => {
    const { url, fill, inbox } = await site(events('good', 50, { to: 'pat' }));
    const page = await open(`${url}#/events?search=pat`);
    const firstId = async () => (await idsOn(page))[0];
    await page.locator('td.id a').first().focus();
    await page.locator('tbody').hover({ position: { x: 20, y: 20 } });
    await page.evaluate(() => scrollTo(0, 0));
    await fill([{ id: 'second', type: 'good', to: 'pat' }]);
    await eventually(firstId).toBe('second');

    await page.evaluate(() => scrollTo(0, 40));
    await see(page, /^As of /);
    await fill([{ id: 'third', type: 'good', to: 'pat' }]);
    await inbox.erase('second');
    expect(await firstId()).toBe('second');
    await click(page, 'button', 'Search');
    await eventually(async () => (await idsOn(page)).filter((id) => !id.startsWith('good'))).toEqual([
      'third',
    ]);
  });

  test('a receiver has its own name, and a payload leaves the screen when the app ends the session', async () => {
    const { store, receiver, provider, fill } = await site(events('good', 1, { to: 'pat' }), {
      name: 'Stripe payments',
    });
    let isSignedIn = true;
    const app = express()
      .use((_request, response, next) =>
        isSignedIn ? next() : response.status(401).json({ code: 'E_AUTH' }),
      )
      .use('/admin/hooks', expressDashboard({ store, authorize: () => 'write' }));
    await forge({ receiver, provider });
    const page = await open(await urlOf(listen(app)));
    await page.getByRole('region', { name: 'Stripe payments' }).waitFor();
    await click(page, 'link', 'Refusals');
    for (const text of ['that Stripe payments turned away', 'secret: [new, old]']) await see(page, text);

    await page.keyboard.type('/good_0');
    await page.keyboard.press('Enter');
    await see(page, 'search good_0');
    await click(page, 'link', 'good_0');
    await see(page, '"pat"');
    await click(page, 'button', 'Exact times');
    await eventually(() => page.locator('.timeline time').first().textContent()).toMatch(/\d\d:\d\d:\d\d$/);
    await fill(events('bad', 1));
    isSignedIn = false;
    await see(page, 'Your session seems to have ended');
    expect(await page.locator('#app').textContent()).not.toMatch(/"pat"|good_0/);
  });
});

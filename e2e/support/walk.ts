import { expect, test } from '@playwright/test';
import { goWithin } from './go-within.ts';
import { expectSoundScreen } from './inspect.ts';

/** A detail route, or one below it, is opened on the first record of its list. */
async function addressOf(page, area, { path, list = path.split('/')[0] }) {
  const [record, below] = path.split('/$id/');
  if (below) return `${await addressOf(page, area, { path: `${record}/$id`, list })}/${below}`;
  const address = path ? `/${area}/${path}` : `/${area}`;
  if (!path.endsWith('/$id')) return address;
  await goWithin(page, `/${area}/${list}`);
  const records = page.locator(`a[href^="${address.replace('$id', '')}"]`);
  const firstRecord = async () =>
    (await records.evaluateAll((links) => links.map((link) => link.pathname))).find((to) => /\/[\da-f-]{36}$/.test(to));
  await expect.poll(firstRecord, `a record for ${address}`).toBeDefined();
  return firstRecord();
}

export async function inspectScreen(page, address, go = (_, to) => page.goto(to)) {
  await go(page, address);
  await expectSoundScreen(page);
  expect(new URL(page.url()).pathname).toBe(address.split('?')[0]);
  const refusals = page.getByRole('alert').or(page.getByRole('heading', { name: 'Acesso não permitido' }));
  expect.soft(await refusals.allTextContents(), `refusals on ${address}`).toEqual([]);
}

/** Gives the address of each route to `inspect`, with the way to go there. */
export async function walk(page, area, routes, inspect = inspectScreen) {
  // The limit is there to end a hang, so it grows with the area.
  test.setTimeout(test.info().timeout + routes.length * 10_000);
  for (const route of routes)
    await test.step(`/${area}/${route.path}`, async () => inspect(page, await addressOf(page, area, route), goWithin));
}

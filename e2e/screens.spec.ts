import { publicRoutes } from '../src/app/web/areas/public.ts';
import { roleOfArea } from '../src/platform/shared/roles.ts';
import { aClient } from '../test/client.ts';
import { accountOf } from './support/demo.ts';
import { expectSoundScreen } from './support/inspect.ts';
import { areaTables } from './support/sources.ts';
import { desktop, expect, phone, test } from './support/test.ts';

const devices = { 'at 360 px': phone, 'on a desktop': desktop };
const variants = {
  'in the dark and in English': { ...desktop, colorScheme: 'dark', preferences: { language: 'en-US' } },
  'in Spanish at 360 px': { ...phone, preferences: { language: 'es' } },
};

/** Through the API, whose cookie the page then takes up, since the form's labels depend on the language. */
async function enter(page, { login, password }) {
  await expect(await page.request.post('/api/v1/sessions', { data: { login, password } })).toBeOK();
}

/** A detail route is opened on the first record of its list. */
async function addressOf(page, area, { path, list = path.split('/')[0] }) {
  const address = `/${area}/${path}`;
  if (!path.endsWith('/$id')) return address;
  if (!page.url().endsWith(`/${area}/${list}`)) await page.goto(`/${area}/${list}`);
  const records = page.locator(`a[href^="${address.replace('$id', '')}"]`);
  const firstRecord = async () =>
    (await records.evaluateAll((links) => links.map((link) => link.pathname))).find((to) => /\/[\da-f-]{36}$/.test(to));
  await expect.poll(firstRecord, `a record for ${address}`).toBeDefined();
  return firstRecord();
}

async function visit(page, address) {
  await page.goto(address);
  await expectSoundScreen(page);
  expect(new URL(page.url()).pathname).toBe(address);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Acesso não permitido' })).toHaveCount(0);
}

async function visitAll(page, area, routes) {
  for (const route of routes) await test.step(route.path, async () => visit(page, await addressOf(page, area, route)));
}

test('every permission that a screen names guards some call on the server', async ({ demo }) => {
  const { paths } = await aClient(demo.url).read('/openapi.json');
  const known = Object.values(paths).flatMap((path) => Object.values(path).map((call) => call['x-permission']));
  const named = areaTables.flatMap(({ routes }) => routes.flatMap(({ permission }) => permission ?? []));

  expect(named).not.toEqual([]);
  expect(named.filter((id) => !known.includes(id))).toEqual([]);
});

for (const [where, device] of Object.entries(devices)) {
  for (const { area, routes } of areaTables) {
    test(`every screen of /${area} fits, is accessible and is translated ${where}`, async ({ demo, open }) => {
      const page = await open(demo, device);
      await enter(page, accountOf(demo, roleOfArea(area)));
      await visitAll(page, area, routes);
    });
  }

  test(`every screen outside the areas fits, is accessible and is translated ${where}`, async ({ demo, open }) => {
    const page = await open(demo, device);
    const needsSession = ({ only }) => only === 'signed-in';
    for (const { path } of publicRoutes.filter((route) => !needsSession(route))) await visit(page, `/${path}`);
    // The manager is also a worker, and so has profiles to choose from.
    await enter(page, accountOf(demo, 'GESTOR'));
    for (const { path } of publicRoutes.filter(needsSession)) await visit(page, `/${path}`);
  });
}

for (const [how, variant] of Object.entries(variants)) {
  test(`the sign-in page and the first screens of HR and workers hold up ${how}`, async ({ demo, open }) => {
    const page = await open(demo, variant);
    await visit(page, '/login');
    for (const { area, routes } of areaTables.filter(({ area }) => ['rh', 'trabalhador'].includes(area))) {
      await enter(page, accountOf(demo, roleOfArea(area)));
      await visitAll(page, area, routes.slice(0, 3));
      await expect(page.locator('html')).toHaveAttribute('lang', variant.preferences.language);
      await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', variant.colorScheme ?? 'light');
    }
  });
}

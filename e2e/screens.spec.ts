import { publicRoutes } from '../src/app/web/areas/public.ts';
import { areaTables, tableOfArea } from '../src/app/web/areas/tables.ts';
import { demoCustomers } from '../src/features/customers/server/demo-cast.ts';
import { areaOfRole, roleOfArea } from '../src/platform/shared/roles.ts';
import { aColleague } from './support/colleague.ts';
import { accountOf, enter } from './support/demo.ts';
import { desktop, expect, phone, test } from './support/test.ts';
import { inspectScreen, walk } from './support/walk.ts';

// These tests walk the portal's own route tables, so a new role, area or screen falls under them by being added.

const variants = {
  'in the dark and in English': { ...desktop, colorScheme: 'dark', preferences: { language: 'en-US' } },
  'in Spanish at 360 px': { ...phone, preferences: { language: 'es' } },
};

/** They share one session, since an authenticator's code works once. */
async function onBothDevices(open, portal, account) {
  const pages = [await open(portal, phone), await open(portal, desktop)];
  const client = account && (await enter(pages[0], account));
  await pages[1].context().addCookies(await pages[0].context().cookies());
  return { pages, client };
}

for (const table of areaTables) {
  const [role, area] = [roleOfArea(table.area), table.prefix ?? table.area];
  test(`every screen of /${area} fits, is accessible and is translated`, async ({ demo, open }) => {
    expect(table.routes.length, `routes for ${role}`).toBeGreaterThan(0);
    expect(accountOf(demo, role), `a demo account for ${role}`).toBeDefined();
    const { pages } = await onBothDevices(open, demo, accountOf(demo, role));

    await Promise.all(pages.map((page) => walk(page, area, table.routes)));

    await pages[1].goto(`/${area}/nowhere`);
    const firstEntry = pages[1].getByRole('navigation', { name: 'Menu principal' }).getByRole('link').first();
    await expect(firstEntry).toHaveText('Início');
    await expect(firstEntry).toHaveAttribute('aria-current', 'page');
  });
}

/** What the screen before would have left for the screens that follow another. */
const arrival = { search: { canal: 'email' }, hash: '', state: { address: 'alguem@example.com' } };
/** Without its secret, a link only leads to the sign-in page. */
const fragments = { download: '#token=any' };

function opensFor(standing, { only, detour }) {
  if (only === 'signed-out' && standing) return false;
  if (only === 'signed-in' && standing?.pending.length !== 0) return false;
  return !detour?.({ ...arrival, standing });
}

test('every screen outside the areas fits, is accessible and is translated', async ({ demo, office, open }) => {
  const unenrolled = await aColleague(office);
  await unenrolled.changeAccess({ grants: [{ role: 'RH' }], secondFactorRequired: true });
  const unconfirmed = demoCustomers.at(-1).people.findLast(({ account, email }) => email && !account);
  const people = [
    [demo, null],
    // Also a worker, so with profiles to choose from.
    [demo, accountOf(demo, 'GESTOR')],
    [demo, demo.accounts.find(({ customers }) => customers > 1)],
    [demo, { ...accountOf(demo, 'FINANCEIRO'), totpSecret: null }],
    [demo, { login: unconfirmed.cpf, password: accountOf(demo, 'EMPREGADO').password }],
    [office, unenrolled],
  ];

  const seen = new Set();
  for (const [portal, account] of people) {
    const { pages, client } = await onBothDevices(open, portal, account);
    const standing = client && (await client.read('/me'));
    // The router throws away the state of an entry that has no key.
    const entry = { ...arrival.state, key: 'arrival', __TSR_index: 0 };
    for (const page of pages) await page.addInitScript((state) => history.replaceState(state, ''), entry);
    for (const route of publicRoutes.filter((one) => !seen.has(one) && opensFor(standing, one))) {
      seen.add(route);
      const address = `/${route.path}?${new URLSearchParams(arrival.search)}${fragments[route.path] ?? ''}`;
      await test.step(route.path, () => Promise.all(pages.map((page) => inspectScreen(page, address))));
    }
  }

  // A route that only leads on borrows the screen of one that it leads to.
  const unseen = publicRoutes.filter(({ screen }) => ![...seen].some((route) => route.screen === screen));
  expect(
    unseen.map(({ path }) => path),
    'screens that open for none of these people',
  ).toEqual([]);
});

for (const [how, variant] of Object.entries(variants)) {
  test(`the sign-in page and the first screens of HR and workers hold up ${how}`, async ({ demo, open }) => {
    const page = await open(demo, variant);
    await inspectScreen(page, '/login');
    for (const role of ['RH', 'EMPREGADO']) {
      const { area, routes } = tableOfArea[areaOfRole[role]];
      await enter(page, accountOf(demo, role));
      await walk(page, area, routes.slice(0, 3));
      await expect(page.locator('html')).toHaveAttribute('lang', variant.preferences.language);
      await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', variant.colorScheme ?? 'light');
    }
  });
}

import { describe, expect, test } from 'vitest';
import { menu } from './menu.ts';
import { barrierTo, currentEntry, isClosed, menuOf } from './places.ts';

const place = menu.companies;
const routes = [
  { path: 'both', permission: ['a.view', 'b.view'], menu: place },
  { path: 'either', menu: { ...place, anyPermission: ['a.view', 'b.view'] } },
  { path: 'module', menu: { ...place, anyAccessCode: ['receipts', 'reports'], anyPermission: ['a.view'] } },
  { path: 'own', inPerson: true, menu: place },
  { path: '', menu: menu.home },
];
const table = { area: 'rh', routes };
const someone = ({ permissions = [], accessCodes = [], visit = null }) => ({
  profiles: [{ area: 'rh', permissions }],
  customer: { accessCodes },
  visit,
});

describe('a menu', () => {
  test.each([
    [{}, ['/rh', '/rh/own']],
    [{ permissions: ['b.view'], accessCodes: ['reports'] }, ['/rh', '/rh/either', '/rh/own']],
    [{ permissions: ['a.view'], accessCodes: ['reports'] }, ['/rh', '/rh/either', '/rh/module', '/rh/own']],
    [{ permissions: ['a.view', 'b.view'], accessCodes: ['worker'] }, ['/rh', '/rh/both', '/rh/either', '/rh/own']],
    [{ visit: { kind: 'view-as' } }, ['/rh']],
  ])('for %j has %j', (standing, addresses) => {
    expect(menuOf(table, someone(standing)).map(({ to }) => to)).toEqual(addresses);
  });

  test("lights a start page at the area's own address only there", () => {
    const entries = menuOf(table, someone({}));

    expect(currentEntry(table, entries, '/rh')?.to).toBe('/rh');
    expect(currentEntry(table, entries, '/rh/own/1')?.to).toBe('/rh/own');
    expect(currentEntry(table, entries, '/rh/unlisted')).toBeUndefined();
  });
});

test('an entry of a dormant module waits until it is used', () => {
  const cards = { area: 'rh', routes: [{ path: 'cards', menu: { ...place, onceUsed: 'cards' } }] };

  expect([['cards'], []].map((dormant) => menuOf(cards, { ...someone({}), dormant }).length)).toEqual([0, 1]);
});

test("a role's second table has its own addresses", () => {
  const second = { ...table, prefix: 'outra', routes: [...routes, { path: 'one/$id', list: 'own' }] };
  const entries = menuOf(second, someone({}));

  expect(entries.map(({ to }) => to)).toEqual(['/outra', '/outra/own']);
  expect(currentEntry(second, entries, '/outra/one/1')?.to).toBe('/outra/own');
});

test('a route says why it is closed', () => {
  expect(barrierTo(table, routes[0], someone({ permissions: ['a.view'] }))).toBe('permission');
  expect(barrierTo(table, routes[3], someone({ visit: { kind: 'support' } }))).toBe('visit');
  expect(barrierTo(table, routes[3], someone({}))).toBeNull();
});

test('an address is closed when its route is, whatever its id or query', () => {
  const withDetail = { area: 'rh', routes: [...routes, { path: 'both/$id', permission: 'a.view' }] };
  const addresses = ['/rh/both?x=1', `/rh/both/${crypto.randomUUID()}`, '/rh/own', '/trabalhador/both'];

  expect(addresses.map((address) => isClosed(withDetail, address, someone({})))).toEqual([true, true, false, false]);
  expect(isClosed(withDetail, addresses[1], someone({ permissions: ['a.view'] }))).toBe(false);
});

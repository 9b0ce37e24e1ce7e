import { expect, test } from 'vitest';
import { isOpenToRole } from '../features/access/server/grants.ts';
import { roleOfArea } from '../platform/shared/roles.ts';
import { features } from './features.ts';
import { areaTables } from './web/areas/tables.ts';

const catalogue = new Map(features.flatMap(({ permissions = [] }) => permissions).map((one) => [one.id, one]));
const sources = import.meta.glob(['/src/**/web/**/*.{ts,tsx}', '!**/*.{test,gen}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('every permission that a screen names is in the catalogue', () => {
  const named = Object.entries(sources).flatMap(([file, source]) =>
    [...source.matchAll(/(?:usePermission|holds)\([^)]*\)|\b(?:anyP|p)ermission: (?:'[^']*'|\[[^\]]*\])/g)].flatMap(
      ([use]) => [...use.matchAll(/'([^']+)'/g)].map(([, id]) => ({ file, id })),
    ),
  );

  expect(named).toContainEqual({ file: '/src/app/web/start/worker-start-screen.tsx', id: 'payslips.own' });
  expect(named).toContainEqual({ file: '/src/app/web/areas/topics/payslips.ts', id: 'imports.create' });
  expect(named.filter(({ id }) => !catalogue.has(id))).toEqual([]);
});

test.each(areaTables)('the role of /$area can hold what its routes need', ({ area, routes }) => {
  const needed = routes.flatMap(({ permission = [] }) => permission);

  expect(needed.filter((id) => !catalogue.has(id) || !isOpenToRole(catalogue.get(id), roleOfArea(area)))).toEqual([]);
});

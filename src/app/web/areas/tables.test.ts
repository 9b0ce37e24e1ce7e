import { expect, test } from 'vitest';
import { tableOfArea } from './tables.ts';
import { topicsOf } from './topics.ts';

test.each(Object.values(tableOfArea))('$area has every screen that a topic gives it', ({ area, routes }) => {
  expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(topicsOf(area).map(({ path }) => path)));
});

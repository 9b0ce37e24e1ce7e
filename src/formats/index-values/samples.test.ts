import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  accumulatedPercent,
  adjustAmount,
  factorAsText,
  factorOver,
  priceIndexFacts,
  twelveMonthsTo,
} from '../../rules/price-index.ts';
import { readIndexFile } from './read.ts';

const shared = new URL('../../../../shared/', import.meta.url);
const isAbsent = !existsSync(new URL('samples/public/indexes/', shared));
if (isAbsent) console.warn('The index samples are not compared: there is no ../shared beside this checkout.');

const vectors = () => JSON.parse(readFileSync(new URL('reference/vectors/money.json', shared), 'utf8'));

describe.skipIf(isAbsent)('price indexes', () => {
  test("Banco Central's IPCA file gives the published years", async () => {
    const { records, problems } = await readIndexFile(
      readFileSync(new URL('samples/public/indexes/sgs-433-ipca.csv', shared)),
    );
    const yearOf = (year) => accumulatedPercent(factorOver(twelveMonthsTo(`${year}-12`), records));

    expect([records.length, problems]).toEqual([180, []]);
    expect([records[0], records.at(-1)]).toMatchObject([
      { month: '2010-01', percent: '0.75' },
      { month: '2024-12', percent: '0.52' },
    ]);
    expect([yearOf(2023), yearOf(2024)]).toEqual(['4.62', '4.83']);
  });

  test('the reference vectors', () => {
    for (const vector of vectors().index12Months) {
      const months = twelveMonthsTo(`${vector.year}-12`);
      const factor = factorOver(
        months,
        months.map((month, at) => ({ month, percent: vector.monthlyPercent[at] })),
      );

      expect(Object.values(priceIndexFacts).find(({ name }) => name === vector.index).series).toBe(vector.sgs);
      expect([factorAsText(factor), accumulatedPercent(factor), adjustAmount(100_000, factor)]).toEqual([
        vector.factor,
        vector.computedPercent,
        vector.price100000Becomes,
      ]);
    }
  });
});

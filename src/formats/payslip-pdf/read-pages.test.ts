import { expect, test } from 'vitest';
import { aCpf } from '../../../test/numbers.ts';
import { ana } from '../../../test/payroll-pdf/people.ts';
import { payrollPdf } from '../../../test/payroll-pdf.ts';
import { readPayslipPdf } from './read.ts';
import { readPageRange } from './read-pages.ts';

test('a long file reads the same alone, shared with another thread, and when that thread fails', async () => {
  // Every payslip runs over two pages, so some are cut by the edge of a range.
  const items = Array.from({ length: 20 }, (_, at) => ({
    code: String(at + 1),
    description: 'PREMIO',
    earning: 1000 + at,
  }));
  const bytes = await payrollPdf(
    Array.from({ length: 125 }, (_, at) => ({ ...ana, items, cpf: aCpf(), registration: String(at + 1) })),
  );
  const ranges = [];
  async function elsewhere(range) {
    ranges.push(range);
    return structuredClone(await readPageRange(range));
  }

  const alone = await readPayslipPdf(bytes);

  expect(alone.records.map(({ pages }) => pages)).toEqual(
    Array.from({ length: 125 }, (_, at) => [2 * at + 1, 2 * at + 2]),
  );
  expect(await readPayslipPdf(bytes, { pageReaders: [elsewhere] })).toEqual(alone);
  expect(ranges.length).toBeGreaterThan(1);
  expect(await readPayslipPdf(bytes, { pageReaders: [() => Promise.reject(new Error('Out of memory'))] })).toEqual(
    alone,
  );
});

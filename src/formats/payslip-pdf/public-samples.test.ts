import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPayslipPdf } from './read.ts';

const folder = new URL('../../../../shared/samples/public/payslip/', import.meta.url);
const present = existsSync(folder);
if (!present)
  console.warn('Skipping the public payslips: ../shared/samples/public/payslip/ is not beside this checkout.');

const read = (name: string) => readPayslipPdf(readFileSync(new URL(name, folder)));

describe.skipIf(!present)('payslips published by others', () => {
  test('a table made in a word processor', async () => {
    const { records, problems } = await read('fictional-single.pdf');

    expect(records).toMatchObject([
      {
        name: 'Ricardo Nunes',
        registration: '911',
        cpf: null,
        period: '2019-04',
        earnings: 200_000,
        deductions: 31_000,
        net: 169_000,
        items: [{ code: '101' }, { code: '937' }, { code: '500' }],
        ownsPages: true,
      },
    ]);
    expect(problems).toEqual([]);
  });

  test('a form with no amounts, in two copies, continued on a second page', async () => {
    const { records } = await read('two-copies-continuation-mock.pdf');

    expect(records).toMatchObject([
      { pages: [1, 2], period: '2025-01', items: [], ownsPages: true },
      { pages: [3, 4], period: '2025-01', items: [], ownsPages: true },
    ]);
  });
});

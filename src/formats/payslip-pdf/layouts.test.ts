import { describe, expect, test } from 'vitest';
import { composedLayout } from '../../../test/payroll-pdf/composed.ts';
import { ana, bruno, brunosAdvance, carla, otherBruno } from '../../../test/payroll-pdf/people.ts';
import { layouts, payrollPdf } from '../../../test/payroll-pdf.ts';
import { registrationKey } from '../../rules/identity.ts';
import { totalsOf } from '../../rules/payslip.ts';
import { readPayslipPdf } from './read.ts';

const payroll = [ana, bruno, otherBruno, carla, brunosAdvance];

function essentials(payslip, omits) {
  const kept = (fields) => Object.fromEntries(Object.entries(fields).filter(([field]) => !omits.includes(field)));
  const { name, cpf, companyCnpj, period, sheetType = 'monthly' } = payslip;
  const items = payslip.items.filter((item) => !item.informative);
  const { earnings, deductions, net } = { ...totalsOf(items), ...payslip };
  return kept({
    ...{ name, cpf, companyCnpj, period, sheetType, earnings, deductions, net },
    registration: registrationKey(payslip.registration ?? ''),
    items: items.map(({ code, description, earning, deduction }) =>
      kept({ code: registrationKey(code ?? ''), description, earning, deduction }),
    ),
  });
}

describe.each(Object.entries(layouts))('the %s layout', (layout, { omits = [], slots = 1 }) => {
  test('gives each worker, sheet, item and total', async () => {
    const { records, problems } = await readPayslipPdf(await payrollPdf(payroll, { layout }));

    expect(records.map((record) => essentials(record, omits))).toEqual(payroll.map((one) => essentials(one, omits)));
    expect(problems).toEqual([]);
  });

  test('gives a page to a worker only when it is theirs alone', async () => {
    const { records } = await readPayslipPdf(await payrollPdf([ana, bruno, otherBruno, carla], { layout }));

    expect(records.map((record) => record.ownsPages)).toEqual(Array(4).fill(slots === 1));
  });
});

test.each(Array.from({ length: 80 }, (_none, at) => at + 1))('layout %i, composed at random, is read', async (seed) => {
  const { records, problems } = await readPayslipPdf(await payrollPdf(payroll, { layout: composedLayout(seed) }));

  expect(records.map((record) => essentials(record, []))).toEqual(payroll.map((one) => essentials(one, [])));
  expect(problems).toEqual([]);
});

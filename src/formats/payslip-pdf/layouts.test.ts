import { describe, expect, test } from 'vitest';
import { composedLayout } from '../../../test/payroll-pdf/composed.ts';
import { formMarks, forms } from '../../../test/payroll-pdf/forms.ts';
import { ana, bruno, brunosAdvance, carla, otherBruno } from '../../../test/payroll-pdf/people.ts';
import { layouts, payrollPdf, pdfOf } from '../../../test/payroll-pdf.ts';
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

describe.each([false, true])('a typed form, in a proportional font: %s', (proportional) => {
  test.each(Object.entries(forms))('%s', async (name, form) => {
    const { records, problems } = await readPayslipPdf(await pdfOf([formMarks(form, { proportional })]));

    expect(records).toMatchObject([
      {
        name: bruno.name.toUpperCase(),
        // A payee's CPF is never taken: on most payslips it is that of whoever receives alimony.
        cpf: name === 'a partner’s pay' ? null : bruno.cpf,
        registration: expect.stringMatching(/^0*7$/),
        period: '2026-11',
        earnings: 300_000,
        deductions: 24_858,
        net: 275_142,
        ownsPages: true,
      },
    ]);
    expect(records[0].items.filter((item) => item.earning + item.deduction > 0)).toHaveLength(3);
    expect(problems).toEqual([]);
  });
});

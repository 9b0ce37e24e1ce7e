import { describe, expect, test } from 'vitest';
import { printable } from '../../../test/payroll-pdf/format.ts';
import { formMarks } from '../../../test/payroll-pdf/forms.ts';
import { ana, bruno, otherBruno } from '../../../test/payroll-pdf/people.ts';
import { pdfOf } from '../../../test/payroll-pdf.ts';
import { totalsOf } from '../../rules/payslip.ts';
import { readPayslipPdf } from './read.ts';

// A running report prints one worker after another and breaks the page wherever it is full.

const payroll = [ana, bruno, otherBruno, { ...ana, name: 'CARLA MENDES', cpf: '11144477735', registration: '88' }];
const top = ['AURORA EXEMPLO LTDA      CNPJ 12.ABC.345/01DE-35', 'Recibo de Pagamento      Competência: 11/2026'];
const columns = (code, words, earning, deduction) =>
  code.padEnd(6) + words.padEnd(40) + earning.padStart(14) + deduction.padStart(14);
const titles = columns('Cód', 'Descrição', 'Proventos', 'Descontos');
const body = (slip) => [
  ...slip.items.map((item) => columns(item.code, item.description, item.earning, item.deduction)),
  columns('', 'Totais', slip.earnings, slip.deductions),
  columns('', 'Líquido', '', slip.net),
];

const styles = {
  'labelled names': (slip) => [
    `Matrícula: ${slip.registration}    Nome: ${slip.name}`,
    `CPF: ${slip.cpf}`,
    titles,
    ...body(slip),
  ],
  'a code and a name': (slip) => [`${slip.registration} - ${slip.name}`, titles, ...body(slip)],
  'no column titles': (slip) => [`${slip.registration}    ${slip.name}`, ...body(slip)],
};

describe.each(Object.entries(styles))('a running report with %s', (_style, linesOf) => {
  const lines = payroll.flatMap((worker) => linesOf(printable(worker)).map((text) => ({ text, worker })));

  async function readInPagesOf(height, pageTop) {
    const pages = Array.from({ length: Math.ceil(lines.length / height) }, (_none, at) =>
      lines.slice(at * height, (at + 1) * height),
    );
    const forms = pages.map((page, at) => [...(at === 0 ? top : pageTop), ...page.map(({ text }) => text)].join('\n'));
    return {
      pages,
      ...(await readPayslipPdf(await pdfOf(forms.map((form) => formMarks(form, { proportional: false }))))),
    };
  }

  test('gives every worker', async () => {
    const { records, problems } = await readInPagesOf(60, top);

    expect(records).toMatchObject(
      payroll.map(({ name, registration, items }) => ({
        name,
        registration,
        ...totalsOf(items),
        period: '2026-11',
        items: { length: items.length },
        ownsPages: false,
      })),
    );
    expect(problems).toEqual([]);
  });

  test.each([[top], [[]]])("never gives one worker another's lines, wherever the page breaks", async (pageTop) => {
    for (let height = 3; height < 24; height++) {
      const { pages, records, problems } = await readInPagesOf(height, pageTop);

      for (const record of records) {
        const worker = payroll.find(
          ({ registration, cpf }) => registration === record.registration || cpf === record.cpf,
        );
        const onItsPages = new Set(record.pages.flatMap((page) => pages[page - 1].map((line) => line.worker)));
        const where = `${record.name}, in pages of ${height} lines`;
        if (record.ownsPages)
          expect(
            [...onItsPages].map((one) => one.registration),
            where,
          ).toEqual([worker?.registration]);
        expect(
          worker?.items.map((item) => item.description),
          where,
        ).toEqual(expect.arrayContaining(record.items.map((item) => item.description)));
        if (record.items.length === worker.items.length) expect(record.net, where).toBe(totalsOf(worker.items).net);
      }
      const whole = records.filter((record) => payroll.some(({ items }) => items.length === record.items.length));
      if (whole.length < payroll.length) expect(problems, `pages of ${height} lines`).not.toEqual([]);
    }
  });
});

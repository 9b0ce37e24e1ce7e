import { describe, expect, test } from 'vitest';
import { formMarks } from '../../../test/payroll-pdf/forms.ts';
import { pdfOf } from '../../../test/payroll-pdf.ts';
import type { Reading } from '../reading.ts';
import { readPayslipPdf } from './read.ts';

const employer = 'AURORA EXEMPLO LTDA      CNPJ: 11.222.333/0001-81';
const title = 'Recibo de Pagamento      Competência: 11/2026';
const worker = 'Matrícula: 7     Nome: BRUNO EXEMPLO DOS SANTOS     CPF: 529.982.247-25';
const table = `
Cód.   Descrição                 Vencimentos       Descontos
1      SALARIO                      3.000,00
998    INSS                                           248,58
       Totais                       3.000,00          248,58
       Líquido                                      2.751,42`;
const bruno = {
  name: 'BRUNO EXEMPLO DOS SANTOS',
  registration: '7',
  cpf: '52998224725',
  companyCnpj: '11222333000181',
  period: '2026-11',
  net: 275142,
  items: [
    { code: '1', description: 'SALARIO', earning: 300000, deduction: 0 },
    { code: '998', description: 'INSS', earning: 0, deduction: 24858 },
  ],
};

describe.each([false, true])('in proportional type: %s', (proportional) => {
  const read = async (lines: string[]): Promise<Reading> =>
    readPayslipPdf(await pdfOf([formMarks(lines.join('\n'), { proportional })]));

  test.each<[string, string[], object?]>([
    [
      'labels under their values',
      [
        employer,
        title,
        '7            BRUNO EXEMPLO DOS SANTOS      529.982.247-25',
        'Matrícula    Nome do Funcionário           CPF',
        '02/03/2020   PEDREIRO OFICIAL',
        'Admissão     Cargo',
        table,
      ],
      { position: 'PEDREIRO OFICIAL', admissionDate: '2020-03-02' },
    ],
    [
      'a name that wraps in its box',
      [
        employer,
        title,
        'Código   Nome              CPF',
        '7        BRUNO EXEMPLO     529.982.247-25',
        '         DOS SANTOS',
        table,
      ],
      { position: null },
    ],
    [
      'labels in two languages',
      [
        employer,
        title,
        'Matrícula / Employee ID    Nome / Name                  CPF / Tax ID',
        '7                          BRUNO EXEMPLO DOS SANTOS     529.982.247-25',
        table,
      ],
    ],
    [
      "an accountant's and a taker's CNPJ before the employer's",
      [
        'Escritório Contábil Exato - CNPJ 45.723.174/0001-10',
        'Tomador: SHOPPING NORTE S/A    CNPJ: 11.444.777/0001-61',
        employer,
        title,
        worker,
        table,
      ],
      { companyName: 'AURORA EXEMPLO LTDA' },
    ],
    [
      "a manager's CPF and not the worker's",
      [
        employer,
        title,
        'Matrícula: 7     Nome: BRUNO EXEMPLO DOS SANTOS',
        'Gestor imediato: HELENA PRADO      CPF: 111.444.777-35',
        table,
      ],
      { cpf: null },
    ],
    ['a month that closes on the 20th', [employer, 'Holerite     Mensal - 21/10/2026 a 20/11/2026', worker, table]],
    [
      'the first and last day in boxes',
      [employer, worker, 'Início        Fim           Crédito', '01/11/2026    30/11/2026    05/12/2026', table],
    ],
    [
      'labels that open with a particle',
      [
        employer,
        'Recibo de Férias',
        worker,
        'De Aquisição: 01/03/2025 a 28/02/2026     De Gozo: 16/11/2026 a 15/12/2026',
        table,
      ],
      { sheetType: 'vacation' },
    ],
    [
      'codes after the descriptions',
      [
        employer,
        title,
        worker,
        'Descrição        Cód.       Proventos      Descontos',
        'SALARIO          1           3.000,00',
        'INSS             998                          248,58',
        'Líquido                                     2.751,42',
      ],
    ],
    [
      'a typeset minus',
      [
        employer,
        title,
        worker,
        'Lançamento                    Valor',
        '1 - SALARIO           + R$ 3.000,00',
        '998 - INSS              – R$ 248,58',
        'Você recebe             R$ 2.751,42',
      ],
    ],
    [
      'the month of payment before the month worked',
      [employer, 'Mês de Pagamento: 12/2026     Competência: 11/2026', worker, table],
    ],
    [
      'numbered sections and leader dots',
      [
        employer,
        title,
        worker,
        '1. RENDIMENTOS',
        '1 SALARIO ................     3.000,00',
        'Subtotal                       3.000,00',
        '2. DESCONTOS',
        '998 INSS .................       248,58',
        'Subtotal                         248,58',
        '3. LÍQUIDO (1 - 2)             2.751,42',
      ],
    ],
    [
      'a net that the worker owes',
      [
        employer,
        title,
        worker,
        'Descrição       Proventos      Descontos',
        'SALARIO            100,00',
        'FALTAS                            150,00',
        'Líquido:  50,00 D',
      ],
      { net: -5000, items: [{ earning: 10000 }, { deduction: 15000 }] },
    ],
  ])('a payslip with %s', async (_variant, lines, differences = {}) => {
    const { records, problems } = await read(lines);

    expect(records).toMatchObject([{ ...bruno, ...differences }]);
    expect(problems).toEqual([]);
  });

  test('a monthly statement with two untitled lists for each worker', async () => {
    const { records } = await read([
      employer,
      'EXTRATO MENSAL      Competência: 11/2026',
      'Empr.:   7 BRUNO EXEMPLO DOS SANTOS      CPF: 529.982.247-25     Adm: 01/02/2020',
      'Cargo:   3 PEDREIRO                      Salário: 3.000,00',
      '  1 SALARIO          220,00   3.000,00 P      998 INSS          8,29     248,58 D',
      'ND: 0    Proventos: 3.000,00     Descontos: 248,58       Líquido: 2.751,42',
      '',
      'Empr.:   9 ANA LIMA                      CPF: 111.444.777-35     Adm: 01/02/2021',
      'Cargo:   4 SERVENTE                      Salário: 2.000,00',
      '  1 SALARIO          220,00   2.000,00 P      998 INSS          7,50     150,00 D',
      '                                               48 VALE          6,00     120,00 D',
      'ND: 0    Proventos: 2.000,00     Descontos: 270,00       Líquido: 1.730,00',
    ]);

    expect(records).toMatchObject([
      { ...bruno, ownsPages: false },
      {
        name: 'ANA LIMA',
        registration: '9',
        period: '2026-11',
        net: 173000,
        items: [{ earning: 200000 }, { deduction: 15000 }, { code: '48', deduction: 12000 }],
        ownsPages: false,
      },
    ]);
  });
});

test('a space may stand between the thousands', async () => {
  const form = [employer, title, worker, table.replace(/(?<=\d)\./g, ' ')].join('\n');
  const { records } = await readPayslipPdf(await pdfOf([formMarks(form, { proportional: true })]));

  expect(records).toMatchObject([bruno]);
});

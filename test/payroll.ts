import { formatAmount } from '../src/rules/money.ts';
import { csv, importFile, publish } from './client.ts';

/** A payslip as `payrollCsv` and `payrollPdf` take it: a salary, and a tenth of it deducted. */
export function aSlip(company, { name, cpf, registration }, { salary = 300_000, ...overrides } = {}) {
  return {
    ...{ name, cpf, registration, companyCnpj: company.taxId, companyName: company.name, period: '2026-11' },
    items: [
      { code: '1', description: 'SALARIO', reference: '30,00', earning: salary },
      { code: '998', description: 'INSS', deduction: Math.round(salary / 10) },
    ],
    ...overrides,
  };
}

const amount = (centavos) => (centavos ? formatAmount(centavos) : '');
const sheetNames = {
  monthly: 'Mensal',
  advance: 'Adiantamento',
  'thirteenth-advance': 'Adiantamento 13º',
  termination: 'Rescisão',
};

/** A row for each item. A column that no payslip fills is left out. */
export function payrollCsv(slips) {
  const header = [
    'CNPJ',
    'Competência',
    'Tipo de Folha',
    'Matrícula',
    'Nome',
    'CPF',
    'Código',
    'Descrição',
    'Provento',
    'Desconto',
    'Líquido',
  ];
  const rows = slips.flatMap((slip) =>
    slip.items.map((item) => [
      ...[slip.companyCnpj, slip.period, sheetNames[slip.sheetType], slip.registration, slip.name, slip.cpf],
      ...[item.code, item.description, amount(item.earning), amount(item.deduction), amount(slip.net)],
    ]),
  );
  const filled = header.map((_, at) => rows.some((row) => row[at]));
  return csv([header, ...rows].map((row) => row.filter((_, at) => filled[at])));
}

export const importPayroll = (hr, slips, fields) => importFile(hr, payrollCsv(slips), fields, 'folha.csv');
export const publishPayroll = async (hr, slips) => publish(hr, await importPayroll(hr, slips));
export const reviewOf = async (hr, { id }) => (await hr.read(`/imports/${id}/payslips?limit=200`)).items;

/** Publishes one payslip, and gives it as HR's list shows it. */
export async function aPayslip(hr, company, worker, overrides) {
  const { id } = await publishPayroll(hr, [aSlip(company, worker, overrides)]);
  return (await hr.read(`/payslips?importId=${id}`)).items[0];
}

/** Answers "correction or additional?" for everything that an import holds, and publishes it. */
export async function publishSecond(hr, slips, second) {
  const source = await importPayroll(hr, slips);
  const recordIds = (await reviewOf(hr, source)).map(({ id }) => id);
  await hr.ok('POST', `/imports/${source.id}/payslip-decisions`, { recordIds, second });
  return publish(hr, source);
}

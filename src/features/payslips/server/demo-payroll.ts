import { formatDay, lastDayOf } from '../../../rules/calendar.ts';
import { formatAmount } from '../../../rules/money.ts';
import type { DemoPerson } from '../../customers/server/index.ts';

export type DemoItem = [code: string, description: string, reference: string, earning: number, deduction: number];

/** The 2026 contribution bands. The demo plays the payroll system here; the product itself calculates no pay. */
const inssBands = [
  [162_100, 75],
  [290_284, 90],
  [435_427, 120],
  [847_555, 140],
] as const;

function inssOn(pay: number): number {
  return inssBands.reduce((total, [top, perMille], at) => {
    const slice = Math.max(0, Math.min(pay, top) - (inssBands[at - 1]?.[0] ?? 0));
    return total + Math.floor((slice * perMille) / 1000);
  }, 0);
}

/** Everyone in the cast earns up to R$ 5.000, where nothing is due, or falls in the top band with its reduction. */
function irrfOn(pay: number): number {
  if (pay <= 500_000) return 0;
  const tax = Math.round((pay - Math.max(inssOn(pay), 60_720)) * 0.275) - 90_873;
  return tax - Math.max(0, Math.round(97_862 - 0.133145 * pay));
}

export function demoItems({ job }: DemoPerson, period: string, overtimeHours?: number): DemoItem[] {
  const salary = job?.salary ?? 0;
  const hours =
    overtimeHours ?? (salary < 420_000 ? (Number(job?.registration) * 7 + Number(period.slice(5)) * 5) % 13 : 0);
  const overtime = Math.round((salary / 220) * 1.5 * hours);
  const pay = salary + overtime;
  const items: DemoItem[] = [
    ['1', 'Salário mensal', '220:00', salary, 0],
    ['150', 'Horas extras 50%', `${hours}:00`, overtime, 0],
    ['310', 'Vale-transporte', '6,00', 0, salary < 300_000 ? Math.round(salary * 0.06) : 0],
    ['320', 'Plano de saúde', '', 0, 8990],
    ['998', 'INSS', '', 0, inssOn(pay)],
    ['999', 'Imposto de renda', '', 0, irrfOn(pay)],
  ];
  return items.filter(([, , , earning, deduction]) => earning + deduction > 0);
}

/** A month's payroll as a payroll system would export it, a row for each item. */
export function demoPayroll(people: DemoPerson[], period: string, itemsOf = demoItems): (string | null)[][] {
  const header =
    'CNPJ;Competência;Tipo de Folha;Data de Pagamento;Matrícula;Nome;CPF;Cargo;Código;Descrição;Referência;Provento;Desconto;Base INSS;Base FGTS;FGTS do Mês';
  const rows = people.flatMap((person) => {
    const { job, name, cpf } = person;
    if (!job) return [];
    const items = itemsOf(person, period);
    const pay = items.reduce((total, [, , , earning]) => total + earning, 0);
    const who = [
      job.companyTaxId,
      formatDay(period),
      'Mensal',
      formatDay(lastDayOf(period)),
      job.registration,
      name,
      cpf,
      job.position,
    ];
    const bases = [pay, pay, Math.floor(pay * 0.08)].map(formatAmount);
    return items.map(([code, description, reference, ...amounts]) => [
      ...who,
      code,
      description,
      reference,
      ...amounts.map((value) => (value ? formatAmount(value) : null)),
      ...bases,
    ]);
  });
  return [header.split(';'), ...rows];
}

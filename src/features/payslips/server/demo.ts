import { Slot } from '../../../platform/server/feature.ts';
import { addMonths } from '../../../rules/calendar.ts';
import type { DemoPerson, DemoStage } from '../../customers/server/index.ts';
import { behave, type Conduct } from '../../deliveries/server/index.ts';
import { publishDemoImport, sendDemoTable } from '../../imports/server/index.ts';
import { type DemoItem, demoItems, demoPayroll } from './demo-payroll.ts';
import { payslipKind } from './payslip-kind.ts';

/** What the demo's payroll system also deducts, for a feature whose story comes later. */
export const demoDeductions = new Slot<(person: DemoPerson, period: string, today: string) => DemoItem[]>();

/** In the latest month, by place in the cast. The worker's listed account, second, still has its payslip to confirm. */
const latestConduct: Conduct[] = [
  'agrees',
  'ignores',
  { disputes: 'Fiz horas extras no último sábado do mês e elas não aparecem no holerite.' },
  'agrees',
  'reads',
  {
    disputes: 'Não entendi o desconto do plano de saúde.',
    answer: 'É a sua parte na mensalidade, conforme o termo de adesão. A empresa paga o restante.',
  },
  'agrees',
  'agrees',
  'ignores',
];

/** Three published months, and a late file for the last of them that waits for review. */
export async function fillPayslips(stage: DemoStage): Promise<void> {
  const { cast, hr, today } = stage;
  const workers = cast.people.filter((person) => person.job);
  const latest = addMonths(today.slice(0, 7), -1);
  const itemsOf = (person: DemoPerson, period: string): DemoItem[] => [
    ...demoItems(person, period),
    ...demoDeductions.in(hr.services).flatMap((deductions) => deductions(person, period, today)),
  ];
  for (const period of [addMonths(latest, -2), addMonths(latest, -1), latest]) {
    await publishDemoImport(hr, await sendDemoTable(hr, `folha-${period}.csv`, demoPayroll(workers, period, itemsOf)));
    for (const [at, person] of workers.entries()) {
      const conduct = period === latest ? (latestConduct[at % latestConduct.length] ?? 'ignores') : 'agrees';
      await behave(stage, payslipKind, { person, period }, conduct);
    }
  }
  await sendDemoTable(
    hr,
    `folha-${latest}-ajustes.csv`,
    demoPayroll(workers.slice(2, 4), latest, (person, period) => demoItems(person, period, 16)),
  );
}

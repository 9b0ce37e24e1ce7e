import { eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths } from '../../../rules/calendar.ts';
import type { DemoPerson, DemoStage } from '../../customers/server/index.ts';
import { answerDispute, confirmDelivery, markRead } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { publishDemoImport, sendDemoTable } from '../../imports/server/index.ts';
import { demoItems, demoPayroll } from './demo-payroll.ts';
import { payslipKind } from './payslip-kind.ts';

type Conduct = 'agrees' | 'reads' | 'ignores' | { disputes: string; answer?: string };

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

async function behave({ as, hr }: DemoStage, person: DemoPerson, period: string, conduct: Conduct): Promise<void> {
  if (conduct === 'ignores') return;
  const id = await (await as(person, 'EMPREGADO')).transaction(async (context) => {
    const own = ofCustomer(
      context,
      deliveries,
      eq(deliveries.personId, context.actor.personId),
      eq(deliveries.period, period),
    );
    const payslip = found((await context.db.select({ id: deliveries.id }).from(deliveries).where(own))[0]);
    await markRead(context, payslipKind, payslip.id);
    if (conduct === 'agrees') await confirmDelivery(context, payslipKind, payslip.id, { agrees: true });
    else if (conduct !== 'reads')
      await confirmDelivery(context, payslipKind, payslip.id, { agrees: false, message: conduct.disputes });
    return payslip.id;
  });
  const answer = typeof conduct === 'object' && conduct.answer;
  if (answer) await hr.transaction((context) => answerDispute(context, payslipKind, id, answer));
}

/** Three published months, and a late file for the last of them that waits for review. */
export async function fillPayslips(stage: DemoStage): Promise<void> {
  const { cast, hr, today } = stage;
  const workers = cast.people.filter((person) => person.job);
  const latest = addMonths(today.slice(0, 7), -1);
  for (const period of [addMonths(latest, -2), addMonths(latest, -1), latest]) {
    await publishDemoImport(hr, await sendDemoTable(hr, `folha-${period}.csv`, demoPayroll(workers, period)));
    for (const [at, person] of workers.entries()) {
      const hasLogin = person.email !== null;
      if (hasLogin)
        await behave(
          stage,
          person,
          period,
          period === latest ? (latestConduct[at % latestConduct.length] ?? 'ignores') : 'agrees',
        );
    }
  }
  await sendDemoTable(
    hr,
    `folha-${latest}-ajustes.csv`,
    demoPayroll(workers.slice(2, 4), latest, (person, period) => demoItems(person, period, 16)),
  );
}

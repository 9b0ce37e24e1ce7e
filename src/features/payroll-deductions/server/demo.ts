import { found } from '../../../platform/server/refusal.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, addMonths } from '../../../rules/calendar.ts';
import { firstDueAfter } from '../../../rules/loans/dates.ts';
import { usualIofRates } from '../../../rules/loans/iof.ts';
import { simulate } from '../../../rules/loans/simulate.ts';
import { demoAssociation, demoMember } from '../../association/server/index.ts';
import { type DemoPerson, type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import type { DemoItem } from '../../payslips/server/index.ts';
import { chargesOf } from './charges.ts';
import { recordTransfer } from './file-routes.ts';
import { lockFiles } from './files.ts';
import { makeFile } from './make-file.ts';

/** The two older loans of the loans' demo. Their payslips are published before there is any association to ask. */
const borrowed: Record<string, { amount: number; instalments: number; shortLastMonth?: true }> = {
  9010: { amount: 400_000, instalments: 12 },
  9008: { amount: 250_000, instalments: 10, shortLastMonth: true },
};

export function deductedInDemo({ job }: DemoPerson, period: string, today: string): DemoItem[] {
  const loan = borrowed[job?.registration ?? ''];
  if (!loan) return [];
  const dues: DemoItem = ['7100', 'Mensalidade da associação', '', 0, 1500];
  const first = addMonths(today.slice(0, 7), -2);
  if (period < first) return [dues];
  const payoutOn = addDays(nextBankDay(`${first}-02`), 7);
  const { instalment } = simulate(loan.amount, loan.instalments, {
    ...{ monthlyRate: '0.01', iofMode: 'financed', iofRates: usualIofRates },
    ...{ payoutOn, firstDueOn: firstDueAfter(payoutOn, 20, 10) },
  });
  return [
    dues,
    ['7200', 'Consignação da associação', '', 0, loan.shortLastMonth && period > first ? 10_000 : instalment],
  ];
}

/** One month reconciled in full and passed on, one short and still owed, and this month's file. */
export async function fillDeductions(stage: DemoStage): Promise<void> {
  const { cast, today } = stage;
  if (cast !== demoCustomers[0]) return;
  const staff = await demoAssociation(stage);
  for (const monthsAgo of [2, 1, 0]) {
    const period = addMonths(today.slice(0, 7), -monthsAgo);
    const paidOn = `${addMonths(period, 1)}-01`;
    await staff.transaction(async (context) => {
      const association = monthsAgo > 0 ? { ...context, now: new Date(`${paidOn}T03:00:00Z`) } : context;
      const { partner } = await demoMember(association, '9010');
      await lockFiles(association, partner);
      const { id } = found(await makeFile(association, partner, period));
      if (monthsAgo < 2) return;
      const { amount } = found((await chargesOf(association, id))[0]);
      await recordTransfer(association, id, { amount, paidOn, reason: 'TED recebida na conta da associação.' });
    });
  }
}

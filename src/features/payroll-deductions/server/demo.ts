import { found } from '../../../platform/server/refusal.ts';
import { addMonths } from '../../../rules/calendar.ts';
import { demoAssociation, demoDues, demoMember, demoPayroll } from '../../association/server/index.ts';
import { type DemoPerson, type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { demoInstalment } from '../../loans/server/index.ts';
import type { DemoItem } from '../../payslips/server/index.ts';
import { chargesOf } from './charges.ts';
import { recordTransfer } from './file-routes.ts';
import { lockFiles } from './files.ts';
import { makeFile } from './make-file.ts';

/** The two older loans' payslips. Caetano's last falls short. */
export function deductedInDemo({ job }: DemoPerson, period: string, today: string): DemoItem[] {
  const borrower = Number(job?.registration);
  if (borrower !== 9010 && borrower !== 9008) return [];
  const dues: DemoItem = [demoPayroll.duesItemCode, 'Mensalidade da associação', '', 0, demoDues];
  const first = addMonths(today.slice(0, 7), -2);
  if (period < first) return [dues];
  const deducted = borrower === 9008 && period > first ? 10_000 : demoInstalment(borrower, today);
  return [dues, [demoPayroll.loanItemCode, 'Consignação da associação', '', 0, deducted]];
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

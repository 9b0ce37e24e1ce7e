import { z } from 'zod';
import { dayField, fault, idField, moneyField } from '../../../platform/shared/fields.ts';
import { iofModes } from '../../../rules/loans/simulate.ts';
import { isRate } from '../../../rules/rate.ts';
import { lenderKinds } from './states.ts';

/** The margin's and the late charges' are the law's. The others only stop a slip of the finger. */
export const rateCeilings = {
  monthlyRate: '0.1',
  marginShare: '0.35',
  terminationShare: '0.35',
  iofDailyRate: '0.0005',
  iofFlatRate: '0.05',
  lateFine: '0.02',
  lateMonthlyRate: '0.01',
};

/** A decimal fraction: `0.01` is 1%. */
const rateUpTo = (most: string): z.ZodString =>
  z.string().refine((rate) => isRate(rate) && Number(rate) <= Number(most), fault('invalid'));
const amount = moneyField.min(5000).max(50_000_000);
const count = z.int().min(1).max(96);

const rulesFields = z.object({
  partnerId: idField.nullable().default(null),
  validFrom: dayField,
  lenderKind: z.enum(lenderKinds),
  monthlyRate: rateUpTo(rateCeilings.monthlyRate),
  minAmount: amount,
  maxAmount: amount,
  minInstalments: count,
  maxInstalments: count,
  minTenureMonths: z.int().min(0).max(120),
  maxOpenLoans: z.int().min(0).max(9),
  marginShare: rateUpTo(rateCeilings.marginShare),
  terminationShare: rateUpTo(rateCeilings.terminationShare),
  iofMode: z.enum(iofModes),
  iofDailyRate: rateUpTo(rateCeilings.iofDailyRate),
  iofFlatRate: rateUpTo(rateCeilings.iofFlatRate),
  lateFine: rateUpTo(rateCeilings.lateFine),
  lateMonthlyRate: rateUpTo(rateCeilings.lateMonthlyRate),
  dueDay: z.int().min(1).max(28),
  payoutDays: z.int().min(1).max(30),
});

export const lendingRulesInput = rulesFields.superRefine((rules, issues) => {
  for (const [least, most] of [
    ['minAmount', 'maxAmount'],
    ['minInstalments', 'maxInstalments'],
  ] as const)
    if (rules[most] < rules[least]) issues.addIssue({ code: 'custom', path: [most], ...fault('invalid') });
});
export type LendingRulesInput = z.output<typeof lendingRulesInput>;

export const lendingRulesShape = z
  .object({
    ...rulesFields.shape,
    id: z.uuid(),
    partnerId: z.uuid().nullable(),
    partnerName: z.string().nullable(),
    authorName: z.string(),
    standing: z.enum(['in-force', 'planned', 'replaced']),
  })
  .meta({ id: 'LendingRules' });
export type LendingRulesView = z.output<typeof lendingRulesShape>;

/** Outside the financial system, the usury law's ceiling is traditionally read as 1% a month. */
export const mayBeUsury = ({ lenderKind, monthlyRate }: { lenderKind: string; monthlyRate: string }): boolean =>
  lenderKind === 'own-funds' && Number(monthlyRate) > 0.01;

import { type Centavos, centavos, sum } from '../money.ts';
import { fold } from '../names.ts';
import type { PayslipItem } from '../payslip.ts';
import { deducted, itemsWith } from '../payslip-audit/item-roles.ts';
import { type Rate, truncatedShare } from '../rate.ts';

/** What Portaria MTE 435/2025 counts. Voluntary deductions, such as a health plan, are not among them. */
export interface PayParts {
  earnings: number;
  absences: number;
  inss: number;
  irrf: number;
  alimony: number;
}

export const availablePay = ({ earnings, absences, inss, irrf, alimony }: PayParts): Centavos =>
  centavos(Math.max(0, earnings - absences - inss - irrf - alimony));

/** The most that all instalments together may take in a month, rounded down. */
export const marginOf = (available: number, share: Rate): Centavos => truncatedShare(available, share);

/** What a month's payroll can take of what is due: never more than the margin, and never below zero. */
export const deductible = (due: number, available: number, share: Rate): Centavos =>
  centavos(Math.max(0, Math.min(due, marginOf(available, share))));

const outsideInss = /\b(reemb\w*|ajuda de custo|diarias?|indeniz\w*|abono pec\w*|arredond\w*|troco|vale \w+|aux\w*)\b/;
const occasional =
  /\b(extras?|extraord\w*|h ?e|premi\w*|bonus|bonif\w*|abono|comiss\w*|dif\w*|retroat\w*|sobreaviso|feriados?|banco de horas|eventual)\b/;

const matching = (items: readonly PayslipItem[], wording: RegExp): PayslipItem[] =>
  items.filter(({ description }) => wording.test(fold(description)));

function partsWithout(items: readonly PayslipItem[], leftOut: readonly PayslipItem[]): PayParts {
  const alimony = itemsWith(items, 'alimony');
  // "Pensão sobre o líquido de INSS e IRRF" is alimony, once.
  const others = items.filter((item) => !alimony.includes(item));
  return {
    earnings: sum(items.filter((item) => !leftOut.includes(item)).map(({ earning }) => earning)),
    absences: deducted(others, 'absence'),
    inss: deducted(others, 'inss'),
    irrf: deducted(others, 'irrf'),
    alimony: deducted(alimony, 'alimony'),
  };
}

const notWages = (items: readonly PayslipItem[]): PayslipItem[] => [
  ...itemsWith(items, 'familyAllowance', 'profitSharing'),
  ...matching(items, outsideInss),
];

/** A month as it was paid, overtime included: what that month's deduction is measured against. */
export const payPartsOf = (items: readonly PayslipItem[]): PayParts => partsWithout(items, notWages(items));

/** A month without what may not come again: what a new loan is measured against. Items are told by their descriptions. */
export function habitualPayOf(items: readonly PayslipItem[]): PayParts & { leftOut: PayslipItem[] } {
  const unusual = [
    ...notWages(items),
    ...itemsWith(items, 'thirteenth', 'vacation', 'advance'),
    ...matching(items, occasional),
  ];
  const leftOut = items.filter((item) => item.earning > 0 && unusual.includes(item));
  return { ...partsWithout(items, leftOut), leftOut };
}

/** The middle month, or the lower of the middle two: one month of vacation or of back pay does not decide. */
export function typicalMonth<Month extends { available: number }>(months: readonly Month[]): Month | undefined {
  return [...months].sort((one, other) => one.available - other.available)[Math.floor((months.length - 1) / 2)];
}

/** Instalments that the payslip deducts for other lenders. An item without a code could be the association's own. */
export function otherLoansIn(items: readonly PayslipItem[], ownCode: string): Centavos {
  const plain = (code: string): string => code.replace(/^0+(?=.)/, '');
  const others = matching(items, /\b(e?consig\w*|emprest\w*|cred\w* (do )?trab\w*)\b/).filter(
    ({ code }) => code !== null && plain(code) !== plain(ownCode),
  );
  return sum(others.map(({ deduction }) => deduction));
}

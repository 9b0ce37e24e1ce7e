import { type Text, text } from './language.ts';
import { type Centavos, centavos, sum } from './money.ts';

export const sheetTypes = [
  'monthly',
  'advance',
  'vacation',
  'thirteenth-advance',
  'thirteenth',
  'termination',
  'profit-sharing',
  'supplementary',
] as const;
export type SheetType = (typeof sheetTypes)[number];

/** The later payslip states the whole amount again, and deducts the advance. */
export const advanceSheetTypes: SheetType[] = ['advance', 'thirteenth-advance'];

export const sheetTypeNames: Record<SheetType, Text> = {
  monthly: text('Mensal', 'Monthly', 'Mensual'),
  advance: text('Adiantamento', 'Advance', 'Anticipo'),
  vacation: text('Férias', 'Vacation', 'Vacaciones'),
  'thirteenth-advance': text('Adiantamento do 13º', '13th salary advance', 'Anticipo del 13.º'),
  thirteenth: text('13º salário', '13th salary', '13.º salario'),
  termination: text('Rescisão', 'Termination', 'Rescisión'),
  'profit-sharing': text('Participação nos lucros', 'Profit sharing', 'Participación en las ganancias'),
  supplementary: text('Complementar', 'Supplementary', 'Complementario'),
};

export interface PayslipItem {
  code: string | null;
  description: string;
  /** Hours, days or a rate, as printed: payroll systems mix them, so it stays text. */
  reference: string | null;
  /** A decimal string, where the file has a column of its own for it. */
  percentage: string | null;
  earning: Centavos;
  deduction: Centavos;
  /** An amount that is shown but neither paid nor deducted; such an item has 0 in both of the above. */
  informative: Centavos | null;
}

export interface PayslipTotals {
  earnings: Centavos;
  deductions: Centavos;
  net: Centavos;
}

/** The figures at the foot of a payslip, as the payroll system stated them. */
export interface PayslipBases {
  salary: Centavos | null;
  inssBase: Centavos | null;
  inss: Centavos | null;
  fgtsBase: Centavos | null;
  fgts: Centavos | null;
  irrfBase: Centavos | null;
  irrf: Centavos | null;
  dependents: number | null;
}

export const noBases: Readonly<PayslipBases> = {
  salary: null,
  inssBase: null,
  inss: null,
  fgtsBase: null,
  fgts: null,
  irrfBase: null,
  irrf: null,
  dependents: null,
};

export function totalsOf(items: readonly Pick<PayslipItem, 'earning' | 'deduction'>[]): PayslipTotals {
  const earnings = sum(items.map((item) => item.earning));
  const deductions = sum(items.map((item) => item.deduction));
  return { earnings, deductions, net: centavos(earnings - deductions) };
}

export interface TotalMismatch {
  total: keyof PayslipTotals;
  stated: Centavos;
  computed: Centavos;
}

type StatedTotals = { [Total in keyof PayslipTotals]: Centavos | null };

/** The first stated total that the items (or, with no items, the other totals) do not add up to. */
export function findTotalMismatch(payslip: StatedTotals & { items: readonly PayslipItem[] }): TotalMismatch | null {
  const { items, earnings, deductions } = payslip;
  let computed = totalsOf(items);
  if (items.length === 0) {
    if (earnings === null || deductions === null) return null;
    computed = totalsOf([{ earning: earnings, deduction: deductions }]);
  }
  for (const total of ['earnings', 'deductions', 'net'] as const) {
    const stated = payslip[total];
    if (stated !== null && stated !== computed[total]) return { total, stated, computed: computed[total] };
  }
  return null;
}

import { centavos, sum } from '../../rules/money.ts';
import { noBases, type PayslipBases } from '../../rules/payslip.ts';
import type { Row } from './rows.ts';
import type { StatedTotals } from './sides.ts';
import type { Table } from './table.ts';
import type { Token } from './tokens.ts';
import { findFields } from './values.ts';
import type { Meaning } from './vocabulary.ts';

export interface Figures {
  totals: StatedTotals;
  bases: PayslipBases;
  /** A total is stated twice with different amounts, as when a second payslip went unnoticed. */
  restated: boolean;
}

const amountIn = ([first, second]: Token[]): number | null => {
  if (first?.text === '-') return second?.amount ? -second.amount : null;
  return first?.amount && second?.text === '-' ? -first.amount : (first?.amount ?? null);
};

/** A net marked as a debit is owed by the worker. */
const netIn = (tokens: Token[]): number | null => {
  const amount = amountIn(tokens);
  return amount && (tokens[0]?.text.endsWith('D') || tokens[1]?.text === 'D') ? -Math.abs(amount) : amount;
};

/** The totals and bases among the rows that are not items. */
export function readFigures(rows: readonly Row[], table: Table): Figures {
  const loose = rows.map((row) => (table.rows.has(row) ? { ...row, labels: [] } : row));
  const amounts = (meaning: Meaning): number[] =>
    findFields(loose, meaning, meaning === 'net' ? netIn : amountIn).map((field) => field.value);
  const [earnings, deductions, nets] = [amounts('totalEarnings'), amounts('totalDeductions'), amounts('net')];
  const deducted = deductions[0] ?? table.totals.deduction ?? amounts('deduction')[0];

  // `Total a receber` is the net in one system and the gross in another.
  const net =
    nets.find((amount) => amount === (earnings[0] ?? table.totals.earning ?? 0) - Math.abs(deducted ?? 0)) ?? nets[0];

  const bases: PayslipBases = { ...noBases };
  for (const base of ['salary', 'inssBase', 'inss', 'fgtsBase', 'fgts', 'irrfBase', 'irrf'] as const) {
    const amount = amounts(base)[0];
    if (amount !== undefined) bases[base] = centavos(amount);
  }
  const counts = findFields(loose, 'dependents', ([token]) =>
    /^\d{1,2}$/.test(token?.text ?? '') ? Number(token?.text) : null,
  );
  // Above the items, `Dep` is the department.
  const firstItem = rows.findIndex((row) => table.rows.has(row));
  bases.dependents = counts.find(({ label, row }) => label.key !== 'dep' || row > firstItem)?.value ?? null;

  return {
    totals: {
      earnings:
        wholeEarnings(earnings, deducted, nets[0]) ??
        table.totals.earning ??
        wholeEarnings(amounts('earning'), deducted, nets[0]) ??
        null,
      deductions: deducted === undefined ? null : Math.abs(deducted),
      net: net ?? table.totals.net ?? null,
    },
    bases,
    restated: [deductions, nets].some((stated) => new Set(stated).size > 1),
  };
}

/** Some systems total `Proventos` and `Vantagens` apart, or a section before the whole. */
function wholeEarnings(stated: number[], deducted: number | undefined, net: number | undefined): number | undefined {
  const implied = (net ?? Number.NaN) + Math.abs(deducted ?? 0);
  return stated.length > 1 && (stated.includes(implied) || sum(stated) === implied) ? implied : stated[0];
}

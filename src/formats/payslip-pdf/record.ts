import { createHash } from 'node:crypto';
import { type Centavos, centavos, formatAmount } from '../../rules/money.ts';
import { findTotalMismatch, noBases, type PayslipBases, totalsOf } from '../../rules/payslip.ts';
import type { Problem } from '../problem.ts';
import type { ReadOptions } from '../reading.ts';
import type { PayslipRecord } from '../records.ts';
import { itemsOf, type Payslip, statedTotals } from './join.ts';
import { pagesOf } from './ownership.ts';
import { pdfProblems, totalNames } from './problems.ts';

/** The first value that any part gives for each field. */
function merge<Fields extends object>(first: Fields, others: Fields[]): Fields {
  const merged = { ...first };
  for (const other of others)
    for (const field of Object.keys(merged) as (keyof Fields)[]) merged[field] ??= other[field];
  return merged;
}

export function recordOf(payslip: Payslip, ownsPages: boolean, options: ReadOptions): PayslipRecord {
  const { parts } = payslip;
  const fields = merge(
    parts[0].header.fields,
    parts.map((part) => part.header.fields),
  );
  const stated = statedTotals(parts);
  const items = itemsOf(parts);
  const computed = items.length > 0 ? totalsOf(items) : null;
  const total = (name: keyof typeof stated): Centavos | null => {
    const amount = stated[name];
    return amount === null ? (computed?.[name] ?? null) : centavos(amount);
  };
  const text = parts.map((part) => part.text).join('\n');
  return {
    kind: 'payslips',
    origin: null,
    ...fields,
    period: fields.period ?? options.period ?? null,
    sheetType: fields.sheetType ?? options.sheetType ?? null,
    paymentDate: parts.find((part) => part.paymentDate)?.paymentDate ?? null,
    earnings: total('earnings'),
    deductions: total('deductions'),
    net: total('net'),
    items,
    bases: merge<PayslipBases>(noBases, parts.map((part) => part.bases).reverse()),
    pages: pagesOf(payslip),
    ownsPages,
    textDigest: items.length === 0 ? createHash('sha256').update(text).digest('hex') : null,
  };
}

export function warningsAbout(record: PayslipRecord, { parts }: Payslip): Problem[] {
  const place = { page: parts[0].page };
  const warnings: Problem[] = [];
  const mismatch = findTotalMismatch(record);
  if (record.items.length === 0) warnings.push(pdfProblems.warning('ITEMS_UNREADABLE', place));
  if (parts.at(-1)?.continues && parts.at(-1)?.totals.net === null)
    warnings.push(pdfProblems.warning('CONTINUATION_MISSING', place));
  if (record.cpf === null && parts[0].header.invalidCpf) warnings.push(pdfProblems.warning('INVALID_CPF', place));
  if (record.period === null) warnings.push(pdfProblems.warning('PERIOD_MISSING', place));
  if (mismatch) {
    const values = {
      total: totalNames[mismatch.total],
      stated: formatAmount(mismatch.stated),
      computed: formatAmount(mismatch.computed),
    };
    warnings.push(pdfProblems.warning('TOTALS_MISMATCH', place, values));
  }
  return warnings;
}

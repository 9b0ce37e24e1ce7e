import { type Centavos, centavos } from '../../rules/money.ts';
import { Fault } from '../table/cells/fault.ts';
import { parseCode, parseText } from '../table/cells/identity.ts';
import { sideMarkOf } from '../table/cells/money.ts';
import type { Row } from '../table/find-tables.ts';
import { textOf } from '../table/sheet.ts';
import type { TableReader } from '../table/table-reader.ts';
import { brazilianStyle } from '../table/targets.ts';
import type { DraftItem } from './draft.ts';
import { type ItemSign, parseItemSign, signOfName, splitCode } from './item-sign.ts';
import { payslipProblems } from './problems.ts';

/** What one row says about an item, before its sign is settled. */
export interface ItemLine extends Omit<DraftItem, 'sign' | 'amount'> {
  earning: Centavos | null;
  deduction: Centavos | null;
  /** From a column that holds both sides. */
  amount: Centavos | null;
}

export function readItemLine(reader: TableReader, row: Row): ItemLine {
  const code = reader.read(row, reader.column('itemCode'), parseCode);
  const description = reader.read(row, reader.column('itemDescription'), parseText) ?? '';
  const percentage = reader.read(row, reader.column('itemPercentage'), parsePercentage, 'warning');
  const named = reader.column('itemCode') ? { code, description } : splitCode(description);
  return {
    code: named.code,
    description: named.description,
    reference: reader.read(row, reader.column('itemReference'), parseText, 'warning'),
    percentage,
    earning: reader.money(row, reader.column('itemEarning')),
    deduction: reader.money(row, reader.column('itemDeduction')),
    amount: reader.money(row, reader.column('itemAmount')),
  };
}

function parsePercentage(cell: Parameters<typeof textOf>[0]): string | Fault {
  return /^(-?\d+(?:[.,]\d+)?) ?%?$/.exec(textOf(cell))?.[1]?.replace(',', '.') ?? new Fault('INVALID_NUMBER');
}

/** Turns lines into items: by their column, else by their type, else by their sign, else by an unmistakable name. */
export function itemSigner(reader: TableReader): (row: Row, line: ItemLine) => DraftItem[] {
  const [typeColumn, amountColumn] = [reader.column('itemType'), reader.column('itemAmount')];
  const written = ({ cells }: Row): string => textOf(cells[amountColumn?.index ?? -1]);
  const isNegative = (row: Row): boolean =>
    /^[^\d]*[-−(].*\d|\d-$/.test(written(row)) || sideMarkOf(written(row)) === 'debit';
  // Where credits are marked too, an amount with no mark is not thereby a credit.
  const marksCredits = amountColumn?.values.some((cell) => sideMarkOf(textOf(cell)) === 'credit');
  const nameOf = ({ cells }: Row): string =>
    splitCode(textOf(cells[reader.column('itemDescription')?.index ?? -1])).description;
  // One reversal among unsigned amounts must not turn every INSS into an earning.
  const isSigned =
    !typeColumn &&
    !marksCredits &&
    reader.table.rows.some(isNegative) &&
    reader.table.rows
      .slice(0, 500)
      .reduce(
        (balance, row) => balance + (signOfName(nameOf(row)) !== 'deduction' ? 0 : isNegative(row) ? 1 : -1),
        0,
      ) >= 0;

  const signOf = (row: Row, description: string, amount: Centavos): ItemSign | null => {
    // Read directly, since here a lone dash is a minus sign and not a blank.
    const type = typeColumn ? (row.cells[typeColumn.index] ?? '') : '';
    const stated = type === '' ? null : parseItemSign(type, brazilianStyle);
    if (stated !== null) return stated instanceof Fault ? null : stated;
    if (isSigned || sideMarkOf(written(row))) return amount < 0 ? 'deduction' : 'earning';
    return signOfName(description);
  };

  return (row, { earning, deduction, amount, code, description, reference, percentage }) => {
    const item = (sign: ItemSign, value: Centavos): DraftItem => ({
      code,
      description: description || (code ?? ''),
      reference,
      percentage,
      sign,
      amount: value,
    });
    if (earning && deduction) return [item('earning', earning), item('deduction', deduction)];
    if (deduction) return [item('deduction', deduction)];
    if (earning)
      return [item(typeColumn && signOf(row, '', earning) === 'informative' ? 'informative' : 'earning', earning)];
    if (!amount) return (earning ?? deduction ?? amount) === null ? [] : [item('earning', centavos(0))];

    const sign = signOf(row, description, amount);
    if (sign) return [item(sign, amount)];
    const place = reader.place(row, typeColumn ?? amountColumn);
    reader.add(payslipProblems.error('UNKNOWN_ITEM_SIGN', place, { item: description || code }), row);
    return [];
  };
}

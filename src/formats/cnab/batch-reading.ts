import type { BankReturnRecord } from '../records.ts';
import { type Layout, matchAt, textAt } from './codec.ts';
import { detail, start } from './layouts.ts';
import type { Line } from './structure.ts';

export interface BatchReading {
  records: BankReturnRecord[];
  rejected: number;
}

const { segment } = detail('');
export const segmentOf = (line: Line | undefined): string => textAt(line?.text ?? '', segment);

/** The company's account that a batch is about, with its numbers written as `readBankAccount` gives them. */
export function holderOf(
  header: string,
  layout: Layout<'agency' | 'account'>,
): Pick<BankReturnRecord, 'bank' | 'agency' | 'account'> {
  const number = (field: 'agency' | 'account', width: number): string =>
    matchAt(header, layout[field], /^\d+$/).replace(/^0+/, '').padStart(width, '0');
  return { bank: matchAt(header, start.bank, /^\d+$/), agency: number('agency', 4), account: number('account', 5) };
}

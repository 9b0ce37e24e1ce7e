import { itau } from '../../rules/banking/bank-account.ts';
import { centavos } from '../../rules/money.ts';
import type { Problem } from '../problem.ts';
import type { BankReturnRecord } from '../records.ts';
import { type BatchReading, holderOf, segmentOf } from './batch-reading.ts';
import { dayAt, matchAt, numberAt, numberOrZeroAt, textAt } from './codec.ts';
import { stateOfCodes } from './codes.ts';
import { collectionRecords, febrabanAnswer } from './layouts.ts';
import { cnabProblems } from './problems.ts';
import { type Batch, readLine } from './structure.ts';

/** Those whose positions were checked against a real file. Santander's, for one, are different. */
export const collectingBanks = [itau, '001', '104'];

const { answer, settlement, batchHeader } = collectionRecords;

type Answer = Pick<BankReturnRecord, 'reference' | 'name' | 'amount' | 'state' | 'codes' | 'bankNumber' | 'fee'>;
type Settlement = Pick<BankReturnRecord, 'effectiveDate' | 'creditDate' | 'paidAmount' | 'netAmount'>;

function readAnswer(bank: string, text: string): Answer {
  const own = bank === itau ? answer : febrabanAnswer;
  const occurrence = matchAt(text, answer.movement, /^[\dA-Z]{2}$/);
  // After any other occurrence, the same positions say where the boleto was paid.
  const reasons = occurrence === '03' ? (textAt(text, own.reasons).match(/\w\w/g) ?? []) : [];
  const codes = [occurrence, ...reasons.filter((reason) => reason !== '00')];
  const bankNumber = textAt(text, own.ourNumber);
  dayAt(text, answer.dueDate);
  return {
    reference: textAt(text, answer.reference) || bankNumber,
    name: textAt(text, answer.payerName).replace(/^0+$/, '') || null,
    amount: centavos(numberAt(text, answer.amount)),
    state: stateOfCodes(bank, codes, 'collection'),
    codes,
    bankNumber,
    fee: centavos(numberOrZeroAt(text, answer.fee)),
  };
}

function readSettlement(bank: string, { amount, state, fee }: Answer, text: string): Settlement {
  const at = (field: 'interest' | 'discount' | 'rebate' | 'paid' | 'net'): number => numberAt(text, settlement[field]);
  const dates = { effectiveDate: dayAt(text, settlement.occurredOn), creditDate: dayAt(text, settlement.creditedOn) };
  if (state !== 'paid') return { ...dates, paidAmount: null, netAmount: null };
  if (bank !== itau) return { ...dates, paidAmount: centavos(at('paid')), netAmount: centavos(at('net')) };

  // Itaú writes what it credited in both fields, so what the payer paid has to be worked out.
  const due = amount + at('interest') - at('discount') - at('rebate');
  const credited = at('net');
  const paid = credited > 0 ? Math.min(due, credited + (fee ?? 0)) : due;
  return { ...dates, paidAmount: centavos(paid), netAmount: credited > 0 ? centavos(credited) : null };
}

export function readCollectionBatch({ header, details }: Batch, problems: Problem[]): BatchReading {
  const titles = details.filter((line) => segmentOf(line) === 'T').length;
  const holder = readLine(header, problems, (text) => holderOf(text, batchHeader));
  if (!holder) return { records: [], rejected: titles };

  const records = details.flatMap((line, at): BankReturnRecord[] => {
    const place = { line: line.number };
    if (segmentOf(line) === 'U' && segmentOf(details[at - 1]) !== 'T')
      problems.push(cnabProblems.error('MISPLACED_LINE', place));
    if (segmentOf(line) !== 'T') return [];
    const next = details[at + 1];
    if (!next || segmentOf(next) !== 'U') {
      problems.push(cnabProblems.error('MISSING_SEGMENT', place));
      return [];
    }
    const said = readLine(line, problems, (text) => readAnswer(holder.bank, text));
    const settled = said && readLine(next, problems, (text) => readSettlement(holder.bank, said, text));
    if (!said || !settled) return [];
    const origin = { sheet: null, rows: [line.number] };
    return [
      { kind: 'bank-return', origin, service: 'collection', ...holder, ...said, ...settled, authentication: null },
    ];
  });
  return { records, rejected: titles - records.length };
}

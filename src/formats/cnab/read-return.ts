import { bankName, formatBank } from '../../rules/banking/bank-account.ts';
import type { Problem } from '../problem.ts';
import { type Reading, unreadable } from '../reading.ts';
import type { BankReturnRecord } from '../records.ts';
import { textAt } from './codec.ts';
import { effectsOf } from './codes.ts';
import { directions, fileHeader, paymentBatchHeader, recordTypes, start } from './layouts.ts';
import { cnabProblems } from './problems.ts';
import { collectingBanks, readCollectionBatch } from './read-collection.ts';
import { readPaymentBatch } from './read-payments.ts';
import { isCnab400 } from './recognise.ts';
import { findBatches, type Line, splitLines } from './structure.ts';

export interface BankReading extends Reading {
  records: BankReturnRecord[];
}

const isOfType = (type: string) => (line: Line) => textAt(line.text, start.type) === type;
const collects = ({ text }: Line): boolean => ['T', 'R'].includes(textAt(text, paymentBatchHeader.operation));
const bankOf = ({ text }: Line): string => textAt(text, start.bank);

/** Why nothing of the file can be read, if so. */
function refusalOf(lines: Line[]): Problem | undefined {
  const [first] = lines;
  const place = { line: first?.number ?? 1 };
  if (first && isCnab400(first.text)) return cnabProblems.error('CNAB_400', place);
  const headers = lines.filter(isOfType(recordTypes.fileHeader));
  if (!first || headers[0] !== first) return cnabProblems.error('NO_FILE_HEADER', place);

  const says = (direction: string) => (line: Line) => textAt(line.text, fileHeader.direction) === direction;
  const sent = headers.find(says(directions.remittance));
  if (sent) return cnabProblems.error('REMITTANCE_FILE', { line: sent.number });
  if (!says(directions.return)(first))
    return cnabProblems.error(lines.length === 1 ? 'TRUNCATED_FILE' : 'NO_FILE_HEADER', place);

  const batchHeaders = lines.filter(isOfType(recordTypes.batchHeader));
  const foreign = batchHeaders.find((line) => collects(line) && !collectingBanks.includes(bankOf(line)));
  return (
    foreign && cnabProblems.error('UNSUPPORTED_BANK', { line: foreign.number }, { bank: formatBank(bankOf(foreign)) })
  );
}

function doubtsAbout({ bank, codes, service, reference, origin }: BankReturnRecord): Problem[] {
  const place = { line: origin.rows[0] ?? 1 };
  if (codes.length === 0) return [cnabProblems.warning('NO_CODE', place, { reference })];
  const effects = effectsOf(bank, codes, service);
  const unknown = codes.filter((_, at) => !effects[at]).join(', ');
  return unknown ? [cnabProblems.warning('UNKNOWN_CODE', place, { reference, codes: unknown })] : [];
}

/** A CNAB 240 return, of payments or of collection. Sound lines are read even where others, or the totals, are wrong. */
export function readBankReturn(content: string): BankReading {
  const lines = splitLines(content);
  const refusal = refusalOf(lines);
  if (refusal) return { ...unreadable(refusal), records: [] };

  const problems: Problem[] = [];
  const [first] = lines;
  if (first && !bankName(bankOf(first)))
    problems.push(cnabProblems.warning('UNKNOWN_BANK', { line: first.number }, { bank: bankOf(first) }));
  const batches = findBatches(lines, problems).map((batch) =>
    collects(batch.header) ? readCollectionBatch(batch, problems) : readPaymentBatch(batch, problems),
  );
  const records = batches.flatMap((batch) => batch.records);
  return {
    kind: 'bank-return',
    records,
    problems: [...problems, ...records.flatMap(doubtsAbout)].sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    rejectedCount: batches.reduce((count, { rejected }) => count + rejected, 0),
    rejected: [],
    columns: [],
  };
}

import { centavos, formatMoney, sum } from '../../rules/money.ts';
import type { Problem } from '../problem.ts';
import type { BankReturnRecord } from '../records.ts';
import { type BatchReading, holderOf, segmentOf } from './batch-reading.ts';
import { dayAt, matchAt, numberAt, numberOrZeroAt, textAt } from './codec.ts';
import { effectsOf, stateOfCodes } from './codes.ts';
import * as layouts from './layouts.ts';
import { layoutOfBank } from './orders.ts';
import { cnabProblems } from './problems.ts';
import type { BankState } from './states.ts';
import { type Batch, type Line, readLine } from './structure.ts';

type Holder = ReturnType<typeof holderOf>;

/** Pairs from the left, and nothing else: a line shifted by one place must not turn `0` and `01` into `00`. */
const codesOf = (text: string): string[] => matchAt(text, layouts.occurrences, /^([\dA-Z]{2})* *$/).match(/../g) ?? [];

/** A barcode of a bank whose number starts with 52 has those digits in the same place. */
export const namesParties = ({ text }: Pick<Line, 'text'>): boolean =>
  textAt(text, layouts.boletoParties.variant) === '52' && !/^\d{44}$/.test(textAt(text, layouts.boletoPayment.barcode));

const isPayment = (line: Line): boolean => segmentOf(line) === 'A' || (segmentOf(line) === 'J' && !namesParties(line));

/** The first digit of the movement: 0 includes, 3 reverses, 5 changes, 9 deletes. */
const movementOf = (text: string): string => matchAt(text, layouts.transfer.movement, /^\d+$/).charAt(0);
const cancellations = ['CE', 'LC', 'NA', 'SS', '01', '02', 'BF', 'HF'];

function stateOf(bank: string, movement: string, codes: string[]): BankState {
  const state = stateOfCodes(bank, codes);
  if (movement === '3' && layoutOfBank(bank) === 'febraban') return state === 'paid' ? 'reversed' : 'unknown';
  if (movement !== '5' && movement !== '9') return state;
  // A refused change or deletion leaves the payment standing, and a deletion that succeeded paid nobody.
  if (state === 'denied') return codes.some((code) => cancellations.includes(code)) ? state : 'unknown';
  return movement === '9' ? 'unknown' : state;
}

/** A batch's refusal falls on all its payments. Its other codes speak only for those with none of their own. */
function withBatchCodes(bank: string, own: string[], ofBatch: string[]): string[] {
  const effects = effectsOf(bank, ofBatch, 'payment');
  const inherited = ofBatch.filter((_, at) => own.length === 0 || effects[at] === 'denied' || effects[at] === 'fault');
  return [...new Set([...own, ...inherited])];
}

function readPayment(holder: Holder, ofBatch: string[], line: Line): BankReturnRecord {
  const { text } = line;
  const records = layouts.paymentRecords[layoutOfBank(holder.bank)];
  const isBoleto = segmentOf(line) === 'J';
  const layout = isBoleto ? records.boleto : records.transfer;
  const date = dayAt(text, layout.date);
  const amount = centavos(numberAt(text, layout.amount));
  const codes = withBatchCodes(holder.bank, codesOf(text), ofBatch);
  const state = stateOf(holder.bank, movementOf(text), codes);
  const effectiveDate = (isBoleto ? null : dayAt(text, layouts.transfer.effectiveDate)) ?? date;
  const effectiveAmount = (isBoleto ? 0 : numberOrZeroAt(text, layouts.transfer.effectiveAmount)) || amount;
  return {
    kind: 'bank-return',
    origin: { sheet: null, rows: [line.number] },
    service: 'payment',
    ...holder,
    reference: textAt(text, layout.reference),
    name: textAt(text, layout.payeeName) || null,
    ...{ amount, state, codes, effectiveDate },
    paidAmount: state === 'paid' ? centavos(effectiveAmount) : null,
    bankNumber: textAt(text, layout.bankNumber) || null,
    ...{ authentication: null, netAmount: null, fee: null, creditDate: null },
  };
}

function checkTotal({ details, trailer }: Batch, problems: Problem[]): void {
  const stated = trailer && readLine(trailer, problems, (text) => numberAt(text, layouts.paymentBatchTrailer.total));
  if (!trailer || stated === null) return;
  const totalOf = (lines: Line[]): number =>
    sum(
      lines.map((line) =>
        numberAt(line.text, (segmentOf(line) === 'J' ? layouts.boletoPayment : layouts.transfer).amount),
      ),
    );
  const payments = details.filter(isPayment);
  // Itaú adds up only what was included; other banks add up every line.
  const included = totalOf(payments.filter(({ text }) => movementOf(text) === '0'));
  if (stated === included || stated === totalOf(payments)) return;
  const values = { stated: formatMoney(stated), found: formatMoney(included) };
  problems.push(cnabProblems.error('WRONG_TOTAL', { line: trailer.number }, values));
}

/** Segments that only add to the payment before them. */
const complements = new Set('BCDEFJZ');

export function readPaymentBatch(batch: Batch, problems: Problem[]): BatchReading {
  const { header, details, trailer } = batch;
  const payments = details.filter(isPayment).length;
  const head = readLine(header, problems, (text) => ({
    holder: holderOf(text, layouts.paymentBatchHeader),
    codes: codesOf(text),
  }));
  if (!head) return { records: [], rejected: payments };
  const ofBatch = [...head.codes, ...((trailer && readLine(trailer, problems, codesOf)) ?? [])];

  const records: BankReturnRecord[] = [];
  let last: BankReturnRecord | null = null;
  for (const line of details) {
    if (isPayment(line)) {
      last = readLine(line, problems, () => readPayment(head.holder, ofBatch, line));
      if (last) records.push(last);
    } else if (segmentOf(line) === 'Z') {
      const proof = readLine(line, problems, (text) => textAt(text, layouts.authentication.authentication));
      if (last?.state === 'paid') last.authentication ??= proof || null;
    } else if (!complements.has(segmentOf(line))) {
      last = null;
    }
  }

  const others = details.filter((line) => !isPayment(line) && !complements.has(segmentOf(line)));
  if (others[0]) {
    const values = { segment: segmentOf(others[0]), count: others.length };
    problems.push(cnabProblems.warning('UNSUPPORTED_SEGMENT', { line: others[0].number }, values));
  } else if (records.length === payments) {
    checkTotal(batch, problems);
  }
  return { records, rejected: payments - records.length };
}

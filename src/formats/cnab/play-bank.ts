import { sum } from '../../rules/money.ts';
import { segmentOf } from './batch-reading.ts';
import { amendRecord, dayAt, encodeFile, numberAt, textAt, type Values, writeRecord } from './codec.ts';
import * as layouts from './layouts.ts';
import { layoutOfBank } from './orders.ts';
import { namesParties } from './read-payments.ts';
import { type Batch, findBatches, splitLines } from './structure.ts';

/**
 * The codes as the bank writes them: `00`, `BD`, `RJAN` or `DV` for a payment; `02`, `06`, `0314` or `09` for a boleto.
 * Null leaves the order out of the file.
 */
export type Outcome =
  | string
  | null
  | { codes: string; amount?: number; paidAmount?: number; fee?: number; day?: string; reversal?: boolean };

/** By reference, with `*` for all the others, which are otherwise paid; or a function of reference and position. */
export type Outcomes = Readonly<Record<string, Outcome>> | ((reference: string, at: number) => Outcome | undefined);

type Decide = (reference: string, paid: string) => Exclude<Outcome, string>;

function decider(outcomes: Outcomes): Decide {
  let at = 0;
  return (reference, paid) => {
    const given = typeof outcomes === 'function' ? [outcomes(reference, at++)] : [outcomes[reference], outcomes['*']];
    const [outcome = paid] = given.filter((each) => each !== undefined);
    return typeof outcome === 'string' ? { codes: outcome } : outcome;
  };
}

const startOf = (text: string): Values => ({
  bank: textAt(text, layouts.start.bank),
  batch: textAt(text, layouts.start.batch),
});

function answerPayments({ header, details }: Batch, decide: Decide): string[] {
  const records = layouts.paymentRecords[layoutOfBank(textAt(header.text, layouts.start.bank))];
  const answers = details.flatMap((line) => {
    const isBoleto = segmentOf(line) === 'J' && !namesParties(line);
    if (segmentOf(line) !== 'A' && !isBoleto) return [];
    const layout = isBoleto ? records.boleto : records.transfer;
    const reference = textAt(line.text, layout.reference);
    const outcome = decide(reference, '00');
    if (!outcome) return [];

    const amount = outcome.amount ?? numberAt(line.text, layout.amount);
    const answer = amendRecord(layout, line.text, {
      amount,
      movement: outcome.reversal ? '300' : undefined,
      occurrences: outcome.codes,
      bankNumber: reference.replace(/\D/g, '').slice(-15).padStart(15, '0'),
      effectiveDate: outcome.day ?? dayAt(line.text, layout.date),
      effectiveAmount: outcome.paidAmount ?? amount,
    });
    const proof = writeRecord(layouts.authentication, {
      ...startOf(line.text),
      sequence: textAt(line.text, layout.sequence),
      authentication: Buffer.from(reference).toString('hex').toUpperCase(),
    });
    return [{ amount, lines: outcome.codes === '00' ? [answer, proof] : [answer] }];
  });
  const lines = answers.flatMap((answer) => answer.lines);
  const totals = { lines: lines.length + 2, total: sum(answers.map(({ amount }) => amount)) };
  return [header.text, ...lines, writeRecord(records.batchTrailer, { ...startOf(header.text), ...totals })];
}

function answerCollection({ header, details }: Batch, decide: Decide): string[] {
  const { batchHeader, title, payer, answer, settlement, batchTrailer } = layouts.collectionRecords;
  const lines = details.flatMap((line, at) => {
    if (segmentOf(line) !== 'P') return [];
    const reference = textAt(line.text, title.reference);
    const outcome = decide(reference, textAt(line.text, title.movement) === '02' ? '09' : '06');
    if (!outcome) return [];

    const echoed = ['agency', 'account', 'accountDigit', 'wallet', 'ourNumber', 'ourNumberDigit'] as const;
    const { codes, fee = 0, amount = numberAt(line.text, title.amount), paidAmount = amount } = outcome;
    const day = outcome.day ?? dayAt(header.text, batchHeader.madeOn);
    const credit = { paid: paidAmount - fee, net: paidAmount - fee, interest: Math.max(0, paidAmount - amount) };
    const values = {
      ...startOf(line.text),
      ...Object.fromEntries(echoed.map((name) => [name, textAt(line.text, title[name])])),
      ...{ reference, amount, fee, movement: codes.slice(0, 2), reasons: codes.slice(2).padEnd(8, '0') },
      dueDate: dayAt(line.text, title.dueDate),
      payerName: textAt(details[at + 1]?.text ?? '', payer.payerName),
      occurredOn: day,
      ...(codes === '06' && { ...credit, creditedOn: day }),
    };
    return [
      writeRecord(answer, { ...values, sequence: at + 1 }),
      writeRecord(settlement, { ...values, sequence: at + 2 }),
    ];
  });
  return [
    amendRecord(batchHeader, header.text, { operation: 'T' }),
    ...lines,
    writeRecord(batchTrailer, { ...startOf(header.text), lines: lines.length + 2 }),
  ];
}

/** Makes up the return that a bank would give for one of our remittances. For the demo and for tests. */
export function playBank(remittance: Uint8Array, outcomes: Outcomes = {}): Buffer {
  const sent = splitLines(Buffer.from(remittance).toString('latin1'));
  const decide = decider(outcomes);
  const batches = findBatches(sent, []).map((batch) =>
    textAt(batch.header.text, layouts.paymentBatchHeader.operation) === 'R'
      ? answerCollection(batch, decide)
      : answerPayments(batch, decide),
  );
  const lines = batches.flat();
  return encodeFile([
    amendRecord(layouts.fileHeader, sent[0]?.text ?? '', { direction: layouts.directions.return }),
    ...lines,
    amendRecord(layouts.fileTrailer, sent.at(-1)?.text ?? '', { batches: batches.length, lines: lines.length + 2 }),
  ]);
}

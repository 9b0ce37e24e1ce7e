import { itau } from '../../rules/banking/bank-account.ts';
import { ourNumberDigit } from '../../rules/banking/boleto.ts';
import { encodeFile, type Values, writeRecord } from './codec.ts';
import { headingOf, taxIdKind, trailerBatch } from './headings.ts';
import { collectionRecords as records } from './layouts.ts';
import { type AccountHolder, type CollectionOrder, collectionInstructions } from './orders.ts';

function valuesOf(holder: AccountHolder, { payer, instruction, ...title }: CollectionOrder): Values {
  const { district, city, state, zip } = payer;
  return {
    ...{ ...title, district, city, state, zip },
    movement: collectionInstructions[instruction],
    ourNumberDigit: ourNumberDigit({ ...holder, ...title }),
    payerKind: taxIdKind(payer.taxId),
    payerTaxId: payer.taxId,
    payerName: payer.name,
    street: [payer.street, payer.streetNumber, payer.complement].filter(Boolean).join(' '),
  };
}

/** Asks Itaú to register boletos, write them off or move their due date: without interest, fine or protest. */
export function writeCollectionRemittance(holder: AccountHolder, at: Date, orders: readonly CollectionOrder[]): Buffer {
  if (holder.bank !== itau) throw new RangeError('Only Itaú collection files can be written');
  if (orders.length === 0) throw new RangeError('A file needs an order');
  const heading = headingOf(holder, at);
  const batch = { ...heading, batch: 1 };
  const details = orders.flatMap((order, before) => {
    const values = { ...batch, ...valuesOf(holder, order) };
    return [
      writeRecord(records.title, { ...values, sequence: 2 * before + 1 }),
      writeRecord(records.payer, { ...values, sequence: 2 * before + 2 }),
    ];
  });
  return encodeFile([
    writeRecord(records.fileHeader, heading),
    writeRecord(records.batchHeader, batch),
    ...details,
    writeRecord(records.batchTrailer, { ...batch, lines: details.length + 2 }),
    writeRecord(records.fileTrailer, { ...heading, batch: trailerBatch, batches: 1, lines: details.length + 4 }),
  ]);
}

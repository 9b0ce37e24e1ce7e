import { groupBy } from '../../rules/group-by.ts';
import { sum } from '../../rules/money.ts';
import { encodeFile, type Layout, type Values, writeRecord } from './codec.ts';
import { headingOf, taxIdKind, trailerBatch } from './headings.ts';
import { paymentRecords } from './layouts.ts';
import { type OrderPurpose, type Payer, type PaymentLayout, type PaymentOrder, splitIntoFiles } from './orders.ts';

/** What differs between layouts besides positions. Itaú gives a payment's further lines the number of its first. */
const dialects = {
  'itau-sispag': { salaryCard: '60', tedClearing: '000', transfers: '040', boletos: '030', numbersEveryLine: false },
  febraban: { salaryCard: '04', tedClearing: '018', transfers: '045', boletos: '040', numbersEveryLine: true },
};

/** What the worker's statement calls each kind of pay, at Itaú. */
const statementTexts: Partial<Record<OrderPurpose, string>> = {
  salary: 'HP01',
  vacation: 'HP02',
  thirteenth: 'HP03',
  bonus: 'HP04',
  advance: 'HP06',
  termination: 'HP07',
};
const keyTypes = { phone: '01', email: '02', cpf: '03', cnpj: '03', random: '04' };

/** A batch numbers its lines in five digits, and a payment takes up to two. */
const ordersInBatch = 49_999;

function formOf(payer: Payer, layout: PaymentLayout, order: PaymentOrder): string {
  if (order.method === 'pix') return '45';
  if (order.method === 'boleto') return order.barcode.startsWith(payer.bank) ? '30' : '31';
  if (order.method === 'ted') return order.payee.taxId === payer.holderTaxId ? '43' : '41';
  if (order.method === 'salary-card') return dialects[layout].salaryCard;
  return order.savings ? '05' : '01';
}

function typeOf(payer: Payer, { method, purpose }: PaymentOrder): string {
  if (purpose === 'supplier' || method === 'boleto') return '20';
  if (purpose === 'other') return '98';
  if (method === 'ted' || method === 'pix') return payer.transferType;
  return purpose === 'benefit' ? '90' : '30';
}

function tedPurposeOf({ purpose }: PaymentOrder): string {
  if (purpose === 'supplier') return '00005';
  return purpose in statementTexts ? '00004' : '00010';
}

function boletoAmounts(barcode: string, amount: number): Values {
  const faceValue = Number(barcode.slice(9, 19)) || amount;
  return { faceValue, discount: Math.max(0, faceValue - amount), interest: Math.max(0, amount - faceValue) };
}

/** The records of one payment, and what goes in them. */
function segmentsOf(layout: PaymentLayout, order: PaymentOrder): [Layout[], Values] {
  const records = paymentRecords[layout];
  if (order.method === 'pix') {
    const values = { clearing: '009', pixKind: '04', keyType: keyTypes[order.keyType], key: order.key };
    return [[records.pix, records.pixKey], values];
  }
  if (order.method === 'boleto') {
    const { barcode, dueDate, amount } = order;
    return [[records.boleto, records.boletoParties], { barcode, dueDate, ...boletoAmounts(barcode, amount) }];
  }
  const { bank, agency, agencyDigit, account, accountDigit } = order.account;
  return [
    records.payee ? [records.transfer, records.payee] : [records.transfer],
    {
      ...{ payeeBank: bank, payeeAgency: agency, payeeAgencyDigit: agencyDigit },
      ...{ payeeAccount: account, payeeAccountDigit: accountDigit },
      ...(order.method === 'ted' && { clearing: dialects[layout].tedClearing, tedPurpose: tedPurposeOf(order) }),
    },
  ];
}

function writeBatch(payer: Payer, layout: PaymentLayout, heading: Values, orders: PaymentOrder[]): string[] {
  const [first] = orders;
  if (!first) return [];
  const [records, dialect] = [paymentRecords[layout], dialects[layout]];
  const [paymentType, form] = [typeOf(payer, first), formOf(payer, layout, first)];
  const namesPay = paymentType === '30' && (form === '01' || form === '60');
  const { street, complement, city, state, zip } = payer;
  const lines = [
    writeRecord(records.batchHeader, {
      ...{ ...heading, paymentType, form, street, complement, city, state, zip },
      batchVersion: first.method === 'boleto' ? dialect.boletos : dialect.transfers,
      statementTexts: namesPay ? '1707' : null,
      streetNumber: /\d{1,5}/.exec(payer.streetNumber?.replaceAll('.', '') ?? '')?.[0],
    }),
  ];
  for (const [at, order] of orders.entries()) {
    const { reference, date, amount, payee } = order;
    const [segments, particulars] = segmentsOf(layout, order);
    const values = {
      ...{ ...heading, ...particulars, reference, date, amount },
      ...{ payeeName: payee.name, payeeTaxId: payee.taxId, payeeKind: taxIdKind(payee.taxId) },
      statementText: namesPay ? statementTexts[order.purpose] : null,
    };
    for (const segment of segments)
      lines.push(writeRecord(segment, { ...values, sequence: dialect.numbersEveryLine ? lines.length : at + 1 }));
  }
  const total = sum(orders.map(({ amount }) => amount));
  return [...lines, writeRecord(records.batchTrailer, { ...heading, lines: lines.length + 1, total })];
}

function requireSound(payer: Payer, layout: PaymentLayout, orders: readonly PaymentOrder[]): void {
  if (splitIntoFiles(layout, orders).length !== 1) throw new RangeError('These orders do not make one file');
  const seen = new Set<string>();
  for (const order of orders) {
    const { reference, amount } = order;
    if (!reference || seen.has(reference)) throw new RangeError(`The reference "${reference}" is empty or repeated`);
    seen.add(reference);
    if (!(amount > 0)) throw new RangeError(`${reference} pays nothing`);
    if (order.method === 'pix' || order.method === 'boleto') continue;
    if ((order.method === 'ted') === (order.account.bank === payer.bank))
      throw new RangeError(`${reference} cannot reach bank ${order.account.bank} by ${order.method}`);
  }
}

/** One file, with a batch for each type and form. It throws rather than write an order that a bank could misread. */
export function writePaymentRemittance(
  payer: Payer,
  layout: PaymentLayout,
  sequence: number,
  at: Date,
  orders: readonly PaymentOrder[],
): Buffer {
  requireSound(payer, layout, orders);
  const records = paymentRecords[layout];
  const heading = { ...headingOf(payer, at), agreement: payer.agreement };
  const batches = groupBy(orders, (order) => typeOf(payer, order) + formOf(payer, layout, order)).flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / ordersInBatch) }, (_, part) =>
      alike.slice(part * ordersInBatch, (part + 1) * ordersInBatch),
    ),
  );
  const lines = batches.flatMap((batch, before) => writeBatch(payer, layout, { ...heading, batch: before + 1 }, batch));
  const totals = { batch: trailerBatch, batches: batches.length, lines: lines.length + 2 };
  return encodeFile([
    writeRecord(records.fileHeader, { ...heading, layoutVersion: payer.layoutVersion, fileSequence: sequence }),
    ...lines,
    writeRecord(records.fileTrailer, { ...heading, ...totals }),
  ]);
}

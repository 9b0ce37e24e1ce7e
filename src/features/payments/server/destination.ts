import { type Destination as BankDestination, transferMethod } from '../../../formats/cnab/orders.ts';
import { accountFaults, formatAccount, formatAgency, readBankAccount } from '../../../rules/banking/bank-account.ts';
import { readBoleto } from '../../../rules/banking/boleto.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { parsePixKey } from '../../../rules/banking/pix.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { refuse } from '../locales/server.ts';
import type { Destination, DestinationInput, Method } from '../schemas.ts';
import { sentenceOf } from './findings.ts';
import type { Payable } from './payable.ts';
import type { Finding, PaymentRow } from './tables.ts';

type Payer = { bank: string };

export const noDestination: Destination = {
  ...{ bankNumber: null, agency: null, account: null, accountType: null },
  ...{ pixKey: null, pixKeyType: null, barcode: null },
};

/** The one way that the money will go, written as banks write it where it can be read. */
export function chooseDestination(data: Partial<Destination>, prefersPix: boolean): Destination {
  const { bankNumber, agency, account, accountType, pixKey, pixKeyType } = { ...noDestination, ...data };
  if (pixKey && (prefersPix || !account))
    return { ...noDestination, pixKeyType, pixKey: (pixKeyType && parsePixKey(pixKey, pixKeyType)) ?? pixKey };
  const read = readBankAccount({ bank: bankNumber, agency, account });
  if ('fault' in read) return { ...noDestination, bankNumber, agency, account, accountType };
  return {
    ...noDestination,
    bankNumber: read.bank,
    agency: formatAgency(read),
    account: formatAccount(read),
    accountType,
  };
}

export const isSameDestination = (one: Destination, other: Destination): boolean =>
  (['bankNumber', 'agency', 'account', 'pixKey', 'pixKeyType', 'barcode'] as const).every(
    (key) => one[key] === other[key],
  );

/** The destination as a bank file takes it, or what is wrong with it. */
export function routeOf(destination: Destination, payer: Payer, day: string): BankDestination | Finding {
  const { bankNumber: bank, agency, account, accountType, pixKey, pixKeyType: keyType, barcode } = destination;
  if (barcode) {
    const boleto = readBoleto(barcode, day);
    return { method: 'boleto', barcode, dueDate: 'fault' in boleto ? null : boleto.dueDate };
  }
  if (pixKey)
    return keyType && parsePixKey(pixKey, keyType)
      ? { method: 'pix', keyType, key: pixKey }
      : { code: 'invalid-pix-key' };
  if (!bank && !agency && !account) return { code: 'no-bank-data' };
  const read = readBankAccount({ bank, agency, account });
  if ('fault' in read) return { code: 'invalid-account', values: { fault: accountFaults[read.fault] } };
  if (accountType !== 'salary-card')
    return { method: transferMethod(payer.bank, read.bank), account: read, savings: accountType === 'savings' };
  return read.bank === payer.bank ? { method: 'salary-card', account: read } : { code: 'method-unavailable' };
}

export function checkDestination(
  destination: Destination,
  payer: Payer,
  byBank = true,
): { method: Method | null; error?: Finding } {
  if (destination.barcode) return { method: 'boleto' };
  if (!byBank) return { method: null, error: { code: 'not-paid-by-bank' } };
  const route = routeOf(destination, payer, '');
  return 'code' in route ? { method: null, error: route } : { method: route.method };
}

export function typedDestination(row: PaymentRow, input: DestinationInput, payer: Payer): Payable['given'] {
  if (row.destination.barcode) throw refuse('BOLETO_HAS_NO_ACCOUNT');
  const destination = chooseDestination(input, input.type === 'pix');
  const { error } = checkDestination(destination, payer);
  if (error) throw refuse('DESTINATION_INVALID', { name: row.name, reason: sentenceOf(error) });
  return { destination, source: 'typed' };
}

export function boletoFindings({ barcode }: Destination, amount: number, paymentDate: string): Finding[] {
  const boleto = barcode && readBoleto(barcode, paymentDate);
  if (!boleto || 'fault' in boleto) return [];
  const findings: Finding[] = [];
  if (boleto.dueDate && nextBankDay(boleto.dueDate) < paymentDate)
    findings.push({ code: 'boleto-overdue', values: { day: formatDay(boleto.dueDate) } });
  if (boleto.amount && boleto.amount !== amount)
    findings.push({ code: 'boleto-amount', values: { amount: formatMoney(boleto.amount) } });
  return findings;
}

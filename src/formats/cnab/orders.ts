import { type BankAccount, itau } from '../../rules/banking/bank-account.ts';
import { groupBy } from '../../rules/group-by.ts';
import type { PixKeyType } from '../../rules/worker.ts';

export const paymentLayouts = ['itau-sispag', 'febraban'] as const;
export type PaymentLayout = (typeof paymentLayouts)[number];

export const layoutOfBank = (bank: string): PaymentLayout => (bank === itau ? 'itau-sispag' : 'febraban');
export const usualVersions: Record<PaymentLayout, string> = { 'itau-sispag': '080', febraban: '091' };

/** Suppliers, salaries, benefits, other. */
export const paymentTypes = ['20', '30', '90', '98'] as const;
export type PaymentType = (typeof paymentTypes)[number];

export interface Address {
  street: string;
  streetNumber: string | null;
  complement?: string | null;
  district?: string | null;
  city: string;
  state: string;
  zip: string;
}

/** A company's account, as its bank knows it. */
export interface AccountHolder extends BankAccount {
  holderName: string;
  holderTaxId: string;
}

export interface Payer extends AccountHolder, Address {
  /** Convênio. Itaú has none. */
  agreement: string | null;
  layoutVersion: string;
  /** The type under which pay and benefits leave by TED or Pix. Itaú refuses 30 for those, unless it was negotiated. */
  transferType: PaymentType;
}

export const orderMethods = ['account', 'salary-card', 'ted', 'pix', 'boleto'] as const;
export type OrderMethod = (typeof orderMethods)[number];

export const orderPurposes = [
  'salary',
  'vacation',
  'thirteenth',
  'bonus',
  'advance',
  'termination',
  'benefit',
  'supplier',
  'other',
] as const;
export type OrderPurpose = (typeof orderPurposes)[number];

/** `account` and `salary-card` are at the payer's own bank. */
export type Destination =
  | { method: 'account' | 'salary-card' | 'ted'; account: BankAccount; savings?: boolean }
  | { method: 'pix'; keyType: PixKeyType; key: string }
  | { method: 'boleto'; barcode: string; dueDate: string | null };

export type PaymentOrder = Destination & {
  /** Up to 20 upper-case letters and digits. The bank's answers carry it, so it is never used twice. */
  reference: string;
  amount: number;
  date: string;
  purpose: OrderPurpose;
  payee: { name: string; taxId: string };
};

export const transferMethod = (payerBank: string, payeeBank: string): 'account' | 'ted' =>
  payerBank === payeeBank ? 'account' : 'ted';

/** The orders of each file that they need: Itaú takes Pix only in a file of its own. */
export function splitIntoFiles<Order extends { method: OrderMethod }>(
  layout: PaymentLayout,
  orders: readonly Order[],
): Order[][] {
  return groupBy(orders, ({ method }) => (layout === 'itau-sispag' && method === 'pix' ? 'pix' : 'others'));
}

export const collectionInstructions = { register: '01', 'write-off': '02', 'change-due-date': '06' } as const;

export interface CollectionOrder {
  instruction: keyof typeof collectionInstructions;
  /** Up to 25 upper-case letters and digits. */
  reference: string;
  wallet: string;
  /** Nosso número, without its digit. */
  ourNumber: string | number;
  /** Up to ten characters. */
  documentNumber: string;
  amount: number;
  issuedOn: string;
  dueDate: string;
  payer: Address & { name: string; taxId: string };
}

import type { AccountHolder, Address } from '../cnab/orders.ts';

export interface PrintedBoleto {
  /** The Itaú account that receives, and its holder's address. */
  beneficiary: AccountHolder & Address;
  payer: Address & { name: string; taxId: string };
  wallet: string;
  ourNumber: string | number;
  documentNumber: string;
  amount: number;
  issuedOn: string;
  dueDate: string;
  /** What it is for, on the payer's receipt. */
  description: string;
  /** Up to five lines. */
  instructions?: readonly string[];
  /** A BR Code, drawn beside the instructions. */
  pixCode?: string | null;
}

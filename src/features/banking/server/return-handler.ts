import type { BankService } from '../../../formats/cnab/states.ts';
import type { BankReturnRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { Text } from '../../../rules/language.ts';

/** A payment or a boleto that went to the bank. */
export interface Sent {
  reference: string;
  payingAccountId: string;
  amount: number;
}

export interface Judgement {
  /** `none` when it stands so already, or further on; `hold` when a person must look. */
  effect: 'change' | 'none' | 'hold';
  /** What the line does, or why it does nothing. */
  message: Text;
}

export interface Answered<Item extends Sent = Sent> {
  item: Item;
  line: BankReturnRecord;
}

/**
 * A handler only meets lines from the item's own account, for its own amount, and in a state other than `unknown`. A
 * boleto's `paidAmount` may be more or less than that amount.
 */
export interface ReturnHandler<Item extends Sent = Sent> {
  service: BankService;
  /** With `lock`, as when applying, it must lock what it finds, in one order, and read it under the lock. */
  find(context: ActorContext, references: string[], options: { lock: boolean }): Promise<Item[]>;
  judge(item: Item, line: BankReturnRecord): Judgement;
  /** The lines judged `change`, in the transaction of `find`. No reference comes twice in one call. */
  apply(context: ActorContext, answered: Answered<Item>[], source: { importId: string }): Promise<void>;
}

export const returnHandlers = new Slot<ReturnHandler>();

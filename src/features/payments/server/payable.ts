import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { DomainEvent, Slot } from '../../../platform/server/feature.ts';
import type { Text } from '../../../rules/language.ts';
import type { Destination, DestinationSource } from '../schemas.ts';
import type { PaymentRow } from './tables.ts';

/** A debt, as it stands now. */
export interface Payable {
  kind: string;
  /** The same for as long as it is the same debt, in any version and however it comes in. Start it with the kind. */
  obligation: string;
  title: Text;
  period: string;
  /** All of it, whatever has been paid. */
  due: number;
  name: string;
  taxId: string;
  sourceId?: string | null;
  contractId?: string | null;
  personId?: string | null;
  variant?: string | null;
  sequence?: number | null;
  /** Without it, the money goes where the contract says. */
  given?: { destination: Destination; source: Exclude<DestinationSource, 'record'> } | undefined;
  replaces?: PaymentRow | undefined;
}

/** One sort of thing that batches pay. */
export interface PayableKind {
  /** Stored with each payment, so it never changes. */
  id: string;
  /** It is paid in one go: no difference is ever offered. */
  indivisible?: boolean;
  /** What these payments' debts are now, leaving out those that no longer stand. Without it they never change. */
  current?(context: ActorContext, payments: readonly PaymentRow[]): Promise<Payable[]>;
}

export const payableKinds = new Slot<PayableKind>();

/** These payments were paid, denied, returned, reversed or cancelled: each has its new `state`. One may come again. */
export const paymentsSettled = new DomainEvent<readonly PaymentRow[], Context>();

import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Text } from '../../../rules/language.ts';

export interface Debt {
  id: string;
  companyId: string;
  description: Text;
  amount: number;
  day: string;
}

/** Something that companies owe. The ledger pays each id once, so a debt's amount must not change. */
export interface DebtSource {
  kind: string;
  /** Those still unpaid. The caller has checked the scope. */
  open(context: Context, companyIds: string[]): Promise<Debt[]>;
  /** In the transaction that took the money from the balance. */
  settle(context: Context, ids: string[]): Promise<void>;
}
export const debts = new Slot<DebtSource>();

export interface TransferEnd {
  id: string;
  companyId: string;
  /** Kept with the transfer, and shown on both statements. */
  name: string;
  /** What it holds now. */
  amount: number;
}

export interface TransferLeg {
  transferId: string;
  endId: string;
  amount: number;
}

/** Something besides a balance that a transfer may start or end at, such as a card. */
export interface TransferPlace {
  kind: string;
  /** Needed on top of the one to transfer. */
  permission: Permission;
  /** The first few in the actor's scope that match. */
  search(context: ActorContext, search: string | undefined): Promise<TransferEnd[]>;
  /** Finds one in the actor's scope or throws 404, locks it, and refuses if it cannot give or take this amount. */
  open(
    context: ActorContext,
    id: string,
    move: { side: 'from' | 'to'; amount: number },
  ): Promise<TransferEnd & { accountId: string }>;
  /** Where money that was on its way to this end goes now. Locks it, checks no scope, and never refuses. */
  destination(context: Context, id: string): Promise<{ id: string; accountId: string }>;
  /**
   * For a place whose ledger balance may be more than is really there. What leaves it is held in transit, and this asks
   * whoever knows; their answer goes to `settleTransfer`.
   */
  recover?(context: ActorContext, leg: TransferLeg): Promise<void>;
  /** In the transaction that credited the end. */
  credited?(context: Context, leg: TransferLeg): Promise<void>;
}
export const transferPlaces = new Slot<TransferPlace>();

export const placeOf = (context: Context, kind: string): TransferPlace =>
  found(transferPlaces.in(context.services).find((place) => place.kind === kind));

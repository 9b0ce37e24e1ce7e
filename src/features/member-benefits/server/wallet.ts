import type { Context } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Text } from '../../../rules/language.ts';
import type { Member } from '../../association/server/index.ts';
import { accountsOf, type LedgerAccount, moving, openAccounts, post } from '../../ledger/server/index.ts';

export const walletKind = 'cashback';
/** The association's side of every posting. */
export const sourceKind = 'cashback-source';

interface Movement {
  kind: 'cashback-earning' | 'cashback-redemption';
  recordId: string;
  /** Negative for what leaves the member. */
  amount: number;
  description: Text;
}

/** It is the person's and not the membership's, so it outlasts leaving and joining again. */
export async function walletOf(association: Context, personId: string): Promise<LedgerAccount | undefined> {
  return (await accountsOf(association, walletKind, [personId])).get(personId);
}

/** Returns the ledger's transaction. The ledger refuses what would leave the member's balance negative. */
export async function moveCashback(
  association: Context,
  member: Member,
  { kind, recordId, amount, description }: Movement,
): Promise<string> {
  const [source, wallet] = await openAccounts(association, [
    { kind: sourceKind, ownerId: association.customerId, companyId: null, name: 'Cashback', guarded: false },
    { kind: walletKind, ownerId: member.personId, companyId: null, name: member.name, guarded: true },
  ]);
  const entries = moving(amount, found(source).id, found(wallet).id);
  return (await post(association, { key: `${kind}:${recordId}`, kind, description, entries })).id;
}

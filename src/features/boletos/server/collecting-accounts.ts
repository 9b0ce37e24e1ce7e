import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type PayingAccount, readPayingAccount } from '../../banking/server/index.ts';
import { type BoletoMethod, boletoMethods } from '../schemas.ts';
import { atOperator, type BoletoKind, boletoKinds } from './boleto.ts';
import { collectingAccounts } from './tables.ts';

export function methodsOf({
  active,
  wallet,
  pixKey,
}: Pick<PayingAccount, 'active' | 'wallet' | 'pixKey'>): BoletoMethod[] {
  return boletoMethods.filter((method) => active && (method === 'pix' ? pixKey : wallet));
}

export async function collectingAccountId(operator: Context, kind: string): Promise<string | undefined> {
  const findOwn = boletoKinds.in(operator.services).find(({ id }) => id === kind)?.accountId;
  if (findOwn) return findOwn(operator);
  const [named] = await operator.db
    .select()
    .from(collectingAccounts)
    .where(ofCustomer(operator, collectingAccounts, eq(collectingAccounts.kind, kind)));
  return named?.payingAccountId;
}

/** How this kind can be paid today: in no way, until the administrator names an account. */
export function collectionMethods(context: Context, kind: BoletoKind): Promise<BoletoMethod[]> {
  return atOperator(context, async (operator) => {
    const id = await collectingAccountId(operator, kind.id);
    return id ? methodsOf(await readPayingAccount(operator, id)) : [];
  });
}

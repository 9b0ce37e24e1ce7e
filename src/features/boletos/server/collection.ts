import { desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';
import { findPayingAccount } from '../../banking/server/index.ts';
import { payingAccounts, remittances } from '../../banking/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { boletoPermissions, collectingAccountInput, collectionShape } from '../schemas.ts';
import { type BoletoKind, boletoKinds, isAdministered } from './boleto.ts';
import { methodsOf } from './collecting-accounts.ts';
import { inState } from './find.ts';
import { generateWaiting } from './generate.ts';
import { boletos, collectingAccounts } from './tables.ts';

const kindsToName = ({ services }: ActorContext): BoletoKind[] =>
  boletoKinds.in(services).filter(({ accountId }) => !accountId);

/** Boletos already generated stay with the account that they were issued from. */
export async function nameCollectingAccount(
  context: ActorContext,
  kindId: string,
  payingAccountId: string,
): Promise<void> {
  const { id: kind, name } = found(kindsToName(context).find(({ id }) => id === kindId));
  const account = await findPayingAccount(context, payingAccountId);
  if (methodsOf(account).length === 0) throw refuse('ACCOUNT_CANNOT_COLLECT');
  await context.db
    .insert(collectingAccounts)
    .values({ customerId: context.customerId, kind, payingAccountId })
    .onConflictDoUpdate({ target: [collectingAccounts.customerId, collectingAccounts.kind], set: { payingAccountId } });
  await generateWaiting(context, kind);
  const after = { kind: name[context.language], account: formatBankAccount(account) };
  await audit(context, { action: 'boleto.account-named', after });
}

export const nameAccountRoute = route({
  method: 'PUT',
  path: '/collection/accounts/:kind',
  summary: "Name the operator's paying account that collects one kind of charge",
  access: boletoPermissions.manage,
  params: z.object({ kind: textField(40) }),
  body: collectingAccountInput,
  handle: (context, { params, body }) => nameCollectingAccount(context, params.kind, body.payingAccountId),
});

const counting = (where: SQL | undefined): SQL<number> => sql<number>`(count(*) filter (where ${where}))::int`;

export const showCollectionRoute = route({
  method: 'GET',
  path: '/collection',
  summary: 'Which accounts collect, what waits, and the latest remittances',
  access: boletoPermissions.view,
  response: collectionShape,
  async handle(context) {
    const { db, language } = context;
    const named = await db.select().from(collectingAccounts).where(ofCustomer(context, collectingAccounts));
    const accounts = await db
      .select()
      .from(payingAccounts)
      .where(ofCustomer(context, payingAccounts))
      .orderBy(payingAccounts.id);
    const [counts] = await db
      .select({
        awaitingGeneration: counting(inState('awaiting-generation')),
        toSend: counting(isNotNull(boletos.instruction)),
        open: counting(inState('open')),
        flagged: counting(inState('flagged')),
      })
      .from(boletos)
      .where(ofCustomer(context, boletos, isAdministered(context)));
    const { id, fileName, orders, createdAt } = remittances;
    const latest = await db
      .select({ id, fileName, orders, createdAt })
      .from(remittances)
      .where(ofCustomer(context, remittances, eq(remittances.service, 'collection'), eq(remittances.reserved, false)))
      .orderBy(desc(id))
      .limit(5);
    return {
      ...found(counts),
      kinds: kindsToName(context).map((kind) => ({
        ...{ id: kind.id, name: kind.name[language] },
        payingAccountId: named.find((row) => row.kind === kind.id)?.payingAccountId ?? null,
      })),
      accounts: accounts
        .map((account) => ({
          id: account.id,
          name: `${account.name} · ${formatBankAccount(account)}`,
          methods: methodsOf(account),
        }))
        .filter(({ methods }) => methods.length > 0),
      remittances: latest.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    };
  },
});

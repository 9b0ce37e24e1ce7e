import { eq, isNotNull, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { type ConfidentialRows, confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { findAssociation } from '../../association/server/index.ts';
import { payingAccounts } from '../../banking/server/tables.ts';
import type { BoletoKind } from '../../boletos/server/index.ts';
import { boletoReceipts, boletos } from '../../boletos/server/tables.ts';
import { words } from '../locales/server.ts';
import { loanCollections } from './tables.ts';

/** The first of the association's own accounts that can collect. */
async function associationAccountId(association: Context): Promise<string | undefined> {
  const entity = await findAssociation(association);
  if (!entity) return undefined;
  const { id, companyId, active, wallet, pixKey } = payingAccounts;
  const collecting = [eq(companyId, entity.companyId), eq(active, true), or(isNotNull(wallet), isNotNull(pixKey))];
  const [account] = await association.db
    .select({ id })
    .from(payingAccounts)
    .where(ofCustomer(association, payingAccounts, ...collecting))
    .orderBy(id)
    .limit(1);
  return account?.id;
}

export const loanBoletos: BoletoKind = {
  id: 'loan',
  name: words.boletoKind,
  accountId: associationAccountId,
  confidential: true,
};

function ofLoans(context: Context): SQL {
  const where = ofCustomer(context, loanCollections, isNotNull(loanCollections.boletoId));
  return sql`(select ${loanCollections.boletoId} from ${loanCollections} where ${where})`;
}

const guards: ConfidentialRows[] = [
  { table: boletos, readable: (context) => notInArray(boletos.id, ofLoans(context)) },
  { table: boletoReceipts, readable: (context) => notInArray(boletoReceipts.boletoId, ofLoans(context)) },
  {
    table: auditEntries,
    readable: (context) => sql`(${auditEntries.subjectId} in ${ofLoans(context)}) is not true`,
  },
];

/** The operator is an employer too: neither its trail nor its export tells who pays a loan by boleto. */
export const boletosKeptFromEmployers: Offer[] = guards.map((guard) => confidentialRows.offer(guard));

import { desc, eq, gte, type SQL, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { Destination } from '../schemas.ts';
import { chooseDestination, noDestination } from './destination.ts';

/** Where a contract's pay goes. */
export interface PayRecord {
  contractId: string;
  personId: string;
  name: string;
  cpf: string;
  destination: Destination;
  byBank: boolean;
  changedAt: Date | null;
  inScope: boolean;
}

/** Contracts in force come last, the newest at the end. */
export async function loadRecords(context: ActorContext, where: SQL | undefined): Promise<PayRecord[]> {
  const { bankNumber, agency, account, accountType, pixKey, pixKeyType, paymentMethod } = contracts;
  const rows = await context.db
    .select({
      ...{ contractId: contracts.id, personId: people.id, name: people.name, cpf: people.cpf },
      ...{ changedAt: contracts.bankDataChangedAt, paymentMethod },
      ...{ bankNumber, agency, account, accountType, pixKey, pixKeyType },
      inScope: sql<boolean>`${contractsInScope(context.actor)}`,
    })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .where(ofCustomer(context, contracts, where))
    .orderBy(contracts.terminationDate, contracts.id);
  return rows.map(({ contractId, personId, name, cpf, changedAt, inScope, paymentMethod: method, ...data }) => {
    const byBank = method !== 'cash' && method !== 'cheque';
    const destination = byBank ? chooseDestination(data, method === 'pix') : noDestination;
    return { contractId, personId, name, cpf, changedAt, inScope, byBank, destination };
  });
}

export async function recordsOf(
  context: ActorContext,
  owners: readonly { contractId?: string | null }[],
): Promise<Map<string, PayRecord>> {
  const ids = owners.flatMap(({ contractId }) => contractId ?? []);
  const records = ids.length === 0 ? [] : await loadRecords(context, anyOf(contracts.id, ids));
  return new Map(records.map((record) => [record.contractId, record]));
}

/** By contract. A change is audited in its own transaction, and so at the very instant that the contract keeps. */
export async function whoChanged(
  context: Context,
  changed: readonly PayRecord[],
  since: Date,
): Promise<Map<string, string>> {
  if (changed.length === 0) return new Map();
  const { personId, at, actorName } = auditEntries;
  const owners = changed.map((record) => record.personId);
  const entries = await context.db
    .select({ personId, at, actorName })
    .from(auditEntries)
    .where(
      ofCustomer(
        context,
        auditEntries,
        anyOf(personId, owners),
        gte(at, since),
        sql`${auditEntries.after} is not null`,
      ),
    )
    .orderBy(desc(auditEntries.id));
  const names = new Map(entries.map((entry) => [`${entry.personId} ${Number(entry.at)}`, entry.actorName]));
  return new Map(
    changed.flatMap((record): [string, string][] => {
      const name = names.get(`${record.personId} ${Number(record.changedAt)}`);
      return name ? [[record.contractId, name]] : [];
    }),
  );
}

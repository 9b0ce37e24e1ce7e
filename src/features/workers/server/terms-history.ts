import { and, eq, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { centavos } from '../../../rules/money.ts';
import { unitKinds } from '../../companies/schemas.ts';
import { ensureUnits } from '../../companies/server/index.ts';
import { companyUnits } from '../../companies/server/tables.ts';
import type { DatedTerms } from './revise-terms.ts';
import { contractTerms } from './tables.ts';

const branches = alias(companyUnits, 'branches');
const takers = alias(companyUnits, 'takers');
const allocations = alias(companyUnits, 'allocations');

/** Each contract's terms, oldest first, by contract id. */
export async function loadTerms(context: Context, contractIds: readonly string[]): Promise<Map<string, DatedTerms[]>> {
  const { contractId, validFrom, position, cbo, workload, level, salary } = contractTerms;
  const joined = (
    unit: typeof branches | typeof takers | typeof allocations,
    key: 'branchId' | 'takerId' | 'allocationId',
  ): SQL | undefined => and(eq(unit.customerId, contractTerms.customerId), eq(unit.id, contractTerms[key]));
  const units = { branch: branches.name, taker: takers.name, allocation: allocations.name };
  const rows = await context.db
    .select({ contractId, validFrom, position, cbo, workload, level, salary, ...units })
    .from(contractTerms)
    .leftJoin(branches, joined(branches, 'branchId'))
    .leftJoin(takers, joined(takers, 'takerId'))
    .leftJoin(allocations, joined(allocations, 'allocationId'))
    .where(ofCustomer(context, contractTerms, anyOf(contractId, contractIds)))
    .orderBy(validFrom);
  const histories = new Map<string, DatedTerms[]>();
  for (const { contractId: id, ...terms } of rows) histories.set(id, [...(histories.get(id) ?? []), terms]);
  return histories;
}

export interface TermsHistory {
  contractId: string;
  companyId: string;
  terms: DatedTerms[];
}

export async function replaceTerms(context: Context, histories: readonly TermsHistory[]): Promise<void> {
  if (histories.length === 0) return;
  const rows = histories.flatMap(({ terms, ...contract }) => terms.map((row) => ({ ...row, ...contract })));
  const idOfUnit = await ensureUnits(
    context,
    rows.flatMap((row) =>
      unitKinds.flatMap((kind) => (row[kind] ? [{ companyId: row.companyId, kind, name: row[kind] }] : [])),
    ),
  );
  const contractIds = histories.map(({ contractId }) => contractId);
  await context.db
    .delete(contractTerms)
    .where(ofCustomer(context, contractTerms, anyOf(contractTerms.contractId, contractIds)));
  await insertMany(
    context,
    contractTerms,
    rows.map(({ companyId, branch, taker, allocation, salary, ...terms }) => ({
      ...terms,
      id: newId(),
      salary: salary === null ? null : centavos(salary),
      branchId: branch && idOfUnit({ companyId, kind: 'branch', name: branch }),
      takerId: taker && idOfUnit({ companyId, kind: 'taker', name: taker }),
      allocationId: allocation && idOfUnit({ companyId, kind: 'allocation', name: allocation }),
    })),
  );
}

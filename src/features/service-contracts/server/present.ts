import { and, eq, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Terms, termsOn } from '../../../rules/billing/terms.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import {
  type ContractSummary,
  type ShownAddendum,
  type ShownAdjustment,
  type ShownContract,
  type ShownTerms,
  serviceContractPermissions,
} from '../schemas.ts';
import { previewAdjustment } from './calculate.ts';
import { moduleNamer, type NameModules } from './catalogue.ts';
import { type Addendum, type Adjustment, type ContractRow, type ServiceContract, withHistory } from './contracts.ts';
import { amendableFrom, comingAdjustment, latestOf, stateOf, stateOfAddendum } from './dates.ts';
import { firstOpenDay } from './invoiced.ts';
import { serviceContracts } from './tables.ts';

export interface Placed<Contract = ContractRow> {
  contract: Contract;
  account: { id: string; name: string; managedCustomerId: string };
}

const { id, name, managedCustomerId } = customerAccounts;
export const placed = { contract: serviceContracts, account: { id, name, managedCustomerId } };
export const itsAccount = and(
  eq(customerAccounts.customerId, serviceContracts.customerId),
  eq(customerAccounts.id, serviceContracts.accountId),
);

export const selectWithAccounts = (context: Context, where: SQL | undefined): Promise<Placed[]> =>
  context.db
    .select(placed)
    .from(serviceContracts)
    .innerJoin(customerAccounts, itsAccount)
    .where(ofCustomer(context, serviceContracts, where));

export async function withHistories(context: Context, rows: Placed[]): Promise<Placed<ServiceContract>[]> {
  const contracts = await withHistory(
    context,
    rows.map(({ contract }) => contract),
  );
  return rows.map(({ account }, at) => ({ account, contract: found(contracts[at]) }));
}

export interface Viewing {
  context: ActorContext;
  today: string;
  nameModules: NameModules;
}

export const viewingOf = async (context: ActorContext): Promise<Viewing> => ({
  context,
  today: dayOf(context.now),
  nameModules: await moduleNamer(context),
});

function presentTerms({ nameModules }: Viewing, { planId, planName, moduleIds, ...prices }: Terms): ShownTerms {
  return { ...prices, plan: { id: planId, name: planName }, modules: nameModules(moduleIds) };
}

export function presentSummary(viewing: Viewing, { contract, account }: Placed<ServiceContract>): ContractSummary {
  const { today } = viewing;
  const nextAdjustmentOn = comingAdjustment(contract);
  const state = stateOf(contract, today);
  const terms = termsOn(contract.timeline, latestOf(contract.startsOn, state === 'ended' ? contract.endsOn : today));
  const adjustmentDue = nextAdjustmentOn !== null && nextAdjustmentOn <= today;
  return { ...contract, account, state, nextAdjustmentOn, adjustmentDue, terms: presentTerms(viewing, terms) };
}

export function presentAddendum(viewing: Viewing, where: Placed, addendum: Addendum): ShownAddendum {
  const { planId, planName, moduleIds } = addendum;
  const state = stateOfAddendum(addendum, viewing.today);
  return {
    ...addendum,
    ...where,
    state,
    plan: planId !== null && planName !== null ? { id: planId, name: planName } : null,
    modules: moduleIds && viewing.nameModules(moduleIds),
    createdAt: addendum.createdAt.toISOString(),
    can: { cancel: state === 'scheduled' && may(viewing.context.actor, serviceContractPermissions.amend) },
  };
}

export function presentAdjustment(where: Placed, adjustment: Adjustment): ShownAdjustment {
  return { ...adjustment, ...where, appliedAt: adjustment.appliedAt.toISOString() };
}

export const hasHistory = ({ timeline, adjustments }: ServiceContract, openDay: string | null): boolean =>
  openDay !== null || timeline.changes.length + adjustments.length > 0;

export async function showContract(context: ActorContext, contractId: string): Promise<ShownContract> {
  const rows = await selectWithAccounts(context, eq(serviceContracts.id, contractId));
  const where = found((await withHistories(context, rows))[0]);
  const { contract } = where;
  const [viewing, openDay] = [await viewingOf(context), await firstOpenDay(context, contractId)];
  const from = amendableFrom(contract, openDay);
  const edit = may(context.actor, serviceContractPermissions.manage);
  const amends = may(context.actor, serviceContractPermissions.amend);
  return {
    ...contract,
    ...presentSummary(viewing, where),
    firstTerms: presentTerms(viewing, contract.timeline.first),
    nextAdjustment: comingAdjustment(contract) === null ? null : await previewAdjustment(context, contract),
    amendableFrom: from,
    addenda: contract.addenda.toReversed().map((addendum) => presentAddendum(viewing, where, addendum)),
    adjustments: contract.adjustments.toReversed().map((adjustment) => presentAdjustment(where, adjustment)),
    can: { edit, delete: edit && !hasHistory(contract, openDay), amend: amends && from <= (contract.endsOn ?? from) },
  };
}

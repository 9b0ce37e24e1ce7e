import { eq, lte, max, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { addDays, formatDay } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { findAccount, requireOpen } from '../../customer-accounts/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  type ContractInput,
  type ContractSettings,
  contractInput,
  contractSettingsInput,
  contractShape,
  serviceContractPermissions,
} from '../schemas.ts';
import { requireOfferedModules, termsOfPlan } from './catalogue.ts';
import { catchUp } from './catch-up.ts';
import { type ContractRow, endsFrom, lockServiceContract, type ServiceContract, selectContracts } from './contracts.ts';
import { earliestAdjustment, latestOf } from './dates.ts';
import { serviceContractCreated } from './events.ts';
import { firstOpenDay } from './invoiced.ts';
import { hasHistory, showContract } from './present.ts';
import { contractAddenda, serviceContracts } from './tables.ts';
import { forTrail } from './trail.ts';

const access = serviceContractPermissions.manage;
const turn = 'service-contracts';

async function requireNoOverlap(
  context: Context,
  { id, accountId, startsOn, endsOn }: Pick<ContractRow, 'id' | 'accountId' | 'startsOn' | 'endsOn'>,
): Promise<void> {
  const others = [eq(serviceContracts.accountId, accountId), ne(serviceContracts.id, id)];
  const startsBeforeEnd = endsOn === null ? undefined : lte(serviceContracts.startsOn, endsOn);
  const [other] = await selectContracts(context, ...others, endsFrom(startsOn), startsBeforeEnd);
  if (other) throw refuse('SERVICE_CONTRACT_OVERLAPS', { number: other.number });
}

function nextAdjustmentOf(
  contract: Pick<ServiceContract, 'startsOn' | 'adjustments' | 'nextAdjustmentOn'>,
  settings: ContractSettings,
): string | null {
  if (settings.priceIndex === null) return null;
  const earliest = earliestAdjustment(contract);
  const day = settings.nextAdjustmentOn ?? contract.nextAdjustmentOn ?? earliest;
  if (day < earliest) throw refuse('ADJUSTMENT_WITHIN_A_YEAR', { day: formatDay(earliest) });
  return day;
}

/** The contract copies its plan, so that a later change to the price list leaves it alone. */
export async function createServiceContract(context: ActorContext, input: ContractInput): Promise<string> {
  const { accountId, planId, moduleIds, pricing, customReportPrice, ...settings } = input;
  await takeTurn(context, turn);
  const account = requireOpen(await findAccount(context, accountId));
  const plan = await termsOfPlan(context, planId, account.planId);
  if (moduleIds) await requireOfferedModules(context, moduleIds, [...account.moduleIds, ...plan.moduleIds]);
  const terms = {
    ...plan,
    moduleIds: moduleIds ?? plan.moduleIds,
    pricing: pricing ?? plan.pricing,
    customReportPrice: centavos(customReportPrice ?? plan.customReportPrice),
  };

  const id = newId();
  await requireNoOverlap(context, { id, accountId, ...settings });
  const [last] = await context.db
    .select({ number: max(serviceContracts.number) })
    .from(serviceContracts)
    .where(ofCustomer(context, serviceContracts));
  const nextAdjustmentOn = nextAdjustmentOf({ ...settings, adjustments: [] }, settings);
  const facts = { ...settings, nextAdjustmentOn, number: (last?.number ?? 0) + 1 };
  await context.db
    .insert(serviceContracts)
    .values({ customerId: context.customerId, id, accountId, ...facts, ...terms, createdAt: context.now });

  const after = { ...facts, ...(await forTrail(context, terms)) };
  await audit(context, { action: 'service-contract.created', subjectId: id, after });
  await serviceContractCreated.emit(context, { contractId: id, accountId });
  await catchUp(context, id);
  return id;
}

/** An end may move anywhere that leaves every invoiced day, addendum and adjustment as it was. */
async function requireMovableEnd(context: Context, contract: ServiceContract, endsOn: string | null): Promise<void> {
  const openDay = await firstOpenDay(context, contract.id);
  const lastInvoiced = openDay && addDays(openDay, -1);
  if (contract.endsOn !== null && lastInvoiced !== null && contract.endsOn < lastInvoiced)
    throw refuse('SERVICE_CONTRACT_END_INVOICED', { day: formatDay(contract.endsOn) });
  const changedOn = contract.timeline.changes.map(({ effectiveOn }) => effectiveOn);
  const earliest = latestOf(contract.startsOn, lastInvoiced, ...changedOn);
  if (endsOn !== null && endsOn < earliest)
    throw refuse('SERVICE_CONTRACT_ENDS_TOO_SOON', { day: formatDay(earliest) });
  await requireNoOverlap(context, { ...contract, endsOn });
}

async function editContract(context: ActorContext, id: string, settings: ContractSettings): Promise<void> {
  await takeTurn(context, turn);
  const before = await lockServiceContract(context, id);
  requireOpen(await findAccount(context, before.accountId));
  if (settings.endsOn !== before.endsOn) await requireMovableEnd(context, before, settings.endsOn);
  const after = { ...settings, nextAdjustmentOn: nextAdjustmentOf(before, settings) };

  await context.db
    .update(serviceContracts)
    .set(after)
    .where(byId(context, serviceContracts, id));
  await audit(context, { action: 'service-contract.edited', subjectId: id, before, after });
  await catchUp(context, id);
}

export const createContractRoute = route({
  method: 'POST',
  path: '/service-contracts',
  summary: "Make a customer's contract; its modules are switched on from its first day",
  access,
  body: contractInput,
  response: contractShape,
  status: 201,
  handle: async (context, { body }) => showContract(context, await createServiceContract(context, body)),
});

export const editContractRoute = route({
  method: 'PUT',
  path: '/service-contracts/:id',
  summary: "Change a contract's end, due day or adjustment; plan, modules and prices change by addendum",
  access,
  params: idParams,
  body: contractSettingsInput,
  response: contractShape,
  async handle(context, { params, body }) {
    await editContract(context, params.id, body);
    return showContract(context, params.id);
  },
});

export const deleteContractRoute = route({
  method: 'DELETE',
  path: '/service-contracts/:id',
  summary: 'Delete a contract made by mistake, before any invoice, addendum or adjustment',
  access,
  params: idParams,
  async handle(context, { params: { id } }) {
    const contract = await lockServiceContract(context, id);
    if (hasHistory(contract, await firstOpenDay(context, id))) throw refuse('SERVICE_CONTRACT_HAS_HISTORY');

    await context.db
      .delete(contractAddenda)
      .where(ofCustomer(context, contractAddenda, eq(contractAddenda.serviceContractId, id)));
    await context.db.delete(serviceContracts).where(byId(context, serviceContracts, id));
    const { number, startsOn, timeline } = contract;
    const before = { number, startsOn, ...(await forTrail(context, timeline.first)) };
    await audit(context, { action: 'service-contract.deleted', subjectId: id, before });
  },
});

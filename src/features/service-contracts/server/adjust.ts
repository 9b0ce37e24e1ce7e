import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import {
  type AdjustmentInput,
  adjustmentInput,
  adjustmentPreviewShape,
  adjustmentShape,
  type ShownAdjustment,
  serviceContractPermissions,
  waiverInput,
} from '../schemas.ts';
import { type Calculation, calculateAdjustment, previewAdjustment, withoutDifference } from './calculate.ts';
import { catchUp } from './catch-up.ts';
import { findServiceContract, lockServiceContract, type ServiceContract } from './contracts.ts';
import { showContract } from './present.ts';
import { recordAdjustment, recordWaiver } from './record-adjustment.ts';

const access = serviceContractPermissions.adjust;

async function lockDue(context: Context, id: string, dueOn: string): Promise<[ServiceContract, Calculation]> {
  const contract = await lockServiceContract(context, id);
  const calculation = await calculateAdjustment(context, contract);
  if (calculation.dueOn !== dueOn || dueOn > dayOf(context.now))
    throw refuse('ADJUSTMENT_NOT_DUE', { day: formatDay(calculation.dueOn) });
  return [contract, calculation];
}

export async function applyAdjustment(context: Context, id: string, input: AdjustmentInput): Promise<string> {
  const { dueOn, factor, forgoDifference } = input;
  const [contract, calculation] = await lockDue(context, id, dueOn);
  if (factor && calculation.factor && factor !== calculation.factor) throw refuse('INDEX_VALUES_CHANGED');
  const chosen = forgoDifference ? withoutDifference(contract, calculation) : calculation;
  if (!chosen) throw refuse('NO_DIFFERENCE_TO_FORGO');
  const adjustmentId = await recordAdjustment(context, contract, chosen);
  await catchUp(context, id);
  return adjustmentId;
}

const show = async (context: ActorContext, id: string, adjustmentId: string): Promise<ShownAdjustment> =>
  found((await showContract(context, id)).adjustments.find((adjustment) => adjustment.id === adjustmentId));

export const previewAdjustmentRoute = route({
  method: 'GET',
  path: '/service-contracts/:id/adjustment-preview',
  summary: "A contract's next adjustment: its twelve months, those still missing, and the prices that it would give",
  access: serviceContractPermissions.view,
  params: idParams,
  response: adjustmentPreviewShape,
  handle: async (context, { params }) => previewAdjustment(context, await findServiceContract(context, params.id)),
});

export const applyAdjustmentRoute = route({
  method: 'POST',
  path: '/service-contracts/:id/adjustments',
  summary: 'Apply the adjustment that is due',
  access,
  params: idParams,
  body: adjustmentInput,
  response: adjustmentShape,
  status: 201,
  handle: async (context, { params: { id }, body }) => show(context, id, await applyAdjustment(context, id, body)),
});

export const waiveAdjustmentRoute = route({
  method: 'POST',
  path: '/service-contracts/:id/adjustment-waivers',
  summary: 'Let the adjustment that is due pass, with a reason; prices stay for another year',
  access,
  params: idParams,
  body: waiverInput,
  response: adjustmentShape,
  status: 201,
  async handle(context, { params: { id }, body }) {
    const waiverId = await recordWaiver(context, ...(await lockDue(context, id, body.dueOn)), body.reason);
    await catchUp(context, id);
    return show(context, id, waiverId);
  },
});

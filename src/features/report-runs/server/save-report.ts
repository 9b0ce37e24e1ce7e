import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { found } from '../../../platform/server/refusal.ts';
import { isPlatformRole } from '../../../platform/shared/roles.ts';
import { defaultLanguage } from '../../../rules/language.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { chargeExtra, priceOfExtra } from '../../invoices/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { newSavedReportInput, SavedReportInput } from '../schemas.ts';
import { findSavedReport, own } from './own.ts';
import { type Resolved, requireFit, resolve } from './resolve.ts';
import { planNextRun } from './schedule.ts';
import { type SavedReport, savedReports } from './tables.ts';
import { factsOf } from './trail.ts';

const mostSaved = 50;

/** Null where it costs nothing. The platform's own people never pay. */
export async function customReportPrice(context: ActorContext): Promise<number | null> {
  return isPlatformRole(found(context.actor.role)) ? null : priceOfExtra(context, 'custom-report');
}

/** The name's turn is also what keeps a repeated request from being charged twice. */
async function check(context: ActorContext, id: string, input: SavedReportInput): Promise<Resolved> {
  const resolved = await resolve(context, input);
  const { period } = resolved.definition;
  requireFit(resolved.plan, input.format);
  if (input.schedule && period && typeof period === 'object') throw refuse('SCHEDULE_NEEDS_MOVING_PERIOD');

  await takeTurn(context, `saved-reports ${context.actor.personId}`);
  const all = await context.db
    .select({ id: savedReports.id, name: savedReports.name })
    .from(savedReports)
    .where(own(context, savedReports));
  const others = all.filter((one) => one.id !== id);
  if (others.some(({ name }) => fold(name) === fold(input.name))) throw refuse('REPORT_NAME_TAKEN');
  if (others.length >= mostSaved) throw refuse('TOO_MANY_SAVED_REPORTS', { most: mostSaved });
  return resolved;
}

async function charge(
  context: ActorContext,
  id: string,
  { plan }: Resolved,
  accepted: number | null,
): Promise<number | null> {
  if ((await customReportPrice(context)) === null) return null;
  // The operator reads the description, so it is the dataset's title and never the name that was typed.
  const description = plan.dataset.title[defaultLanguage];
  const amount = await chargeExtra(context, { key: id, kind: 'custom-report', description });
  if (amount !== null && amount !== accepted) throw refuse('PRICE_NOT_ACCEPTED', { price: formatMoney(amount) });
  return amount;
}

function record(
  context: ActorContext,
  verb: 'created' | 'edited',
  saved: SavedReport,
  { plan }: Resolved,
): Promise<void> {
  const { id, format, schedule, amountCharged } = saved;
  const charged = verb === 'created' && amountCharged !== null ? { amountCharged } : {};
  const after = { ...factsOf(plan), format, frequency: schedule?.frequency ?? null, ...charged };
  return audit(context, { action: `saved-report.${verb}`, subjectId: id, companyId: plan.companyId, after });
}

export async function createSavedReport(
  context: ActorContext,
  input: z.output<typeof newSavedReportInput>,
): Promise<SavedReport> {
  const { db, customerId, actor, language, now } = context;
  const { name, format, schedule } = input;
  const id = newId();
  const resolved = await check(context, id, input);
  const amount = input.standardId ? null : await charge(context, id, resolved, input.acceptedPrice);
  const [saved] = await db
    .insert(savedReports)
    .values({
      ...{ customerId, id, personId: actor.personId, role: found(actor.role), name, format, schedule, language },
      definition: resolved.definition,
      amountCharged: amount === null ? null : centavos(amount),
      createdAt: now,
    })
    .returning();
  await record(context, 'created', found(saved), resolved);
  return planNextRun(context, found(saved));
}

export async function editSavedReport(
  context: ActorContext,
  id: string,
  input: SavedReportInput,
): Promise<SavedReport> {
  const before = await findSavedReport(context, id);
  const resolved = await check(context, id, input);
  const { definition } = resolved;
  if (definition.standardId !== before.definition.standardId || definition.datasetId !== before.definition.datasetId)
    throw refuse('REPORT_SOURCE_FIXED');

  const { name, format, schedule } = input;
  const [updated] = await context.db
    .update(savedReports)
    .set({ name, format, schedule, definition, language: context.language })
    .where(byId(context, savedReports, id))
    .returning();
  const saved = found(updated);
  await record(context, 'edited', saved, resolved);
  return isDeepStrictEqual(schedule, before.schedule) ? saved : planNextRun(context, saved);
}

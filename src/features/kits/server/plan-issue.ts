import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Recipient, requireUsableType, resolveRecipients } from '../../documents/server/index.ts';
import { requireAskable } from '../../hand-ins/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import type { Signers } from '../../signatures/schemas.ts';
import { requireSigners } from '../../signatures/server/index.ts';
import type { AskedValues } from '../../templates/schemas.ts';
import {
  loadTemplates,
  requireAskedValues,
  requireFieldAccess,
  type TemplateVersion,
} from '../../templates/server/index.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type issueInput, type KitCategory, type KitMode, kitPermissions } from '../schemas.ts';
import { findKit } from './find-kit.ts';
import type { Kit } from './tables.ts';

type IssueInput = z.output<typeof issueInput>;

export interface Order {
  kitId?: string | undefined;
  /** In place of a kit. */
  template?: IssueInput['template'];
  contractIds: readonly string[];
  askedValues?: AskedValues | undefined;
  /** By default, the kit's own. */
  signers?: Signers | null | undefined;
  papersDueOn?: string | null | undefined;
}

export interface Part {
  version: TemplateVersion;
  mode: KitMode;
}

export interface Plan {
  sourceId: string;
  title: string;
  category: KitCategory;
  parts: (Part & { typeId: string })[];
  /** By name. */
  recipients: Recipient[];
  askedValues: AskedValues;
  signers: Signers | null;
  paperTypeIds: string[];
}

export async function orderOf(context: ActorContext, { recipients, ...order }: IssueInput): Promise<Order> {
  return { ...order, contractIds: (await resolveRecipients(context, recipients)).map(({ contractId }) => contractId) };
}

export function reachedAmong(context: ActorContext, contractIds: readonly string[]): Promise<Recipient[]> {
  const { id: contractId, workerId, companyId } = contracts;
  return context.db
    .select({ contractId, workerId, companyId, name: people.name })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, workerId)))
    .where(and(contractsInScope(context.actor), anyOf(contractId, contractIds)))
    .orderBy(people.foldedName, contractId);
}

/** A template that goes alone is a kit of one. */
async function kitOf(
  context: ActorContext,
  { kitId, template }: Order,
): Promise<Omit<Kit, 'customerId' | 'foldedName'>> {
  if (kitId && !template) return findKit(context, kitId);
  if (kitId || !template) throw refuse('KIT_OR_TEMPLATE');
  const { id, name, companyId } = found((await loadTemplates(context, [template.templateId]))[0]);
  return { id, name, companyId, category: template.category, templates: [template], signers: null, paperTypeIds: [] };
}

/** Refuses whatever is wrong with the order as a whole. What is wrong with one worker's document only stops that one. */
export async function planIssue(context: ActorContext, order: Order): Promise<Plan> {
  requirePermission(context.actor, kitPermissions.issue);
  const kit = await kitOf(context, order);
  const templates = await loadTemplates(
    context,
    kit.templates.map(({ templateId }) => templateId),
  );
  const versions = templates.map(({ version }) => version);
  requireFieldAccess(context.actor, versions);
  for (const { name, archived, typeId } of templates) {
    if (archived) throw refuse('KIT_TEMPLATE_ARCHIVED', { name });
    await requireUsableType(context, typeId);
  }
  if (kit.paperTypeIds.length > 0) await requireAskable(context, kit.paperTypeIds);

  const typed = order.askedValues ?? {};
  requireAskedValues(versions, typed);
  const keys = versions.flatMap(({ asked }) => asked.map(({ key }) => key));
  const askedValues = Object.fromEntries(Object.entries(typed).filter(([key]) => keys.includes(key)));

  const signs = kit.templates.some(({ mode }) => mode === 'sign');
  const signers = signs ? (order.signers ?? kit.signers) : null;
  if (signs && !signers) throw refuse('KIT_SIGNERS_NEEDED');
  if (signers) await requireSigners(context, signers);

  const reached = await reachedAmong(context, order.contractIds);
  const recipients = found(reached.length === new Set(order.contractIds).size ? reached : null);
  const stranger = kit.companyId && recipients.find(({ companyId }) => companyId !== kit.companyId);
  if (stranger) throw refuse('KIT_OTHER_COMPANY', { title: kit.name, name: stranger.name });

  const parts = templates.map(({ version, typeId }, at) => ({ version, typeId, mode: found(kit.templates[at]).mode }));
  const { id: sourceId, name: title, category, paperTypeIds } = kit;
  return { sourceId, title, category, paperTypeIds, parts, recipients, askedValues, signers };
}

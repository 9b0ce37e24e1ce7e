import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { fold } from '../../../rules/names.ts';
import { findCompany } from '../../companies/server/index.ts';
import { typeFinder } from '../../documents/server/index.ts';
import { requireSigners } from '../../signatures/server/index.ts';
import { loadTemplates } from '../../templates/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type KitInput, kitInput, kitPermissions, kitShape } from '../schemas.ts';
import { findKit, looksAfter } from './find-kit.ts';
import { showKit } from './list-kits.ts';
import { type Kit, kits } from './tables.ts';

async function checked(context: ActorContext, input: KitInput): Promise<Omit<Kit, 'customerId' | 'id'>> {
  if (!looksAfter(context.actor, input)) throw refuse('KIT_FOR_EVERY_COMPANY');
  if (input.companyId) await findCompany(context, input.companyId);
  const ids = input.templates.map(({ templateId }) => templateId);
  for (const [at, { id, name, archived, companyId }] of (await loadTemplates(context, ids)).entries()) {
    if (ids.indexOf(id) < at) throw refuse('KIT_TEMPLATE_REPEATED', { name });
    if (archived) throw refuse('KIT_TEMPLATE_ARCHIVED', { name });
    if (companyId && companyId !== input.companyId) throw refuse('KIT_TEMPLATE_OF_OTHER_COMPANY', { name });
  }
  if (input.signers) await requireSigners(context, input.signers);
  const typeOf = await typeFinder(context);
  return {
    ...input,
    foldedName: fold(input.name),
    paperTypeIds: [...new Set(input.paperTypeIds)].map((id) => typeOf(id).id),
  };
}

async function findOwnKit(context: ActorContext, id: string): Promise<Kit> {
  const kit = await findKit(context, id);
  if (!looksAfter(context.actor, kit)) throw refuse('KIT_FOR_EVERY_COMPANY');
  return kit;
}

const inTrail = ({ name, templates }: KitInput): object => ({ name, templates: templates.length });

export async function createKit(context: ActorContext, input: KitInput): Promise<string> {
  const id = newId();
  await context.db.insert(kits).values({ customerId: context.customerId, id, ...(await checked(context, input)) });
  await audit(context, { action: 'kit.created', subjectId: id, companyId: input.companyId, after: inTrail(input) });
  return id;
}

export const createKitRoute = route({
  method: 'POST',
  path: '/kits',
  summary: 'Put a kit together',
  access: kitPermissions.manage,
  body: kitInput,
  response: kitShape,
  status: 201,
  handle: async (context, { body }) => showKit(context, await createKit(context, body)),
});

export const editKitRoute = route({
  method: 'PUT',
  path: '/kits/:id',
  summary: 'Change a kit. What was already issued stays as it is',
  access: kitPermissions.manage,
  params: idParams,
  body: kitInput,
  response: kitShape,
  async handle(context, { params: { id }, body }) {
    const before = inTrail(await findOwnKit(context, id));
    await context.db
      .update(kits)
      .set(await checked(context, body))
      .where(byId(context, kits, id));
    await audit(context, {
      action: 'kit.edited',
      subjectId: id,
      companyId: body.companyId,
      before,
      after: inTrail(body),
    });
    return showKit(context, id);
  },
});

export const deleteKitRoute = route({
  method: 'DELETE',
  path: '/kits/:id',
  summary: 'Delete a kit for good. Its templates and its issues stay',
  access: kitPermissions.manage,
  params: idParams,
  async handle(context, { params: { id } }) {
    const kit = await findOwnKit(context, id);
    await context.db.delete(kits).where(byId(context, kits, id));
    await audit(context, { action: 'kit.deleted', subjectId: id, companyId: kit.companyId, before: inTrail(kit) });
  },
});

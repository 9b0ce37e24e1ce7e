import { eq, isNotNull, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { documentTypeByKey } from '../../documents/server/index.ts';
import { type StarterKey, starterKeys, templateInput, templatePermissions } from '../schemas.ts';
import { type TemplateRow, templatesInScope } from './find-templates.ts';
import { homeCompany, savedShape, storeTemplate } from './save-template.ts';
import { starters } from './starters.ts';
import { templates } from './tables.ts';

const added = (context: ActorContext, key?: StarterKey): Promise<TemplateRow[]> =>
  context.db
    .select()
    .from(templates)
    .where(
      templatesInScope(
        context,
        isNull(templates.archivedAt),
        key ? eq(templates.starter, key) : isNotNull(templates.starter),
      ),
    );

/** Gives the template that was already made from it, unless that one is archived. */
export async function addStarter(context: ActorContext, key: StarterKey): Promise<TemplateRow> {
  const [present] = await added(context, key);
  if (present) return present;
  const { type, blocks, ...starter } = starters[key];
  const input = templateInput.parse({
    ...starter,
    content: { kind: 'written', body: { type: 'doc', content: blocks } },
    typeId: (await documentTypeByKey(context, type)).id,
    companyId: homeCompany(context.actor),
    needsLegalReview: true,
  });
  return storeTemplate(context, input, { starter: key });
}

export const listStartersRoute = route({
  method: 'GET',
  path: '/template-starters',
  summary: 'The ready-made templates, each with the template that was made from it, if any',
  access: templatePermissions.view,
  response: z.object({
    items: z.array(z.object({ key: z.enum(starterKeys), name: z.string(), templateId: z.uuid().nullable() })),
  }),
  async handle(context) {
    const made = await added(context);
    const idOf = (key: StarterKey): string | null => made.find(({ starter }) => starter === key)?.id ?? null;
    return { items: starterKeys.map((key) => ({ key, name: starters[key].name, templateId: idOf(key) })) };
  },
});

export const addStarterRoute = route({
  method: 'POST',
  path: '/template-starters/additions',
  summary: "Add a ready-made template, flagged for review by the customer's lawyer",
  access: templatePermissions.manage,
  body: z.object({ key: z.enum(starterKeys) }),
  response: savedShape,
  status: 201,
  handle: (context, { body }) => addStarter(context, body.key),
});

import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Call, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope, matchesWorker } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { previewInput, previewShape, templatePermissions } from '../schemas.ts';
import { mergeValuesOf } from './merge-values.ts';
import { drawForm } from './render-template.ts';
import { examineFile, findTemplateFile, requireOnPages } from './template-file.ts';
import { missingValues, requireAskedValues, withAskedValues } from './values.ts';
import { formOf, requireFieldAccess, requireKnownFields } from './version.ts';

async function previewTemplate(
  call: Call,
  { contractId, askedValues, ...design }: z.output<typeof previewInput>,
): Promise<z.input<typeof previewShape>> {
  const { content } = design;
  const form = formOf(design);
  requireKnownFields(design);
  requireFieldAccess(call.actor, [form]);
  requireAskedValues([form], askedValues, { blanks: true });
  if (content.kind === 'pdf') requireOnPages(design, (await examineFile(call, content.attachmentId)).pages);

  const { values, fileKey } = await call.transaction(async (context) => {
    const [contract] = await context.db
      .select({ personId: contracts.workerId, companyId: contracts.companyId })
      .from(contracts)
      .where(and(contractsInScope(context.actor), eq(contracts.id, contractId)));
    await audit(context, { action: 'template.previewed', ...found(contract), after: { name: design.name } });
    return {
      values: withAskedValues(found((await mergeValuesOf(context, [contractId])).get(contractId)), askedValues),
      fileKey: content.kind === 'pdf' ? (await findTemplateFile(context, content.attachmentId)).file.key : null,
    };
  });
  const { bytes, pages, tooLong } = await drawForm(call.services, { ...form, fileKey }, values, { preview: true });
  return {
    pdf: bytes.toString('base64'),
    pages,
    missing: missingValues(form, values).map((name) => name[call.language]),
    tooLong: tooLong.map((name) => name[call.language]),
  };
}

export const previewTemplateRoute = slowRoute({
  method: 'POST',
  path: '/templates/preview',
  summary: "Fill a template, saved or not, with one worker's data, and say what would stop it; nothing is kept",
  access: templatePermissions.manage,
  body: previewInput,
  response: previewShape,
  handle: (call, { body }) => previewTemplate(call, body),
});

export const previewContractsRoute = route({
  method: 'GET',
  path: '/templates/preview/contracts',
  summary: 'The first twenty contracts that match, of those on which the caller may preview a template',
  access: templatePermissions.manage,
  query: z.object({ search: textField().optional() }),
  response: z.object({
    items: z.array(
      z.object({ id: z.uuid(), name: z.string(), registration: z.string().nullable(), companyName: z.string() }),
    ),
  }),
  handle: async (context, { query }) => ({
    items: await context.db
      .select({
        id: contracts.id,
        name: people.name,
        registration: contracts.registration,
        companyName: companies.name,
      })
      .from(contracts)
      .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
      .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, contracts.companyId)))
      .where(and(contractsInScope(context.actor), matchesWorker(query.search)))
      .orderBy(people.foldedName, desc(contracts.id))
      .limit(20),
  }),
});

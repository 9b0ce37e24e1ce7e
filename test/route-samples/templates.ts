import { anAttachment, aPdf } from '../attachments.ts';
import { aTemplate, aTemplateInput } from '../templates.ts';

export async function furnish({ hr, company }) {
  const { id: attachmentId } = await anAttachment(hr, 'ficha.pdf', await aPdf());
  const { id } = await aTemplate(hr, { companyId: company.id, content: { kind: 'pdf', attachmentId, placements: [] } });
  return { ids: { '/templates/': id }, bodies: { 'PUT /templates/:id': await aTemplateInput(hr, { version: 1 }) } };
}

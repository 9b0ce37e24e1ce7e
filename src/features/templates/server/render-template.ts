import type { Services } from '../../../platform/server/services.ts';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import type { Text } from '../../../rules/language.ts';
import { fieldName } from '../fields.ts';
import { refuse } from '../locales/server.ts';
import type { TemplateTasks } from './template-thread.ts';
import { type MergeValues, missingFields, missingValues, printedValue } from './values.ts';
import { type Form, listed, type TemplateVersion } from './version.ts';

export const templateThread = new TaskThread<TemplateTasks>(import.meta.url, 'template-thread');

export interface Rendered {
  bytes: Buffer;
  pages: number;
}

/** Draws whatever there is. A missing value shows as its field's name, which only a preview lets through. */
export async function drawForm(
  services: Services,
  form: Form & { fileKey: string | null },
  values: MergeValues,
  { preview }: { preview: boolean },
): Promise<Rendered & { tooLong: Text[] }> {
  const missing = missingFields(form, values);
  const printed = (field: string): string =>
    missing.includes(field) ? `[${fieldName(field, form.asked)['pt-BR']}]` : printedValue(form, field, values);
  const { bytes, pages, tooLong } = await templateThread.call('draw', {
    ...{ title: form.name, content: form.content, missing, preview },
    values: Object.fromEntries(form.fields.map((field) => [field, printed(field)])),
    company: {
      name: values.fields['company.name'] ?? '',
      taxId: values.fields['company.taxId'] ?? '',
      logo: values.logo,
    },
    original: form.fileKey ? await services.blobs.read(form.fileKey) : null,
  });
  return { bytes: Buffer.from(bytes), pages, tooLong: tooLong.map((field) => fieldName(field, form.asked)) };
}

/** One worker's document, or a refusal that names the fields which stop it. Call it outside a transaction. */
export async function renderTemplate(
  services: Services,
  version: TemplateVersion,
  values: MergeValues,
): Promise<Rendered> {
  if (version.companyId && version.companyId !== values.companyId)
    throw refuse('TEMPLATE_OTHER_COMPANY', { name: version.name });
  const missing = missingValues(version, values);
  if (missing.length > 0) throw refuse('TEMPLATE_VALUES_MISSING', { fields: listed(missing) });

  const { bytes, pages, tooLong } = await drawForm(services, version, values, { preview: false });
  if (tooLong.length > 0) throw refuse('TEMPLATE_VALUE_TOO_LONG', { fields: listed(tooLong) });
  return { bytes, pages };
}

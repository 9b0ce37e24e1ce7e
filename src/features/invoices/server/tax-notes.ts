import { eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { findFile, keepFile, type NamedBlob, type StoredFile } from '../../../platform/server/files/files.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { found } from '../../../platform/server/refusal.ts';
import { removeBytes } from '../../attachments/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { invoicePermissions, type TaxNoteFormat, taxNoteMegabytes, taxNoteParams } from '../schemas.ts';
import { type Invoice, lockInvoice } from './invoice.ts';
import { invoiceTaxNotes } from './tables.ts';

const noteOf = (operator: Context, id: string, format: TaxNoteFormat): SQL =>
  ofCustomer(operator, invoiceTaxNotes, eq(invoiceTaxNotes.invoiceId, id), eq(invoiceTaxNotes.format, format));

/** By content. Municipalities' layouts differ, so XML need only be well formed, with no DOCTYPE. */
async function formatOf(bytes: Buffer): Promise<TaxNoteFormat | null> {
  const content = bytes.toString('latin1');
  if (content.startsWith('%PDF-')) return content.slice(-2048).includes('%%EOF') ? 'pdf' : null;
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  let declaresType = false;
  parser.on('doctype', () => {
    declaresType = true;
  });
  try {
    parser.write(content.replace(/^\xef\xbb\xbf/, '').trim()).close();
    return declaresType ? null : 'xml';
  } catch {
    return null;
  }
}

export async function attachTaxNote(
  operator: Context,
  id: string,
  format: TaxNoteFormat,
  blob: NamedBlob,
): Promise<void> {
  const { state, number, billedCustomerId } = await lockInvoice(operator, id);
  if (state === 'cancelled') throw refuse('INVOICE_CANCELLED', { number });
  if ((await operator.db.$count(invoiceTaxNotes, noteOf(operator, id, format))) > 0)
    throw refuse('TAX_NOTE_EXISTS', { format: format.toUpperCase() });

  const name = `nota-fiscal-fatura-${number}.${format}`;
  const fileId = await atCustomer(operator, billedCustomerId, (there) => keepFile(there, { ...blob, name }));
  await operator.db
    .insert(invoiceTaxNotes)
    .values({ customerId: operator.customerId, invoiceId: id, format, name, fileId });
  await audit(operator, { action: 'invoice.tax-note-attached', subjectId: id, after: { file: blob.name } });
}

export async function taxNoteFile(
  operator: Context,
  { id, billedCustomerId }: Invoice,
  format: TaxNoteFormat,
): Promise<StoredFile> {
  const [note] = await operator.db
    .select()
    .from(invoiceTaxNotes)
    .where(noteOf(operator, id, format));
  const { fileId } = found(note);
  return atCustomer(operator, billedCustomerId, (there) => findFile(there, fileId));
}

export const attachTaxNoteRoute = slowRoute({
  method: 'POST',
  path: '/invoices/:id/tax-notes',
  summary: 'Attach the tax note that the municipality issued: one PDF and one XML at most',
  access: invoicePermissions.manage,
  params: idParams,
  upload: z.object({}),
  handle: (call, { params }) =>
    withUpload(call, { fields: z.object({}), maxBytes: taxNoteMegabytes * 1024 ** 2 }, async (blob) => {
      const format = await formatOf(await call.services.blobs.read(blob.key));
      if (!format) throw refuse('TAX_NOTE_UNREADABLE', { name: blob.name });
      await call.transaction((context) => attachTaxNote(context, params.id, format, blob));
    }),
});

export const removeTaxNoteRoute = route({
  method: 'DELETE',
  path: '/invoices/:id/tax-notes/:format',
  summary: 'Erase a tax note that was attached by mistake',
  access: invoicePermissions.manage,
  params: taxNoteParams,
  async handle(context, { params: { id, format } }) {
    const invoice = await lockInvoice(context, id);
    const file = await taxNoteFile(context, invoice, format);
    await context.db.delete(invoiceTaxNotes).where(noteOf(context, id, format));
    await atCustomer(context, invoice.billedCustomerId, async (there) => {
      await there.db.delete(files).where(byId(there, files, file.id));
    });
    await removeBytes(context, [file]);
    await audit(context, { action: 'invoice.tax-note-removed', subjectId: id, before: { file: file.name } });
  },
});

import { Readable } from 'node:stream';
import type { Call } from '../../../platform/server/http/route.ts';
import { finishPdf, ink, margin, startPdf, write } from '../../../platform/server/pdf/drawing.ts';
import type { Attachment } from '../schemas.ts';
import { keepAttachment } from './upload-attachment.ts';

/** Uploads these bytes as the caller, outside any transaction. */
export async function storeAttachment(call: Call, name: string, bytes: Buffer): Promise<Attachment> {
  return keepAttachment(call, { ...(await call.services.blobs.put(Readable.from([bytes]))), name });
}

/** A one-page PDF that says it is fictional. */
export function demoPaper(title: string, body: string): Promise<Buffer> {
  const pdf = startPdf(title, 'pt-BR');
  const width = pdf.page.width - 2 * margin;
  write(pdf, title, margin, 80, { width, size: 18, bold: true });
  write(pdf, 'Documento fictício, feito para a demonstração.', margin, 110, { width, size: 10, color: ink.muted });
  write(pdf, body, margin, 150, { width, size: 12 });
  return finishPdf(pdf);
}

/** Such a PDF named after its title, uploaded by the caller and not yet claimed. */
export async function demoAttachment(call: Call, title: string, body: string): Promise<Attachment> {
  return storeAttachment(call, `${title}.pdf`, await demoPaper(title, body));
}

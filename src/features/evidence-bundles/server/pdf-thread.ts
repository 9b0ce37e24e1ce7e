import { bindLeaves, type Leaves, numberPages, type Printing } from '../../../formats/evidence/number-pages.ts';
import { inspectPicture } from '../../../formats/picture.ts';
import { finishPdf, startPdf } from '../../../platform/server/pdf/drawing.ts';
import { serve } from '../../../platform/server/threads/serve.ts';
import { drawReport } from './draw-report.ts';

const longestPicture = 10_000;

/** A picture becomes a page. Null for what is neither a PDF nor a whole PNG or JPEG. */
async function asPdf({ buffer, byteOffset, byteLength }: Uint8Array): Promise<Buffer | null> {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  if (typeof inspectPicture(bytes, longestPicture) === 'string')
    return bytes.subarray(0, 1024).includes('%PDF-') ? bytes : null;
  const pdf = startPdf('Imagem', 'pt-BR');
  const { width, height } = pdf.page;
  pdf.image(bytes, 20, 20, { fit: [width - 40, height - 40], align: 'center', valign: 'center' });
  return finishPdf(pdf);
}

const tasks = {
  draw: drawReport,
  bind: bindLeaves,
  /** Null for a file that cannot be printed. */
  async print(printing: Printing): Promise<Leaves[] | null> {
    try {
      const bytes = await asPdf(printing.bytes);
      return bytes && (await numberPages({ ...printing, bytes }));
    } catch {
      return null;
    }
  },
};

export type PdfTasks = typeof tasks;
serve(tasks);

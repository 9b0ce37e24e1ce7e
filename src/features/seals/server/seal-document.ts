import type { Examined, Obstacle } from '../../../formats/seal/examine.ts';
import { sealLimits } from '../../../formats/seal/limits.ts';
import type { Caller } from '../../../platform/server/context.ts';
import type { Services } from '../../../platform/server/services.ts';
import { refuse } from '../locales/server.ts';
import { currentSealer } from './certificates.ts';
import { orderSeal, type Sealable } from './order.ts';
import { sealThread } from './thread.ts';

const refusals: Record<Obstacle, Parameters<typeof refuse>[0]> = {
  'not-pdf': 'NOT_A_PDF',
  truncated: 'PDF_TRUNCATED',
  locked: 'PDF_LOCKED',
  restricted: 'PDF_RESTRICTED',
  damaged: 'PDF_DAMAGED',
  xfa: 'PDF_XFA',
  portfolio: 'PDF_PORTFOLIO',
  'too-long': 'PDF_TOO_LONG',
};

/** Proves by a trial that the file can be sealed, or refuses it with the reason. Call it outside a transaction. */
export async function inspectPdf(_caller: Caller, bytes: Uint8Array, fileName: string): Promise<Examined> {
  const values = { file: fileName, ...sealLimits };
  if (bytes.length > sealLimits.megabytes * 1024 ** 2) throw refuse('PDF_TOO_LARGE', values);
  const examined = await sealThread.call('inspect', bytes);
  if (typeof examined === 'string') throw refuse(refusals[examined], values);
  return examined;
}

/**
 * Adds the evidence pages, attaches the original and the signed chain, and seals once. For an original that is already
 * signed, `sealed` is a `separate` evidence PDF. Call it outside a transaction.
 */
export async function sealDocument(
  services: Services,
  document: Sealable,
): Promise<{ sealed: Uint8Array; separate: boolean }> {
  const order = orderSeal(document, await currentSealer(services), services.keys, services.clock());
  return { sealed: await sealThread.call('seal', order), separate: document.alreadySigned };
}

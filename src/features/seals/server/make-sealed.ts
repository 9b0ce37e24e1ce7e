import { makeCertificate } from '../../../formats/seal/certificate.ts';
import { countPages, type Examined, examinePdf, type Obstacle } from '../../../formats/seal/examine.ts';
import { sealPdf } from '../../../formats/seal/seal-pdf.ts';
import { signerOf } from '../../../formats/seal/signers.ts';
import { verifySeal } from '../../../formats/seal/verify-seal.ts';
import { Keys, randomToken } from '../../../platform/server/keys.ts';
import { drawEvidence } from './draw-evidence.ts';
import { orderSeal, type SealOrder } from './order.ts';

/** Seals, and throws rather than give a file that would not pass the check or that lost a page. */
export async function makeSealed(order: SealOrder): Promise<Uint8Array> {
  const { original, manifest, envelope } = order;
  const { separate } = manifest.original;
  const pages = await countPages(original);
  const evidence = await drawEvidence(order, pages);
  const sealed = await sealPdf(
    { original, separate, evidencePages: evidence.bytes, envelope, at: new Date(manifest.sealedAt) },
    await signerOf(order.credential),
  );

  const { faults } = verifySeal(sealed, null);
  if (faults.length > 0) throw new Error(`The sealed file fails its own check: ${JSON.stringify(faults)}`);
  if ((await countPages(sealed)) !== evidence.pages + (separate ? 0 : pages)) throw new Error('Sealing lost a page');
  return sealed;
}

/** Goes through the whole of sealing with keys that are then thrown away. */
export async function trySealing(original: Uint8Array): Promise<Examined | Obstacle> {
  const examined = await examinePdf(original);
  if (typeof examined === 'string') return examined;

  const epoch = new Date(0);
  const credential = makeCertificate('trial', epoch, epoch);
  const sheet = { title: '', company: { name: '', taxId: '' }, code: '', address: 'trial', signers: [] };
  const trial = { original, ...examined, sheet, subject: { kind: 'trial', id: '' }, events: [] };
  const sealer = { credential, certificates: [credential.certificate] };
  return makeSealed(orderSeal(trial, sealer, new Keys(randomToken()), epoch)).then(
    () => examined,
    () => 'damaged',
  );
}

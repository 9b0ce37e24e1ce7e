import { readFile } from 'node:fs/promises';
import { type CertificateFacts, describeCertificate } from '../../../formats/seal/certificate.ts';
import { type Config, SetupError } from '../../../platform/server/config.ts';
import type { Sealer } from './order.ts';
import { sealThread } from './thread.ts';

export interface OperatorCertificate {
  sealer: Sealer;
  der: Uint8Array;
  facts: CertificateFacts;
}

async function open({ path, password }: NonNullable<Config['sealCertificate']>): Promise<OperatorCertificate> {
  const pkcs12 = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`CRACHA_SEAL_CERTIFICATE cannot be read: ${path} (${error.code}).`);
  });
  const credential = { pkcs12, password };
  const certificates = await sealThread.call('certificatesIn', credential).catch((error: Error) => {
    throw new SetupError(
      /password|integrity/i.test(error.message)
        ? 'CRACHA_SEAL_PASSWORD does not open CRACHA_SEAL_CERTIFICATE.'
        : `CRACHA_SEAL_CERTIFICATE must be a PKCS #12 file with an RSA or EC key and its certificate. ${error.message}`,
    );
  });
  const [der = new Uint8Array()] = certificates;
  return { sealer: { credential, certificates }, der, facts: describeCertificate(der) };
}

const opened = new WeakMap<Config, OperatorCertificate>();

/** Read once, at start. Null when none is set; throws a `SetupError` that names the setting at fault. */
export async function operatorCertificate(config: Config): Promise<OperatorCertificate | null> {
  if (!config.sealCertificate) return null;
  const certificate = opened.get(config) ?? (await open(config.sealCertificate));
  opened.set(config, certificate);
  return certificate;
}

export const isValidAt = ({ facts }: OperatorCertificate, now: Date): boolean =>
  new Date(facts.validFrom) <= now && now < new Date(facts.validUntil);

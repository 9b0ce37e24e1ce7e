import { X509Certificate } from 'node:crypto';
import { describeCertificate } from '../../../formats/seal/certificate.ts';
import { fingerprintOf } from '../../../formats/seal/key-fingerprint.ts';
import { type Call, publicRoute, slowRoute } from '../../../platform/server/http/route.ts';
import type { Keys } from '../../../platform/server/keys.ts';
import { publicKeysShape, type Seal, sealPermissions, sealShape } from '../schemas.ts';
import { generatedCertificate } from './certificates.ts';
import { isValidAt, operatorCertificate } from './operator-certificate.ts';

const presentKeys = ({ publicKeys, currentId }: Keys): Seal['keys'] =>
  publicKeys.map((key) => ({
    ...key,
    algorithm: 'Ed25519',
    fingerprint: fingerprintOf(key),
    current: key.id === currentId,
  }));

function presentCertificate(der: Uint8Array, origin: 'operator' | 'generated'): Seal['certificate'] {
  return { ...describeCertificate(der), origin, pem: new X509Certificate(der).toString() };
}

async function viewSeal(call: Call): Promise<Seal> {
  const { services } = call;
  const keys = presentKeys(services.keys);
  const operator = await operatorCertificate(services.config);
  if (operator && isValidAt(operator, services.clock()))
    return { keys, certificate: presentCertificate(operator.der, 'operator'), lapsedCertificate: null };

  const generated = await call.transaction(({ db }) => generatedCertificate(db, services));
  return {
    keys,
    certificate: generated && presentCertificate(generated.certificate, 'generated'),
    lapsedCertificate: operator?.facts ?? null,
  };
}

export const sealRoutes = [
  slowRoute({
    method: 'GET',
    path: '/seal',
    summary: 'The certificate that seals PDFs, and the public keys',
    access: sealPermissions.view,
    response: sealShape,
    handle: viewSeal,
  }),
  publicRoute({
    method: 'GET',
    path: '/public-keys',
    summary: "The keys that check this installation's evidence, sealed PDFs and bundles",
    response: publicKeysShape,
    handle: async ({ services }) => ({ keys: presentKeys(services.keys) }),
  }),
];

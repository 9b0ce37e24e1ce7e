import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto';
import { sha256Of } from '../evidence/check-chain.ts';
import { encode, field, ids, sequence, tags } from './der.ts';

/** A certificate in DER, and its private key as PKCS #8 in PEM. */
export interface OwnCertificate {
  certificate: Uint8Array;
  privateKey: string;
}

export interface CertificateFacts {
  subject: string;
  issuer: string;
  selfSigned: boolean;
  validFrom: string;
  validUntil: string;
  sha256: string;
}

/** RFC 5280 wants two digits for a year before 2050, and four from then on. */
function timeOf(instant: Date): Buffer {
  const digits = `${instant.toISOString().replace(/\D/g, '').slice(0, 14)}Z`;
  return instant.getUTCFullYear() < 2050 ? encode(23, Buffer.from(digits.slice(2))) : encode(24, Buffer.from(digits));
}

/** A self-signed P-256 certificate that serves for signing and nothing else. */
export function makeCertificate(commonName: string, from: Date, until: Date): OwnCertificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const name = sequence(encode(tags.set, sequence(ids.commonName, encode(tags.utf8, Buffer.from(commonName)))));
  const algorithm = sequence(ids.ecdsaWithSha256);
  const signatureAndNonRepudiation = encode(tags.bits, Buffer.of(6, 0b1100_0000));
  const critical = encode(tags.boolean, Buffer.of(0xff));
  const body = sequence(
    encode(field(0), encode(tags.integer, Buffer.of(2))),
    encode(tags.integer, Buffer.of(1), randomBytes(15)),
    algorithm,
    name,
    sequence(timeOf(from), timeOf(until)),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
    encode(field(3), sequence(sequence(ids.keyUsage, critical, encode(tags.octets, signatureAndNonRepudiation)))),
  );
  return {
    certificate: sequence(body, algorithm, encode(tags.bits, Buffer.of(0), sign('sha256', body, privateKey))),
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}

const nameIn = (distinguished = ''): string =>
  (/^CN=(.*)$/m.exec(distinguished)?.[1] ?? distinguished.replaceAll('\n', ', ')).replace(/\\(.)/g, '$1');

export function describeCertificate(der: Uint8Array): CertificateFacts {
  const certificate = new X509Certificate(der);
  return {
    subject: nameIn(certificate.subject),
    issuer: nameIn(certificate.issuer),
    selfSigned: certificate.subject === certificate.issuer,
    validFrom: new Date(certificate.validFrom).toISOString(),
    validUntil: new Date(certificate.validTo).toISOString(),
    sha256: sha256Of(der),
  };
}

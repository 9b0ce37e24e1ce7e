import { sign, verify, X509Certificate } from 'node:crypto';
import { P12Signer, type Signer } from '@libpdf/core';
import type { OwnCertificate } from './certificate.ts';

/** The operator's PKCS #12 file, or a certificate that was generated. */
export type SealCredential = { pkcs12: Uint8Array; password: string } | OwnCertificate;

async function openPkcs12(bytes: Uint8Array, password: string): Promise<Signer> {
  const opened = await P12Signer.create(bytes, password);
  // A file lists its certificates in any order, so the key's own is the one that can check what it signs.
  const probe = Buffer.from('cracha');
  const signature = await opened.sign(probe, 'SHA-256');
  const all = [opened.certificate, ...opened.certificateChain];
  const certificate = all.find((der) => verify('sha256', probe, new X509Certificate(der).publicKey, signature));
  if (!certificate) throw new Error('None of its certificates belongs to its private key');
  return {
    certificate,
    certificateChain: all.filter((der) => der !== certificate),
    keyType: opened.keyType,
    signatureAlgorithm: opened.signatureAlgorithm,
    sign: (data, algorithm) => opened.sign(data, algorithm),
  };
}

export async function signerOf(credential: SealCredential): Promise<Signer> {
  if ('pkcs12' in credential) return openPkcs12(credential.pkcs12, credential.password);
  return {
    certificate: credential.certificate,
    keyType: 'EC',
    signatureAlgorithm: 'ECDSA',
    sign: async (data) => sign('sha256', data, credential.privateKey),
  };
}

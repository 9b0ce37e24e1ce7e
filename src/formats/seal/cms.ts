import { verify, X509Certificate } from 'node:crypto';
import { childrenOf, decode, descend, encode, field, ids, sequence, tags } from './der.ts';

/** A detached CMS signature (RFC 5652). */
export interface Cms {
  /** The signer's first. */
  certificates: Buffer[];
  /** The SHA-256 of the bytes that it is about. */
  digest: string;
  /** The signature is the certificate's, and nothing around it differs from how a seal is written. */
  holds: boolean;
}

function read(padded: Buffer): Cms {
  const root = decode(padded);
  const signedData = descend(root, 1, 0);
  const certificates = descend(signedData, 3);
  const own = descend(certificates, 0);
  const attributes = descend(signedData, 4, 0, 3);
  const signature = descend(signedData, 4, 0, 5);
  const digest = childrenOf(attributes).find((attribute) => descend(attribute, 0).whole.equals(ids.messageDigest));
  const { publicKey } = new X509Certificate(own.whole);

  // No signature covers the envelope, so it is built again from its signed parts: a byte changed there shows too.
  const version = encode(tags.integer, Buffer.of(1));
  const serialAt = descend(own, 0, 0).tag === field(0) ? 1 : 0;
  const signerInfo = sequence(
    version,
    sequence(descend(own, 0, serialAt + 2).whole, descend(own, 0, serialAt).whole),
    sequence(ids.sha256),
    encode(field(0), attributes.body),
    sequence(publicKey.asymmetricKeyType === 'ec' ? ids.ecdsaWithSha256 : ids.rsaWithSha256),
    encode(tags.octets, signature.body),
  );
  const rebuilt = sequence(
    version,
    encode(tags.set, sequence(ids.sha256)),
    sequence(ids.data),
    encode(field(0), certificates.body),
    encode(tags.set, signerInfo),
  );
  return {
    certificates: childrenOf(certificates).map(({ whole }) => whole),
    digest: digest ? descend(digest, 1, 0).body.toString('hex') : '',
    holds:
      root.whole.equals(sequence(ids.signedData, encode(field(0), rebuilt))) &&
      padded.subarray(root.whole.length).every((byte) => byte === 0) &&
      verify('sha256', encode(tags.set, attributes.body), publicKey, signature.body),
  };
}

/** Null for what is no CMS signature at all. */
export function readCms(padded: Buffer): Cms | null {
  try {
    return read(padded);
  } catch {
    return null;
  }
}

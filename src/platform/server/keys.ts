import * as crypto from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PublicKey } from '../../formats/evidence/statement.ts';
import type { Config } from './config.ts';

export const sha256 = (data: string | Uint8Array): string => crypto.createHash('sha256').update(data).digest('hex');
export const randomToken = (): string => crypto.randomBytes(32).toString('base64url');

interface Key {
  id: string;
  cipher: Buffer;
  digest: Buffer;
  signer: crypto.KeyObject;
}

/** What precedes a 32-byte seed in the PKCS #8 form of an Ed25519 key. */
const ed25519Prefix = Buffer.from('302e020100300506032b657004220420', 'hex');

function deriveKey(secret: string): Key {
  const derive = (purpose: string): Buffer => Buffer.from(crypto.hkdfSync('sha256', secret, 'cracha', purpose, 32));
  return {
    id: derive('id').toString('hex').slice(0, 16),
    cipher: derive('cipher'),
    digest: derive('digest'),
    signer: crypto.createPrivateKey({
      key: Buffer.concat([ed25519Prefix, derive('signer')]),
      format: 'der',
      type: 'pkcs8',
    }),
  };
}

/** Every key comes from a secret kept outside the database. New data uses the current one; old ones still open theirs. */
export class Keys {
  readonly #current: Key;
  readonly #all: Key[];

  constructor(secret: string, oldSecrets: readonly string[] = []) {
    this.#current = deriveKey(secret);
    this.#all = [this.#current, ...oldSecrets.map(deriveKey)];
  }

  get currentId(): string {
    return this.#current.id;
  }

  /** What anyone needs to check a signature: the current key first. */
  get publicKeys(): PublicKey[] {
    return this.#all.map(({ id, signer }) => ({
      id,
      key: crypto.createPublicKey(signer).export({ format: 'jwk' }).x ?? '',
    }));
  }

  has(id: string): boolean {
    return this.#all.some((key) => key.id === id);
  }

  /** A keyed hash, for values too short to survive a plain one. */
  digest(value: string): string {
    return crypto.createHmac('sha256', this.#current.digest).update(value).digest('hex');
  }

  /** `format.keyId.nonce.tag.ciphertext`, with AES-256-GCM. */
  encrypt(plain: string): string {
    const nonce = crypto.randomBytes(12);
    const cipher = crypto.createCipheriv('aes-256-gcm', this.#current.cipher, nonce);
    const body = Buffer.concat([cipher.update(plain), cipher.final()]);
    return [
      '1',
      this.#current.id,
      ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url')),
    ].join('.');
  }

  decrypt(sealed: string): string {
    const [, id, ...encoded] = sealed.split('.');
    const [nonce, tag, body] = encoded.map((part) => Buffer.from(part, 'base64url'));
    const key = this.#all.find((candidate) => candidate.id === id);
    if (!key || !nonce || !tag || !body) throw new Error(`No key ${id}; list its secret in CRACHA_OLD_SECRETS`);
    const decipher = crypto.createDecipheriv('aes-256-gcm', key.cipher, nonce).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  }

  sign(message: string): string {
    return crypto.sign(null, Buffer.from(message), this.#current.signer).toString('base64url');
  }

  verify(message: string, keyId: string, signature: string): boolean {
    const key = this.#all.find((candidate) => candidate.id === keyId);
    return (
      key !== undefined && crypto.verify(null, Buffer.from(message), key.signer, Buffer.from(signature, 'base64url'))
    );
  }
}

/** With no `CRACHA_SECRET`, one is generated into the data folder, which the caller has locked. */
export async function loadKeys(config: Config): Promise<Keys> {
  if (config.secret) return new Keys(config.secret, config.oldSecrets);
  const path = join(config.dataDir, 'secret');
  let secret = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!secret) {
    secret = randomToken();
    await writeFile(`${path}.new`, secret, { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
  }
  return new Keys(secret.trim(), config.oldSecrets);
}

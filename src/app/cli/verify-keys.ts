import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fingerprintOf } from '../../formats/seal/key-fingerprint.ts';
import { decodeText } from '../../formats/table/decode-text.ts';
import { readConfig, SetupError } from '../../platform/server/config.ts';
import { Keys } from '../../platform/server/keys.ts';

const published = z.object({ keys: z.array(z.object({ key: z.string() })) });

/** A key in base64url, or its fingerprint, however that is spaced. */
function fingerprintIn(line: string): string[] {
  const bare = line.replace(/[\s:]/g, '');
  if (/^[\da-f]{64}$/i.test(bare)) return [bare.toLowerCase()];
  return /^[\w-]{43}=?$/.test(bare) ? [fingerprintOf({ key: bare })] : [];
}

/** `--key` is a key, a fingerprint, or a file: of those, one to a line, or the answer of `GET /public-keys`. */
export async function givenFingerprints(option: string): Promise<string[]> {
  const content = (await readFile(option).then(decodeText, () => option)) ?? '';
  try {
    return published.parse(JSON.parse(content)).keys.flatMap(({ key }) => fingerprintIn(key));
  } catch {
    return content.split('\n').flatMap(fingerprintIn);
  }
}

/** The keys of the installation that this machine's settings describe, if there is one. Nothing is created. */
export async function localFingerprints(): Promise<string[]> {
  const { CRACHA_SECRET, CRACHA_OLD_SECRETS, CRACHA_DATA_DIR } = process.env;
  try {
    const config = readConfig({ CRACHA_SECRET, CRACHA_OLD_SECRETS, CRACHA_DATA_DIR });
    const secret = config.secret ?? (await readFile(join(config.dataDir, 'secret'), 'utf8').catch(() => '')).trim();
    return secret ? new Keys(secret, config.oldSecrets).publicKeys.map(fingerprintOf) : [];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return [];
  }
}

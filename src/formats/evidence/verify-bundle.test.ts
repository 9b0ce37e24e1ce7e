import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { languages } from '../../rules/language.ts';
import { checkChain, sha256Of } from './check-chain.ts';
import { manifestMessage } from './manifest.ts';
import { describeBundleFault, verifyBundle } from './verify-bundle.ts';

function aSigner(id = 'k1') {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  return {
    key: { id, key: publicKey.export({ format: 'jwk' }).x },
    sign: (message) => sign(null, Buffer.from(message), privateKey).toString('base64url'),
  };
}

const ours = aSigner();
const content = '{"net":100}';
const about = { subjectId: randomUUID(), documentSha256: sha256Of(content) };

function aChain(length, { signer = ours, message = null, subjectId = about.subjectId } = {}) {
  const events = [];
  for (let sequence = 1; sequence <= length; sequence++) {
    const statement = JSON.stringify({
      ...{ format: 1, subject: { kind: 'payslip', id: subjectId }, documentSha256: about.documentSha256, sequence },
      ...{ previous: events.at(-1)?.hash ?? about.documentSha256, type: 'read', at: '2026-01-05T10:00:00.000Z' },
      ...{ person: null, role: null, ip: null, userAgent: null, timeZone: null, credential: null, message },
    });
    const hash = sha256Of(statement);
    events.push({ statement, hash, keyId: signer.key.id, signature: signer.sign(hash) });
  }
  return events;
}

const chain = aChain(4);
const [one, two, three, four] = chain;
const altered = (event) => ({ ...event, statement: event.statement.replace('read', 'agreed') });
const rehashed = (event) => ({ ...altered(event), hash: sha256Of(altered(event).statement) });
const withheld = (event) => ({ ...event, statement: null });

describe('a chain', () => {
  const faultsOf = (events, expected = { head: four.hash }) =>
    checkChain(events, { ...about, ...expected }, [ours.key]).map(({ code, sequence }) => `${code} ${sequence}`);

  test.each([
    ['whole', chain, []],
    ['with a withheld event', [one, withheld(two), three, withheld(four)], []],
    ['with an altered event', [one, altered(two), three, four], ['event-altered 2']],
    ['with an event altered and hashed again', [one, rehashed(two), three, four], ['event-unsigned 2']],
    ['with its last altered and hashed again', [one, two, three, rehashed(four)], ['event-unsigned 4']],
    ['without its first', [two, three, four], ['event-missing 1']],
    ['without two in the middle', [one, four], ['event-missing 2', 'event-missing 3']],
    ['without its last', [one, two, three], ['event-missing 4']],
    ['emptied', [], ['event-missing 1']],
    ['with one altered and the next removed', [one, altered(two), four], ['event-altered 2', 'event-missing 3']],
    ['with one altered and the last removed', [one, two, altered(three)], ['event-altered 3', 'event-missing 4']],
    ['with one repeated', [one, two, two, three, four], ['event-altered 2']],
    ['out of order', [one, three, two, four], ['event-missing 2', 'event-altered 2']],
    ['with the end of another history', [one, aChain(2, { message: 'x' })[1]], ['event-altered 2', 'event-missing 3']],
    [
      'with an event of another document',
      [aChain(1, { subjectId: randomUUID() })[0], two, three, four],
      ['event-of-another-document 1'],
    ],
    ['with an unknown key', [{ ...one, keyId: 'k9' }, two, three, four], ['unknown-key 1']],
    ['with a statement that is no JSON', [{ ...one, statement: '{' }, two, three, four], ['event-altered 1']],
  ])('%s', (_name, events, expected) => expect(faultsOf(events)).toEqual(expected));

  test('ends at its head, and may end anywhere without one', () => {
    expect(faultsOf(chain, { head: three.hash })).toEqual(['event-altered 4']);
    expect(faultsOf([one], { head: null })).toEqual(['event-altered 1']);
    expect(faultsOf([one, two], {})).toEqual([]);
  });
});

const chainPath = 'a/registros.json';
const chainFile = (events) => Buffer.from(JSON.stringify({ events }));

function signed(manifest, signer = ours) {
  const bytes = Buffer.from(JSON.stringify(manifest));
  const seal = { keyId: signer.key.id, key: signer.key.key, signature: signer.sign(manifestMessage(bytes)) };
  return { 'manifest.json': bytes, 'manifest.sig': Buffer.from(JSON.stringify(seal)) };
}

const files = {
  'a/conteudo.json': Buffer.from(content),
  [chainPath]: chainFile(chain),
  'indice.pdf': Buffer.alloc(600_000, 'ab'),
};
const manifest = {
  ...{ format: 'cracha-evidence-bundle-1', title: 'Dossiê', createdAt: '2026-01-06T10:00:00.000Z', issuer: 'x' },
  ...{ keys: [ours.key], omitted: [], problems: [] },
  files: Object.entries(files).map(([path, bytes]) => ({ path, size: bytes.length, sha256: sha256Of(bytes) })),
  chains: [{ path: chainPath, ...about, document: 'a/conteudo.json', length: 4, head: four.hash, withheld: [] }],
};
const bundle = { ...files, ...signed(manifest) };
const zipOf = (entries, level = 6) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(entries).filter(([, bytes]) => bytes)), { level }));
const faultsIn = async (zip) =>
  (await verifyBundle(zip, [ours.key])).faults.map(({ code, sequence, path }) =>
    [code, sequence, path].filter(Boolean).join(' '),
  );

describe('a bundle', () => {
  test('is valid from bytes or from a path, and when packed again inside a folder', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cracha-bundle-'));
    writeFileSync(join(folder, 'b.zip'), zipOf(bundle, 0));
    const verdict = await verifyBundle(join(folder, 'b.zip'), [ours.key]).finally(() =>
      rmSync(folder, { recursive: true }),
    );

    expect(verdict).toMatchObject({ valid: true, keyTrusted: true, counts: { files: 3, chains: 1, events: 4 } });
    expect(await verifyBundle(zipOf(bundle), null)).toMatchObject({ valid: true, keyTrusted: null, key: ours.key });
    expect(await faultsIn(zipOf({ dossiê: bundle }))).toEqual([]);
  });

  const changedChain = `file-changed ${chainPath}`;
  const forger = aSigner();
  test.each([
    [
      'a changed byte',
      { 'indice.pdf': Buffer.from(files['indice.pdf']).fill('c', 9, 10) },
      ['file-changed indice.pdf'],
    ],
    ['a missing file', { 'a/conteudo.json': null }, ['file-missing a/conteudo.json']],
    ['a missing chain', { [chainPath]: null }, [`file-missing ${chainPath}`]],
    ['an added file', { '../x.txt': Buffer.from('x') }, ['file-added ../x.txt']],
    [
      'an altered event',
      { [chainPath]: chainFile([one, altered(two), three, four]) },
      [changedChain, `event-altered 2 ${chainPath}`],
    ],
    [
      'a blanked event',
      { [chainPath]: chainFile([one, withheld(two), three, four]) },
      [changedChain, `event-altered 2 ${chainPath}`],
    ],
    [
      'the last event removed',
      { [chainPath]: chainFile([one, two, three]) },
      [changedChain, `event-missing 4 ${chainPath}`],
    ],
    ['a garbled chain', { [chainPath]: Buffer.from('[') }, [changedChain, `chain-unreadable ${chainPath}`]],
    [
      'a changed manifest',
      { 'manifest.json': Buffer.from(JSON.stringify({ ...manifest, title: 'Outro' })) },
      ['manifest-changed'],
    ],
    ['a garbled manifest', { 'manifest.json': Buffer.from('{}') }, ['manifest-unreadable']],
    ['no manifest', { 'manifest.json': null }, ['manifest-missing']],
    ['no signature', { 'manifest.sig': null }, ['signature-missing']],
    ['neither', { 'manifest.json': null, 'manifest.sig': null }, ['not-a-bundle']],
    ['another key under the same id', signed({ ...manifest, keys: [forger.key] }, forger), ['another-key']],
  ])('with %s says so', async (_name, changes, expected) => {
    expect(await faultsIn(zipOf({ ...bundle, ...changes }))).toEqual(expected);
  });

  test('whose manifest nobody vouches for is believed in nothing, not even about who is to blame', async () => {
    const blaming = { ...manifest, problems: [{ code: 'stored-file-changed', path: 'a/conteudo.json' }] };
    const verdictWith = (changes) => verifyBundle(zipOf({ ...bundle, ...changes }), [ours.key]);

    expect(await verdictWith({ 'manifest.json': Buffer.from(JSON.stringify(blaming)) })).toMatchObject({
      ...{ key: null, keyTrusted: null, about: null },
      faults: [{ code: 'manifest-changed' }],
    });
    expect(await verdictWith(signed(blaming, forger))).toMatchObject({
      about: null,
      faults: [{ code: 'another-key' }],
    });
  });

  test('may spell the accents of a name in two ways, but not give a file a second name', async () => {
    const calling = (name) => ({ extra: { 28789: Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from(name)]) } });
    const index = (name) => ({ ...bundle, 'indice.pdf': [files['indice.pdf'], calling(name)] });

    expect(await faultsIn(zipOf({ dossiê: index('dossié/indice.pdf') }))).toEqual([]);
    expect(await faultsIn(zipOf(index('outro.pdf')))).toEqual(['damaged-zip']);
  });

  test('that is cut, hides bytes, lies about a name or a size, repeats a name or explodes is not believed', async () => {
    const zip = zipOf(bundle);
    const renamed = Buffer.from(zip);
    renamed.write('b', 30);
    const understated = Buffer.from(zip);
    understated.writeUInt32LE(10, zip.lastIndexOf('manifest.json') - 46 + 24);
    const twice = Buffer.from(
      zipOf({ ...bundle, 'indice.pdg': Buffer.from('x') })
        .toString('latin1')
        .replaceAll('indice.pdg', 'indice.pdf'),
      'latin1',
    );

    for (const bytes of [
      Buffer.alloc(0),
      Buffer.from('%PDF-'),
      zip.subarray(0, -9),
      Buffer.concat([zip, zip]),
      renamed,
    ])
      expect(await faultsIn(bytes)).toEqual(['damaged-zip']);
    expect(await faultsIn(understated)).toEqual(['manifest-unreadable']);
    expect(await faultsIn(twice)).toEqual(['file-repeated indice.pdf']);
    understated.writeUInt32LE(4e9, zip.lastIndexOf('manifest.json') - 46 + 24);
    expect(await faultsIn(understated)).toEqual(['too-large']);
  });

  test('gives a verdict, and never throws, whichever of its bytes is changed', async () => {
    const zip = zipOf({ ...bundle, 'indice.pdf': Buffer.from('x') });
    for (let at = 0; at < zip.length; at += 7) {
      const changed = Buffer.from(zip);
      changed[at] ^= 0xff;
      expect((await verifyBundle(changed, [ours.key])).valid).toBe(false);
    }
  });

  test('has its faults worded, without what a name could do to a terminal', () => {
    const fault = { code: 'event-missing', sequence: 2, path: 'a\u001b[2J', atBuild: true };
    for (const language of languages) expect(describeBundleFault(fault, language)).toMatch(/ 2 .*: a\ufffd\[2J$/);
  });
});

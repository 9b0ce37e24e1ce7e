import { anArchive, unzip } from './archives.ts';

/** Builds a bundle and gives `{ archive, bytes, files, manifest, paths }`. `path` is its route, such as `/taker-packs`. */
export async function aBundle(client, path, body = {}) {
  const archive = await anArchive(client, path, body);
  const bytes = await client.read(`${path}/${archive.id}/file`);
  const files = unzip(bytes);
  return { archive, bytes, files, manifest: JSON.parse(files['manifest.json']), paths: Object.keys(files) };
}

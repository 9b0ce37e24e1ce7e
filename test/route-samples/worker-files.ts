import { anArchive } from '../archives.ts';
import { aDocument } from '../documents.ts';

export async function furnish({ hr, worker }) {
  await aDocument(hr, worker);
  const zip = await anArchive(hr, '/folder-downloads', {});
  return { ids: { '/worker-files/': worker.id, '/folder-downloads/': zip.id } };
}

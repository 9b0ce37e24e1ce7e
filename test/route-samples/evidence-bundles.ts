import { anArchive } from '../archives.ts';
import { aWorker } from '../workers.ts';

export async function furnish({ hr, company, signInAs }) {
  const worker = await aWorker(hr, company, { taker: 'Tomador das rotas' });
  const self = await signInAs(worker);
  const [taker] = (await hr.read('/taker-packs/takers?search=rotas')).items;
  const bundle = await anArchive(hr, '/evidence-bundles', { workerId: worker.id });
  const own = await anArchive(self, '/me/evidence-bundles', {});
  const pack = await anArchive(hr, '/taker-packs', { takerId: taker.id, period: '2021-01' });
  return {
    ids: { '/evidence-bundles/': bundle.id, '/me/evidence-bundles/': own.id, '/taker-packs/': pack.id },
    readers: { '/me/evidence-bundles/': self },
  };
}

import { aRun } from '../reports.ts';

export async function furnish({ hr }) {
  const report = { name: 'Para o teste de rotas', datasetId: 'contracts', layout: { columns: ['count'] } };
  const saved = await hr.ok('POST', '/saved-reports', report);
  const run = await aRun(hr, { savedReportId: saved.id });
  return {
    ids: { '/saved-reports/': saved.id, '/report-runs/': run.id },
    bodies: { 'PUT /saved-reports/:id': report },
  };
}

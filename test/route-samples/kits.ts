import { aKit, anIssue } from '../kits.ts';
import { aTemplate } from '../templates.ts';

export async function furnish({ hr, company, worker }) {
  // It stops for a missing value, so no PDF is drawn.
  const { id: templateId } = await aTemplate(hr, { name: 'Aviso', text: 'Até {{date.termination}}.' });
  const templates = [{ templateId, mode: 'read' }];
  const kit = await aKit(hr, { templates, companyId: company.id, signers: null });
  const issue = await anIssue(hr, [worker], { kitId: kit.id });
  return {
    ids: { '/kits/': kit.id, '/kit-issues/': issue.id },
    bodies: {
      'PUT /kits/:id': { name: 'Tomado', category: 'other', templates },
      'POST /kit-issues/:id/cancellation': { reason: 'Para o teste de rotas' },
    },
  };
}

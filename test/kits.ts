import { eventually } from './client.ts';
import { toWorkers } from './hand-ins.ts';
import { aTemplate } from './templates.ts';

/** By default, for admission, with one new template that the worker and `hr` sign. */
export async function aKit(hr, { templates, ...rest } = {}) {
  return hr.ok('POST', '/kits', {
    name: 'Kit de teste',
    category: 'admission',
    templates: templates ?? [{ templateId: (await aTemplate(hr)).id, mode: 'sign' }],
    signers: { others: [{ kind: 'person', personId: hr.personId, capacity: 'employer' }] },
    ...rest,
  });
}

export function untilIssued(staff, id) {
  return eventually(async () => {
    const issue = await staff.read(`/kit-issues/${id}`);
    return issue.counts.queued === 0 && issue;
  });
}

/** Issues, and waits for the documents. `order` has a `kitId` or a `template`. */
export async function anIssue(staff, workers, order) {
  const { id } = await staff.ok('POST', '/kit-issues', { recipients: toWorkers(...workers), ...order });
  return untilIssued(staff, id);
}

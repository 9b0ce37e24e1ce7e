import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import type { DemoStage } from '../../customers/server/index.ts';
import { documentTypeByKey } from '../../documents/server/index.ts';
import type { StarterKey } from '../../templates/schemas.ts';
import { addStarter } from '../../templates/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type KitCategory, type KitMode, type KitTemplate, kitInput } from '../schemas.ts';
import { issueKit } from './issue-kit.ts';
import { makeBatch } from './make-documents.ts';
import type { Order } from './plan-issue.ts';
import { createKit } from './save-kit.ts';

function putTogether(hr: Call, name: string, category: KitCategory, parts: [StarterKey, KitMode][]): Promise<string> {
  return hr.transaction(async (context) => {
    const templates: KitTemplate[] = [];
    for (const [key, mode] of parts) templates.push({ templateId: (await addStarter(context, key)).id, mode });
    const employer = { kind: 'person', personId: hr.actor.personId, capacity: 'employer' };
    const signers = parts.some(([, mode]) => mode === 'sign') ? { others: [employer] } : null;
    const paperTypeIds = category === 'rescission' ? [(await documentTypeByKey(context, 'work-card')).id] : [];
    return createKit(context, kitInput.parse({ name, category, templates, signers, paperTypeIds }));
  });
}

async function issue(by: Call, registrations: string[], order: Omit<Order, 'contractIds'>): Promise<void> {
  const { id: issueId } = await by.transaction(async (context) => {
    const theirs = ofCustomer(context, contracts, anyOf(contracts.registration, registrations));
    const rows = await context.db.select({ id: contracts.id }).from(contracts).where(theirs);
    return issueKit(context, { ...order, contractIds: rows.map(({ id }) => id) });
  });
  await makeBatch(by.services, { customerId: by.actor.customerId, issueId });
}

export async function fillKits(stage: DemoStage): Promise<void> {
  const { cast, hr } = stage;
  const manager = cast.people.find(({ job }) => job?.registration === '9000');
  if (!manager) return;

  const admission = await putTogether(hr, 'Admissão CLT', 'admission', [
    ['trial-contract', 'sign'],
    ['transport-voucher', 'sign'],
  ]);
  const rescission = await putTogether(hr, 'Dispensa sem justa causa', 'rescission', [['termination-notice', 'sign']]);
  const equipment = await putTogether(hr, 'Entrega de EPI', 'other', [['equipment-receipt', 'acknowledge']]);

  await issue(hr, ['9001'], { kitId: admission });
  // His record has no termination date, so the notice stops.
  await issue(hr, ['9010'], { kitId: rescission });
  const askedValues = { 'text-equipamentos': 'Protetor auricular, óculos de segurança e um par de botinas.' };
  await issue(await stage.as(manager, 'GESTOR'), ['9001', '9002', '9004'], { kitId: equipment, askedValues });
}

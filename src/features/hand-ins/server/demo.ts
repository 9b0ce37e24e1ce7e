import { desc, eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addDays } from '../../../rules/calendar.ts';
import { demoAttachment } from '../../attachments/server/index.ts';
import type { DemoStage } from '../../customers/server/index.ts';
import type { DocumentTypeKey } from '../../documents/schemas.ts';
import { documentTypeByKey } from '../../documents/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { askFor } from './ask-for.ts';
import { approveHandIns, returnHandIns } from './decide.ts';
import { answerHandIn } from './hand-in.ts';
import { handIns } from './tables.ts';

export async function fillHandIns(stage: DemoStage): Promise<void> {
  const { cast, hr, today } = stage;
  const personOf = (registration: string): { cpf: string } | undefined =>
    cast.people.find(({ job }) => job?.registration === registration);
  if (!personOf('9001')) return;

  function ask(registration: string, key: DocumentTypeKey, note: string): Promise<string> {
    return hr.transaction(async (context) => {
      const theirs = ofCustomer(context, contracts, eq(contracts.registration, registration));
      const { id: contractId } = found((await context.db.select().from(contracts).where(theirs))[0]);
      const { id: typeId } = await documentTypeByKey(context, key);
      await askFor(context, [{ contractId, typeId, note, dueOn: addDays(today, 7) }]);
      const latest = context.db.select().from(handIns).where(ofCustomer(context, handIns)).orderBy(desc(handIns.id));
      return found((await latest.limit(1))[0]).id;
    });
  }

  async function handIn(registration: string, id: string, title: string): Promise<{ id: string; version: number }> {
    const worker = await stage.as(found(personOf(registration)), 'EMPREGADO');
    const file = await demoAttachment(worker, title, 'Aqui estaria a foto do documento.');
    await worker.transaction((context) => answerHandIn(context, id, { attachmentIds: [file.id], message: null }));
    return { id, version: 2 };
  }

  const identity = await handIn('9001', await ask('9001', 'identity', 'Frente e verso.'), 'Identidade');
  await hr.transaction((context) => approveHandIns(context, { items: [{ ...identity, expiresOn: null }] }));

  const recent = 'Conta de água, luz ou telefone dos últimos 90 dias.';
  const address = await handIn('9001', await ask('9001', 'proof-of-address', recent), 'Conta de luz');
  const reason = 'A foto cortou a data de emissão. Envie a conta inteira, por favor.';
  await hr.transaction((context) => returnHandIns(context, { items: [address], reason }));

  await ask('9001', 'dependents', 'Certidão de nascimento da sua filha, para o auxílio-creche.');
  await handIn('9002', await ask('9002', 'proof-of-address', recent), 'Conta de água');
  await handIn('9008', await ask('9008', 'driving-licence', 'A CNH renovada, frente e verso.'), 'CNH');
}

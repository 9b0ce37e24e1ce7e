import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addDays } from '../../../rules/calendar.ts';
import { demoAttachment } from '../../attachments/server/index.ts';
import { type DemoPerson, type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { sendBackForDemo, signForDemo } from '../../signatures/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type DocumentTypeKey, type Recipients, sendingInput } from '../schemas.ts';
import { acknowledge, markRead, question } from './acknowledge.ts';
import { documentTypeByKey } from './document-types.ts';
import { sendDocuments } from './send-documents.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';

type Paper = Omit<z.input<typeof sendingInput>, 'typeId' | 'attachmentIds' | 'recipients'> & {
  type: DocumentTypeKey;
  words: string;
};

const witness = {
  kind: 'outsider',
  capacity: 'witness',
  name: 'Anselmo Tupinambá Rezende',
  cpf: '52998224725',
  email: 'anselmo.rezende@example.com',
} as const;

export async function fillDocuments({ cast, hr, as, today }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const known = await hr.transaction((context) =>
    context.db
      .select({ cpf: people.cpf, personId: people.id, contractId: contracts.id, companyId: contracts.companyId })
      .from(people)
      .leftJoin(contracts, ofCustomer(context, contracts, eq(contracts.workerId, people.id)))
      .where(ofCustomer(context, people))
      .orderBy(contracts.id),
  );
  const rowOf = ({ cpf }: DemoPerson) => found(known.find((row) => row.cpf === cpf));
  const worker = (registration: number): DemoPerson =>
    found(cast.people.find(({ job }) => job?.registration === String(registration)));
  const only = (registration: number): Recipients => ({
    kind: 'contracts',
    ids: [found(rowOf(worker(registration)).contractId)],
  });
  const staff = (role: string): string =>
    rowOf(found(cast.people.find(({ account }) => account?.role === role))).personId;
  const employer = { kind: 'person', personId: hr.actor.personId, capacity: 'employer' } as const;

  async function send(recipients: Recipients, { type, words, ...paper }: Paper): Promise<WorkerDocument[]> {
    const upload = await demoAttachment(hr, paper.title, words);
    const { id: typeId } = await hr.transaction((context) => documentTypeByKey(context, type));
    const { id } = await sendDocuments(
      hr,
      sendingInput.parse({ ...paper, typeId, recipients, attachmentIds: [upload.id] }),
    );
    return hr.transaction((context) =>
      context.db
        .select()
        .from(workerDocuments)
        .where(ofCustomer(context, workerDocuments, eq(workerDocuments.sendingId, id))),
    );
  }
  const toSign = async (registration: number, paper: Omit<Paper, 'mode'>): Promise<string> =>
    found((await send(only(registration), { ...paper, mode: 'sign' }))[0]?.signatureRequestId);

  await send(only(9001), {
    title: 'ASO periódico',
    type: 'occupational-exam',
    mode: 'filed',
    expiresOn: addDays(today, 10),
    words: 'Atestado de saúde ocupacional: apta para a função.',
  });
  await send(only(9008), {
    title: 'Treinamento NR-11: empilhadeira',
    type: 'training',
    mode: 'filed',
    expiresOn: addDays(today, -5),
    words: 'Concluiu o treinamento de operação segura de empilhadeira.',
  });

  const amendment = await toSign(9001, {
    title: 'Aditivo contratual: mudança de turno',
    type: 'contract-amendment',
    signers: { others: [employer] },
    words: 'As partes ajustam a mudança para o turno da manhã, mantidas as demais cláusulas do contrato.',
  });
  await signForDemo(await as(worker(9001), 'EMPREGADO'), amendment);
  await signForDemo(hr, amendment);

  const sentBack = await toSign(9003, {
    title: 'Aditivo contratual: mudança de função',
    type: 'contract-amendment',
    signers: { others: [employer] },
    words: 'As partes ajustam a mudança para a função de Analista de Qualidade.',
  });
  await sendBackForDemo(await as(worker(9003), 'EMPREGADO'), sentBack, 'Falta a data de início da nova função.');

  await toSign(9002, {
    title: 'Autorização de desconto do plano odontológico',
    type: 'agreement',
    signers: { others: [{ kind: 'person', personId: staff('FINANCEIRO'), capacity: 'employer' }, witness] },
    words: 'Autorizo o desconto mensal, em folha, da minha parte no plano odontológico.',
  });
  await toSign(9001, {
    title: 'Acordo individual de banco de horas',
    type: 'agreement',
    signers: {
      others: [
        { kind: 'person', personId: staff('GESTOR'), capacity: 'manager' },
        employer,
        { kind: 'person', personId: staff('ASSINANTE'), capacity: 'witness' },
      ],
    },
    words: 'As horas além da jornada poderão ser compensadas com folgas em até seis meses.',
  });

  const rules = await send(
    { kind: 'companies', ids: [found(rowOf(worker(9001)).companyId)] },
    {
      title: 'Regulamento interno',
      type: 'internal-rules',
      mode: 'acknowledge',
      message: 'Revisamos as regras de acesso à fábrica. Leia até o fim e dê ciência.',
      words: 'O crachá é de uso obrigatório. Celulares ficam nos armários durante a operação de máquinas.',
    },
  );
  for (const registration of [9002, 9003, 9005, 9006]) {
    const { personId } = rowOf(worker(registration));
    const { id, sha256 } = found(rules.find(({ workerId }) => workerId === personId));
    await (await as(worker(registration), 'EMPREGADO')).transaction(async (context) => {
      await markRead(context, id);
      if (registration === 9006)
        await question(context, id, 'A manutenção usa o celular para os chamados. Vale para nós?');
      else await acknowledge(context, id, { sha256, readToEnd: true });
    });
  }
}

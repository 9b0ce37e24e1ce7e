import { addMonths } from '../../../rules/calendar.ts';
import type { Race } from '../../../rules/worker.ts';
import { decide } from '../../approvals/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { requestInput } from '../../requests/schemas.ts';
import { fileRequest, requestApprovals } from '../../requests/server/index.ts';
import { declareRace } from '../../workers/server/index.ts';

/** By registration. Two groups are large enough to be compared, and the two who declared nothing are hidden with one. */
const declarations: Readonly<Record<string, Race>> = {
  9000: 'white',
  9002: 'brown',
  9003: 'white',
  9004: 'white',
  9005: 'brown',
  9006: 'black',
  9007: 'brown',
  9008: 'white',
  9010: 'black',
  9011: 'white',
};

/** One for each past month, the oldest first, and how long HR took over it. */
const answeredRequests = [
  { registration: '9005', hours: 74, subject: 'Declaração de vínculo', message: 'A imobiliária pediu uma declaração.' },
  { registration: '9101', hours: 51, subject: 'Troca de uniforme', message: 'O meu ficou pequeno. Uso tamanho G.' },
  { registration: '9011', hours: 55, subject: 'Carta para o banco', message: 'Preciso de uma para abrir a conta.' },
  { registration: '9004', hours: 28, subject: 'Armário no vestiário', message: 'A fechadura do meu quebrou.' },
  { registration: '9103', hours: 23, subject: 'Cópia do contrato', message: 'Não encontro a minha via.' },
  { registration: '9005', hours: 6, subject: 'Declaração de horário', message: 'É para a matrícula na faculdade.' },
];

export async function fillAnsweredRequests({ cast, hr, today, as }: DemoStage): Promise<void> {
  for (const [at, { registration, hours, ...details }] of answeredRequests.entries()) {
    const person = cast.people.find(({ job }) => job?.registration === registration);
    if (!person) continue;
    const filedAt = new Date(`${addMonths(today.slice(0, 7), at - answeredRequests.length)}-10T12:00:00Z`);
    const answeredAt = new Date(filedAt.getTime() + hours * 3_600_000);
    await (await as(person, 'EMPREGADO')).transaction(async (context) => {
      const { id } = await fileRequest({ ...context, now: filedAt }, requestInput.parse({ type: 'other', details }));
      await decide({ ...context, actor: hr.actor, now: answeredAt }, requestApprovals, id, 'finish', { version: 1 });
    });
  }
}

export async function fillDeclarations({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  for (const person of cast.people) {
    const race = declarations[person.job?.registration ?? ''];
    if (race) await (await as(person, 'EMPREGADO')).transaction((context) => declareRace(context, race));
  }
}

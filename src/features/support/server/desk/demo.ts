import { type DemoStage, demoCustomers } from '../../../customers/server/index.ts';
import { openRequest, writeInRequest } from './change-requests.ts';

/** The first customer's request has been answered; the second's waits, with a token. */
export async function fillDesk({ cast, hr, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) {
    const subject = 'Ajuda para cadastrar uma filial (exemplo fictício)';
    const message = 'Vamos abrir uma segunda loja e não sei se ela entra como empresa ou como filial. Podem olhar?';
    await hr.transaction((context) => openRequest(context, { subject, message, accessHours: 72 }));
    return;
  }
  const id = await hr.transaction((context) =>
    openRequest(context, {
      subject: 'Como entregar o acesso a quem não tem e-mail? (exemplo fictício)',
      message: 'Parte da produção não tem e-mail nem celular cadastrado. Como essas pessoas entram no portal?',
      accessHours: null,
    }),
  );
  const agent = cast.people.find(({ account }) => account?.role === 'SUPORTE');
  if (!agent) return;
  const answer =
    'Imprima o primeiro acesso na lista de trabalhadores: cada pessoa recebe um código de uso único e um QR.';
  await (await as(agent, 'SUPORTE')).transaction((context) => writeInRequest(context, id, answer));
}

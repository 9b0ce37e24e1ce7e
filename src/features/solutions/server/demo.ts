import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { answerRequest } from './desk.ts';
import { saveOffer } from './offers.ts';
import { requestSolution } from './own-requests.ts';

/** One offer of the six is written. The first customer's request for it is answered, and the second's waits. */
export async function fillSolutions({ cast, hr, as }: DemoStage): Promise<void> {
  const administrator = cast === demoCustomers[0] && cast.people.find(({ account }) => account?.role === 'ADMIN');
  const admin = administrator && (await as(administrator, 'ADMIN'));
  if (admin)
    await admin.transaction((context) =>
      saveOffer(context, 'sst', {
        title: 'Saúde e segurança do trabalho',
        partnerName: 'Clínica Exemplo Ocupacional (fictícia)',
        summary: 'Exames ocupacionais, PGR e PCMSO. Oferta fictícia, para demonstração.',
        description:
          'Exames admissionais, periódicos e demissionais, com a elaboração do PGR e do PCMSO.\n\nO parceiro e esta oferta são fictícios.',
        priceNote: 'Sob consulta',
        url: null,
        published: true,
      }),
    );

  const contact = cast.administrator.email ?? 'rh@example.com';
  const message = 'Gostaria de uma proposta para os exames periódicos. (Pedido fictício.)';
  const { id } = await hr.transaction((context) => requestSolution(context, { solution: 'sst', contact, message }));
  const answer = 'Encaminhamos o seu contato à clínica, que vai enviar a proposta. (Resposta fictícia.)';
  if (admin) await admin.transaction((context) => answerRequest(context, id, answer));
}

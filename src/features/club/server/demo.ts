import { found } from '../../../platform/server/refusal.ts';
import { addDays } from '../../../rules/calendar.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { type OfferInput, offerInput } from '../schemas.ts';
import { saveClub } from './clubs.ts';
import { giveConsent } from './consents.ts';
import { addOffer } from './offers.ts';
import { redeemOffer } from './redeem.ts';

const saoPaulo = { city: 'São Paulo', state: 'SP' };
const offers: Partial<OfferInput>[] = [
  {
    title: 'Curso de inglês com 40% de desconto',
    partnerName: 'Escola Fictícia de Idiomas',
    description: 'Vale para os seis primeiros meses do curso on-line.',
    category: 'education',
    url: 'https://example.com/idiomas',
    coupon: 'CLUBE40',
  },
  {
    title: 'Almoço em dobro',
    partnerName: 'Cantina Exemplo',
    description: 'Peça um prato executivo e ganhe outro, de segunda a sexta.',
    category: 'food',
    city: 'Campinas',
    state: 'SP',
    personLimit: 4,
  },
  {
    title: 'Primeiro mês de academia grátis',
    partnerName: 'Academia Modelo',
    description: 'Para novas matrículas. Apresente o voucher na recepção.',
    category: 'health',
    ...saoPaulo,
    totalLimit: 20,
  },
  {
    title: 'Cinema pela metade do preço',
    partnerName: 'Cine Fictício',
    description: 'Até dois ingressos por voucher, em qualquer sessão 2D.',
    category: 'leisure',
    ...saoPaulo,
    totalLimit: 100,
    personLimit: 2,
  },
];

/** The first customer's workers are offered one club. Dandara has joined it, and holds a voucher. */
export async function fillClub({ cast, customerId, today, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const [administrator, dandara] = ['ADMIN', 'EMPREGADO'].map((role) =>
    cast.people.find(({ account }) => account?.role === role),
  );
  const [admin, worker] = [await as(found(administrator), 'ADMIN'), await as(found(dandara), 'EMPREGADO')];

  const { clubId, offerId } = await admin.transaction(async (context) => {
    const club = await saveClub(context, {
      name: 'Clube Mais Vantagens',
      description: 'Descontos de parceiros fictícios, sem mensalidade.',
      url: 'https://example.com/clube',
      active: true,
      customerIds: [customerId],
    });
    const added: { id: string }[] = [];
    for (const offer of offers)
      added.push(
        await addOffer(context, offerInput.parse({ ...offer, clubId: club.id, startsOn: addDays(today, -7) })),
      );
    return { clubId: club.id, offerId: found(added[0]).id };
  });
  await worker.transaction(async (context) => {
    await giveConsent(context, { clubId, email: found(dandara?.email), cellPhone: '+5511999990001', agrees: true });
    await redeemOffer(context, offerId);
  });
}

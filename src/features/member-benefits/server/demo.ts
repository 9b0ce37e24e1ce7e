import { found } from '../../../platform/server/refusal.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { ownMembership } from '../../association/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { agreementInput, ruleInput, serviceInput } from '../schemas.ts';
import { saveAgreement } from './agreements.ts';
import { askForPayout, askForService } from './ask.ts';
import { recordPurchase } from './earnings.ts';
import { saveRule } from './rules.ts';
import { saveService } from './services.ts';

/** Dandara has earned cashback at two partners, and waits for a service and a payout. */
export async function fillMemberBenefits({ cast, today, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const [olivia, dandara] = ['ASSEMAT', 'EMPREGADO'].map((role) =>
    cast.people.find(({ account }) => account?.role === role),
  );
  const [staff, worker] = [await as(found(olivia), 'ASSEMAT'), await as(found(dandara), 'EMPREGADO')];
  const membershipId = found(await worker.transaction(ownMembership)).id;
  const startsOn = addDays(today, -90);

  const serviceId = await staff.transaction(async (context) => {
    const agree = async (fields: object): Promise<string> =>
      (await saveAgreement(context, agreementInput.parse({ ...fields, startsOn }))).id;
    const rule = (fields: object): Promise<unknown> => saveRule(context, ruleInput.parse({ ...fields, startsOn }));
    const pharmacy = await agree({
      name: 'Farmácia Exemplo',
      category: 'pharmacy',
      benefit: '15% de desconto em genéricos, com a carteirinha.',
      address: 'Rua do Exemplo, 200, São Paulo/SP',
    });
    const market = await agree({
      name: 'Mercado Fictício',
      category: 'food',
      benefit: '5% de desconto às terças e quartas.',
      url: 'https://example.com/mercado',
    });
    await agree({
      name: 'Clínica Modelo',
      category: 'health',
      benefit: 'Consultas com 30% de desconto para sócios e dependentes.',
    });
    await rule({ name: 'Compras nos conveniados', event: 'purchase', rate: '0.02' });
    await rule({ name: 'Farmácia', event: 'purchase', agreementId: pharmacy, rate: '0.1', amount: 5000 });
    await rule({ name: 'Boas-vindas', event: 'joining', amount: 1000 });

    const day = dayOf(context.now);
    await recordPurchase(context, { membershipId, agreementId: pharmacy, receipt: '20481', day, amount: 28_750 });
    await recordPurchase(context, { membershipId, agreementId: market, receipt: '771203', day, amount: 64_230 });
    await saveService(
      context,
      serviceInput.parse({
        name: 'Declaração do imposto de renda',
        description: 'Preenchimento e envio por um contador da associação.',
        price: 6000,
      }),
    );
    const advice = serviceInput.parse({
      name: 'Orientação jurídica',
      description: 'Uma conversa de 30 minutos sobre consumo, família ou aluguel.',
    });
    return (await saveService(context, advice)).id;
  });
  await worker.transaction(async (context) => {
    await askForService(context, { serviceId, message: 'Prefiro depois das 17h.', cashback: 0 });
    await askForPayout(context, { amount: 1000, pixKeyType: 'cpf', pixKey: found(dandara).cpf });
  });
}

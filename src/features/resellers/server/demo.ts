import { found } from '../../../platform/server/refusal.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { findPeopleByCpf } from '../../identity/server/index.ts';
import { demoAdministrator, findDemoPlan } from '../../plans/server/index.ts';
import { createReseller } from './save-reseller.ts';

export async function fillResellers(stage: DemoStage): Promise<void> {
  if (stage.cast !== demoCustomers[0]) return;
  const { cpf } = found(stage.cast.people.find(({ account }) => account?.role === 'REVENDEDOR'));
  await (await demoAdministrator(stage)).transaction(async (context) => {
    const plans = [
      await findDemoPlan(context, 'fixed'),
      await findDemoPlan(context, 'perWorker'),
      await findDemoPlan(context, 'tiers'),
    ];
    await createReseller(context, {
      name: 'Bittar Sistemas (fictícia)',
      taxId: 'EXEMPLO1000107',
      email: 'comercial@example.com',
      phone: null,
      commissionBasisPoints: 1500,
      moduleIds: [...new Set(plans.flatMap(({ moduleIds }) => moduleIds))],
      planIds: plans.map(({ id }) => id),
      personIds: (await findPeopleByCpf(context, [cpf])).map(({ id }) => id),
      active: true,
    });
  });
}

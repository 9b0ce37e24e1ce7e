import { found } from '../../../platform/server/refusal.ts';
import { addDays } from '../../../rules/calendar.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { demoAdministrator, demoOperatorCall, findDemoPlan } from '../../plans/server/index.ts';
import { ownReseller } from '../../resellers/server/index.ts';
import { adoptionInput, newAccountInput } from '../schemas.ts';
import { updateAccount } from './accounts.ts';
import { adoptCustomer, openAccount } from './open-account.ts';

const address = {
  street: 'Rua do Exemplo',
  streetNumber: '100',
  district: 'Centro',
  city: 'São Paulo',
  state: 'SP',
  zip: '01001000',
};

export async function fillAccounts(stage: DemoStage): Promise<void> {
  const { cast, customerId, today } = stage;
  const isOperator = cast === demoCustomers[0];
  const seller = await demoOperatorCall(stage, 'REVENDEDOR');
  const resellerId = isOperator ? null : found(await seller.transaction(ownReseller)).id;
  const { name: billingName, taxId } = found(cast.companies[0]);
  await (await demoAdministrator(stage)).transaction(async (context) => {
    const { id } = await adoptCustomer(
      context,
      customerId,
      adoptionInput.parse({
        name: cast.name,
        billingName,
        taxId,
        address,
        cnaes: isOperator ? ['2229399', '8111700'] : ['1091102', '4721102'],
        financeName: cast.administrator.name,
        financeEmail: cast.administrator.email,
        resellerId,
        moduleIds: (await findDemoPlan(context, 'perWorker')).moduleIds,
      }),
    );
    // Its contract is over a year old.
    await updateAccount(context, id, { activatedOn: addDays(today, -600) });
  });
  if (isOperator) return;

  await seller.transaction(async (context) => {
    const plan = await findDemoPlan(context, 'fixed');
    await openAccount(
      context,
      newAccountInput.parse({
        name: 'Serralheria Ferro Novo (fictícia)',
        billingName: 'Serralheria Fictícia Ferro Novo Ltda',
        taxId: 'EXEMPLO2000143',
        cnaes: ['2542000'],
        planId: plan.id,
        moduleIds: plan.moduleIds,
        trialEndsOn: addDays(today, 5),
        administrator: { name: 'Horácio Teixeira Bulhões', cpf: '99950123402', email: 'horacio.bulhoes@example.com' },
      }),
    );
  });
}

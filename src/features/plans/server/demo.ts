import { eq } from 'drizzle-orm';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { type Context, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Call, callOf } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { type DemoStage, demoCustomers, findOperatorId } from '../../customers/server/index.ts';
import { findPeopleByCpf } from '../../identity/server/index.ts';
import { type ModuleCode, moduleAccessCodes } from '../schemas.ts';
import type { Plan } from './catalogue.ts';
import { createModule } from './modules.ts';
import { createPlan } from './plans.ts';
import { plans } from './tables.ts';

/** The first has two modules, and the others have them all. */
export const demoPlanNames = { fixed: 'Essencial', perWorker: 'Completo', tiers: 'Corporativo' };

const addOns: [name: string, description: string, codes: ModuleCode[]][] = [
  [
    'Solicitações e férias',
    'Pedidos dos trabalhadores, férias e fluxos de aprovação.',
    ['requests', 'approval-flows', 'batch-approval'],
  ],
  [
    'Ponto',
    'Marcações, justificativas, banco de horas e espelhos.',
    ['time-clock', 'time-adjustments', 'timesheet-questions', 'mirrors'],
  ],
  [
    'Documentos e assinaturas',
    'Envio, coleta e assinatura de documentos, e admissão online.',
    ['sent-documents', 'received-documents', 'my-model', 'digital-signature', 'online-admission'],
  ],
  [
    'Pagamentos e cartões',
    'Remessas bancárias, saldos e cartões.',
    ['payments', 'bank-integration', 'boletos', 'cards'],
  ],
  ['Associação e clube', 'Associação, empréstimos e clube de vantagens.', ['association', 'loans', 'club']],
];

/** The operator's account in that role, in either customer's step. */
export async function demoOperatorCall({ caller }: DemoStage, role: Role): Promise<Call> {
  const { cpf } = found(demoCustomers[0]?.people.find(({ account }) => account?.role === role));
  return inCustomer(caller, await caller.services.database.transaction(findOperatorId), async (context) => {
    const [person] = await findPeopleByCpf(context, [cpf]);
    return callOf(caller, (await onBehalfOf(context, found(person).id, role)).actor);
  });
}

export const demoAdministrator = (stage: DemoStage): Promise<Call> => demoOperatorCall(stage, 'ADMIN');

export async function findDemoPlan(context: Context, which: keyof typeof demoPlanNames): Promise<Plan> {
  const [plan] = await context.db
    .select()
    .from(plans)
    .where(ofCustomer(context, plans, eq(plans.name, demoPlanNames[which])));
  return found(plan);
}

export async function fillPlans(stage: DemoStage): Promise<void> {
  if (stage.cast !== demoCustomers[0]) return;
  const theRest = moduleAccessCodes.filter((code) => !addOns.some(([, , codes]) => codes.includes(code)));
  const all: typeof addOns = [
    ['Portal do trabalhador', 'Holerites, informes, comunicação e relatórios.', theRest],
    ...addOns,
  ];
  await (await demoAdministrator(stage)).transaction(async (context) => {
    const moduleIds: string[] = [];
    for (const [name, description, accessCodes] of all)
      moduleIds.push((await createModule(context, { name, description, accessCodes, offered: true })).id);
    const usual = { moduleIds, offered: true, customReportPrice: 2500 };
    await createPlan(context, {
      ...usual,
      name: demoPlanNames.fixed,
      description: 'Holerites e solicitações, a preço fixo.',
      moduleIds: moduleIds.slice(0, 2),
      pricing: { kind: 'fixed', amount: 14_900 },
    });
    await createPlan(context, {
      ...usual,
      name: demoPlanNames.perWorker,
      description: 'Todos os módulos, por trabalhador ativo.',
      pricing: { kind: 'per-worker', unitAmount: 2490, minimumAmount: 4900 },
    });
    await createPlan(context, {
      ...usual,
      name: demoPlanNames.tiers,
      description: 'Todos os módulos, por faixa de trabalhadores.',
      customReportPrice: 0,
      pricing: {
        kind: 'tiers',
        tiers: [
          { upTo: 50, amount: 59_000 },
          { upTo: 250, amount: 189_000 },
          { upTo: null, amount: 490_000 },
        ],
      },
    });
  });
}

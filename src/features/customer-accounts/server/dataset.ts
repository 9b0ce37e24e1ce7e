import { eq, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { modules, plans } from '../../plans/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import { stateNames } from '../locales/reports.ts';
import { accountPermissions } from '../schemas.ts';
import { accountsInScope } from './accounts.ts';
import { customerAccounts } from './tables.ts';
import { hasAccounts } from './view-accounts.ts';

async function resellersAccounts(context: ActorContext): Promise<string[]> {
  if (context.actor.role === 'ADMIN') return [];
  const reached = await context.db
    .select({ id: customerAccounts.id })
    .from(customerAccounts)
    .where(accountsInScope(context));
  return reached.map(({ id }) => id);
}

export const accountsDataset = offerDataset({
  id: 'customer-accounts',
  title: text('Organizações', 'Customers', 'Organizaciones'),
  description: text(
    'Uma organização, como está hoje.',
    'A customer, as it stands today.',
    'Una organización, como está hoy.',
  ),
  roles: ['ADMIN', 'REVENDEDOR'],
  permissions: [accountPermissions.view],
  offered: async (context) => context.actor.role === 'REVENDEDOR' || hasAccounts(context),
  reach: resellersAccounts,
  columns: {
    customer: { header: text('Organização', 'Customer', 'Organización'), type: 'text' },
    taxId: { header: text('CPF ou CNPJ', 'CPF or CNPJ', 'CPF o CNPJ'), type: 'identity' },
    reseller: { header: text('Revenda', 'Reseller', 'Revendedor'), type: 'text' },
    state: { header: commonHeaders.state, type: 'code', words: stateNames },
    plan: { header: text('Plano inicial', 'Plan at sign-up', 'Plan inicial'), type: 'text' },
    modules: { header: text('Módulos', 'Modules', 'Módulos'), type: 'text', width: 40 },
    trialEndsOn: { header: text('Fim do teste', 'Trial ends', 'Fin de la prueba'), type: 'day' },
    activatedOn: { header: text('Ativa desde', 'Active since', 'Activa desde'), type: 'day' },
    suspendedOn: { header: text('Suspensa em', 'Suspended', 'Suspendida el'), type: 'day' },
  },
  select: (context) => ({
    values: {
      customer: customerAccounts.name,
      taxId: customerAccounts.taxId,
      reseller: resellers.name,
      state: customerAccounts.state,
      plan: plans.name,
      modules: sql`(select string_agg(${modules.name}, ', ' order by ${modules.foldedName}) from ${modules}
        where ${ofCustomer(context, modules, sql`${modules.id} = any(${customerAccounts.moduleIds})`)})`,
      trialEndsOn: customerAccounts.trialEndsOn,
      activatedOn: customerAccounts.activatedOn,
      suspendedOn: customerAccounts.suspendedOn,
    },
    keys: { customer: customerAccounts.id, reseller: resellers.id },
    from: sql`${customerAccounts}
      left join ${resellers} on ${ofCustomer(context, resellers, eq(resellers.id, customerAccounts.resellerId))}
      left join ${plans} on ${ofCustomer(context, plans, eq(plans.id, customerAccounts.planId))}
      where ${accountsInScope(context)}`,
  }),
  reports: [
    {
      id: 'customers-and-modules',
      title: text('Organizações e módulos em uso', 'Customers and modules in use', 'Organizaciones y módulos en uso'),
      description: text(
        'Quem está em teste, ativo ou suspenso, e com quais módulos.',
        'Who is on trial, active or suspended, and with which modules.',
        'Quién está en prueba, activo o suspendido, y con qué módulos.',
      ),
      columns: ['customer', 'reseller', 'state', 'modules', 'trialEndsOn', 'activatedOn'],
    },
  ],
});

import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { say } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { findAccount, requireOpen } from '../../customer-accounts/server/index.ts';
import { atCustomer, currentCustomer } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { MergePreview } from '../schemas.ts';
import type { Catalogue } from './catalogue.ts';
import { type Finding, type Plan, type Side, stop } from './plan.ts';
import { planAccess } from './plan-access.ts';
import { planKeys } from './plan-keys.ts';
import { planOperator } from './plan-operator.ts';
import { planPeople } from './plan-people.ts';
import { planSettings } from './plan-settings.ts';

export interface Accounts {
  sourceId: string;
  targetId: string;
}

async function findSide(context: ActorContext, accountId: string): Promise<Side> {
  const account = requireOpen(await findAccount(context, accountId));
  return atCustomer(context, account.managedCustomerId, async (there) => {
    const its = await there.db.select({ id: companies.id }).from(companies).where(ofCustomer(there, companies));
    return { ...(await currentCustomer(there)), account, companyIds: its.map(({ id }) => id) };
  });
}

export async function makePlan(context: ActorContext, catalogue: Catalogue, accounts: Accounts): Promise<Plan> {
  const [source, target] = [await findSide(context, accounts.sourceId), await findSide(context, accounts.targetId)];
  if (source.id === target.id) throw refuse('MERGE_WITH_ITSELF');
  const plan: Plan = {
    ...{ context, catalogue, source, target },
    ...{ stops: [], settled: [], statements: [], samePeople: new Map(), newIds: new Map() },
  };
  if (source.operator || target.operator) {
    stop(plan, 'operator');
    return plan;
  }
  if (target.suspended) stop(plan, 'target-suspended');
  for (const step of [planPeople, planKeys, planAccess, planSettings, planOperator]) await step(plan);
  return plan;
}

function countMoves({ context, catalogue, source }: Plan): Promise<MergePreview['moves']> {
  const queries = catalogue.tables
    .filter(({ isolated }) => isolated)
    .map(
      ({ name }) =>
        sql`select ${name}::text as name, count(*)::int from ${sql.identifier(name)} where customer_id = ${source.id}`,
    );
  return atCustomer(context, source.id, async ({ db }) => {
    const { rows } = await db.execute<{ name: string; count: number }>(sql.join(queries, sql` union all `));
    const of = (table: string): number => rows.find(({ name }) => name === table)?.count ?? 0;
    return {
      ...{ companies: of('companies'), people: of('people'), contracts: of('contracts') },
      ...{ deliveries: of('deliveries'), files: of('files'), records: rows.reduce((sum, { count }) => sum + count, 0) },
    };
  });
}

const mostItems = 20;

export async function presentPlan(plan: Plan): Promise<MergePreview> {
  const { context, source, target, stops, settled } = plan;
  const present = ({ code, message, values, items = [] }: Finding): MergePreview['stops'][number] => ({
    code,
    message: say(message, context.language, { source: source.name, target: target.name, ...values }),
    items: items.slice(0, mostItems),
    moreItems: Math.max(0, items.length - mostItems),
  });
  return {
    source: { accountId: source.account.id, name: source.name },
    target: { accountId: target.account.id, name: target.name },
    moves: await countMoves(plan),
    stops: stops.map(present),
    settled: settled.map(present),
    can: { merge: stops.length === 0 },
  };
}

import { sql } from 'drizzle-orm';
import { mainAdministrators } from '../../access/server/index.ts';
import { secondFactorPolicies } from '../../customers/schemas.ts';
import { atCustomer, type StoredRow } from '../../customers/server/index.ts';
import { type Plan, rewrite, rowsAt, rowsAtBoth, settle, stop, uuids } from './plan.ts';
import { labelOf } from './plan-people.ts';

const appointmentsOf = (grant: StoredRow): string[] => [...(grant.appointments as string[])].sort();

/** A person has one grant of a role. Two become one only where that widens nothing. */
async function planSharedGrants(plan: Plan, ours: StoredRow[], theirs: StoredRow[]): Promise<void> {
  const { source, target, samePeople, newIds } = plan;
  const differing: string[] = [];
  for (const grant of ours) {
    const personId = samePeople.get(String(grant.person_id));
    const other = theirs.find((one) => one.person_id === personId && one.role === grant.role);
    if (!other) continue;
    const sameProfile = (newIds.get(String(grant.profile_id)) ?? grant.profile_id) === other.profile_id;
    const sameAppointments = appointmentsOf(grant).join() === appointmentsOf(other).join();
    if (!sameAppointments || !(sameProfile || other.main)) differing.push(String(grant.person_id));
    plan.statements.push(sql`
      update role_grants set company_ids = company_ids || (
        select company_ids from role_grants where customer_id = ${source.id} and id = ${grant.id})
       where customer_id = ${target.id} and id = ${other.id} and not main`);
  }
  const people = await rowsAt(plan, source, 'people', sql`id = any(${uuids(differing)})`);
  stop(plan, 'different-grants', { items: people.map(labelOf) });
}

/** Everybody goes on reaching the companies that they reached. Only the target's main administrators reach all. */
export async function planAccess(plan: Plan): Promise<void> {
  const { context, source, target } = plan;
  const [ours, theirs] = await rowsAtBoth(plan, 'role_grants');

  // Until then, whoever sold the account may still choose who its administrator is.
  const mains = (await atCustomer(context, target.id, mainAdministrators)).filter(({ login }) => login === 'active');
  if (mains.length === 0) stop(plan, 'no-administrator');

  const isAppointedThere = ({ person_id: personId }: StoredRow): boolean =>
    ours.some((one) => plan.samePeople.get(String(one.person_id)) === personId && appointmentsOf(one).length > 0);
  if (theirs.some((grant) => grant.main && appointmentsOf(grant).length > 0 && !isAppointedThere(grant)))
    stop(plan, 'appointed-administrator');

  rewrite(plan, source, 'role_grants', 'main', sql`false`);
  for (const side of [source, target]) {
    const [companies, everywhere] = [uuids(side.companyIds), sql`company_ids is null`];
    rewrite(plan, side, 'role_grants', 'company_ids', companies, sql`${everywhere} and not main`);
    for (const table of ['stand_ins', 'announcements', 'archives'])
      rewrite(plan, side, table, 'company_ids', companies, everywhere);
    const madeWith = sql`jsonb_set(rights, '{companyIds}', to_jsonb(${companies}))`;
    rewrite(plan, side, 'report_runs', 'rights', madeWith, sql`rights -> 'companyIds' = 'null'`);
  }
  await planSharedGrants(plan, ours, theirs);
  const narrowed = [...ours, ...theirs.filter(({ main }) => !main)].filter((grant) => grant.company_ids === null);
  settle(plan, 'main-administrators');
  if (narrowed.length > 0) settle(plan, 'grants-narrowed', { values: { count: narrowed.length } });

  const both = uuids([source.id, target.id]);
  plan.statements.push(
    sql`update sessions set visit = null where (visit ->> 'customerId')::uuid = any(${both})`,
    sql`update support_grants set revoked_at = ${context.now}
         where customer_id = any(${both}) and revoked_at is null and expires_at > ${context.now}`,
  );

  if (secondFactorPolicies.indexOf(source.secondFactor) > secondFactorPolicies.indexOf(target.secondFactor)) {
    plan.statements.push(sql`update customers set second_factor = ${source.secondFactor} where id = ${target.id}`);
    settle(plan, 'second-factor');
  }
}

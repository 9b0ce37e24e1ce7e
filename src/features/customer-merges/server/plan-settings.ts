import { sql } from 'drizzle-orm';
import { accessCodeNames } from '../../../platform/shared/permission.ts';
import { say } from '../../../rules/language.ts';
import type { StoredRow } from '../../customers/server/index.ts';
import { records } from '../locales/findings.ts';
import { essenceOf, type Plan, rowsAtBoth, type Side, settle, uuids } from './plan.ts';

/** A row "for every company" would come to hold for the other side's too. Unless both have it, each company gets a copy. */
async function planCompanyWide(plan: Plan, table: string, name: keyof typeof records): Promise<void> {
  const [ours, theirs] = await rowsAtBoth(plan, table, sql`company_id is null`);
  const twins = new Map(theirs.map((row) => [essenceOf(row), String(row.id)]));
  const atBoth = new Set<unknown>();
  for (const row of ours) {
    const twinId = twins.get(essenceOf(row));
    if (!twinId || atBoth.has(twinId)) continue;
    plan.newIds.set(String(row.id), twinId);
    atBoth.add(row.id).add(twinId);
  }

  const from = sql.identifier(table);
  function spread({ id, companyIds }: Side, rows: StoredRow[]): number {
    const ids = rows.filter((row) => !atBoth.has(row.id)).map((row) => String(row.id));
    plan.statements.push(
      sql`insert into ${from}
          select copy.* from ${from} one, unnest(${uuids(companyIds)}) company,
                 jsonb_populate_record(one, jsonb_build_object('id', gen_random_uuid(), 'company_id', company)) copy
           where one.customer_id = ${id} and one.id = any(${uuids(ids)}) on conflict do nothing`,
      sql`delete from ${from} where customer_id = ${id} and id = any(${uuids(ids)})`,
    );
    return ids.length;
  }
  const count = spread(plan.source, ours) + spread(plan.target, theirs);
  if (count > 0) settle(plan, 'spread', { values: { records: records[name], count } });
}

async function planRetention(plan: Plan): Promise<void> {
  const periods = (await rowsAtBoth(plan, 'retention_settings')).map(([row]) => Number(row?.years ?? Infinity));
  if (periods[0] === periods[1]) return;
  const longest = Math.max(...periods);
  plan.statements.push(sql`
    update retention_settings set years = ${Number.isFinite(longest) ? longest : null}
     where customer_id = any(${uuids([plan.source.id, plan.target.id])})`);
  settle(plan, 'retention');
}

/** What holds for a whole customer. It comes after the renumbering of requests. */
export async function planSettings(plan: Plan): Promise<void> {
  const { context, source, target } = plan;
  await planCompanyWide(plan, 'holidays', 'holidays');
  await planCompanyWide(plan, 'approval_flows', 'flows');
  await planRetention(plan);
  if ((await rowsAtBoth(plan, 'legal_holds')).flat().length > 0) settle(plan, 'legal-hold');

  const lost = source.accessCodes.filter((code) => !target.accessCodes.includes(code));
  settle(plan, 'modules', { items: lost.map((code) => say(accessCodeNames[code], context.language)) });
  settle(plan, 'settings');

  const both = uuids([source.id, target.id]);
  plan.statements.push(
    sql`delete from notification_settings where customer_id = ${source.id}`,
    sql`update request_counters set last_code = greatest(
          (select max(last_code) from request_counters where customer_id = any(${both})),
          (select max(code) from requests where customer_id = any(${both})),
          (select max((data ->> 'code')::int) from deleted_rows where customer_id = any(${both}) and table_name = 'requests'))
         where customer_id = any(${both})`,
  );
}

import { type SQL, sql } from 'drizzle-orm';
import { walletKind } from '../../member-benefits/server/index.ts';
import { type Plan, settle, stop, uuids } from './plan.ts';

/** Workers are counted at their customer, so the source's last month has to be billed while it exists. */
async function planBilling(plan: Plan): Promise<void> {
  const { db, customerId } = plan.context;
  const { rows } = await db.execute<{ number: number }>(sql`
    select number from service_contracts contract
     where customer_id = ${customerId} and account_id = ${plan.source.account.id}
       and not exists (select from invoices where customer_id = ${customerId} and service_contract_id = contract.id
                          and period = to_char(contract.ends_on, 'YYYY-MM'))
     order by number`);
  stop(plan, 'running-contract', { items: rows.map(({ number }) => String(number)) });
  settle(plan, 'account');
}

/** These say how many and never who: membership is the association's secret. */
async function planMembers(plan: Plan): Promise<void> {
  const { context, samePeople } = plan;
  const { db, customerId, now } = context;
  const pairs = sql`unnest(${uuids(samePeople.keys())}, ${uuids(samePeople.values())}) pair (ours, theirs)`;
  const countPairs = async (where: SQL): Promise<number> =>
    (await db.execute(sql`select from ${pairs} where ${where}`)).rowCount ?? 0;
  const isMember = (person: SQL): SQL => sql`exists (
    select from memberships where customer_id = ${customerId} and person_id = ${person} and state in ('unsigned', 'waiting', 'active'))`;
  const wallet = (person: SQL): SQL =>
    sql`from ledger_accounts where customer_id = ${customerId} and kind = ${walletKind} and owner_id = ${person}`;
  const [ours, theirs] = [sql`pair.ours`, sql`pair.theirs`];

  const members = await countPairs(sql`${isMember(ours)} and ${isMember(theirs)}`);
  if (members > 0) stop(plan, 'two-memberships', { values: { count: members } });
  const wallets = await countPairs(
    sql`exists (select ${wallet(ours)} and balance > 0) and exists (select ${wallet(theirs)})`,
  );
  if (wallets > 0) stop(plan, 'two-wallets', { values: { count: wallets } });

  plan.statements.push(
    // An empty second wallet keeps its entries, and is nobody's any more.
    sql`update ledger_accounts set owner_id = id
         where customer_id = ${customerId} and kind = ${walletKind}
           and owner_id in (select ${ours} from ${pairs} where exists (select ${wallet(theirs)}))`,
    sql`update club_consents one set revoked_at = ${now}, name = null, email = null, cell_phone = null from ${pairs}
         where customer_id = ${customerId} and person_id = ${ours} and revoked_at is null
           and exists (select from club_consents where customer_id = ${customerId} and club_id = one.club_id
                          and person_id = ${theirs} and revoked_at is null)`,
  );
}

/** What the operator keeps about the two customers. */
export async function planOperator(plan: Plan): Promise<void> {
  await planBilling(plan);
  await planMembers(plan);
}

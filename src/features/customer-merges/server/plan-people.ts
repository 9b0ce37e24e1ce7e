import { type SQL, sql } from 'drizzle-orm';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { maskCpf } from '../../../rules/identity.ts';
import { namesAgree } from '../../../rules/names.ts';
import type { StoredRow } from '../../customers/server/index.ts';
import { loginLinks } from '../../identity/server/tables.ts';
import { type Plan, rowsAt, rowsAtBoth, settle, stop, uuids } from './plan.ts';

/** One CPF's row at the source, and at the target. */
type Pair = [ours: StoredRow, theirs: StoredRow];

/** The platform's administrator learns no worker's name here: the customer's HR finds them by this. */
export const labelOf = ({ cpf }: StoredRow): string => maskCpf(String(cpf));
const labelsOf = (pairs: readonly Pair[]): string[] => pairs.map(([ours]) => labelOf(ours));

function pairBy(column: string, ours: readonly StoredRow[], theirs: readonly StoredRow[]): Pair[] {
  const known = new Map(theirs.map((row) => [row[column], row]));
  return ours.flatMap((row): Pair[] => {
    const other = row[column] !== null && known.get(row[column]);
    return other ? [[row, other]] : [];
  });
}

/** Columns that only make sense together. */
const personGroups = [['email'], ['cell_phone'], ['privacy_version', 'privacy_accepted_at']];
const workerGroups = [
  ['zip', 'street', 'street_number', 'complement', 'neighborhood', 'city', 'state'],
  ['race', 'race_declared_at'],
];

function pairsOf({ source, target, samePeople }: Plan, table: string): SQL {
  return sql`
    from ${sql.identifier(table)} ours, unnest(${uuids(samePeople.keys())}, ${uuids(samePeople.values())}) pair (ours, theirs)
    where ours.customer_id = ${source.id} and ours.id = pair.ours and theirs.customer_id = ${target.id} and theirs.id = pair.theirs`;
}

function fillBlanks(plan: Plan, table: string, groups: readonly string[][]): void {
  for (const group of groups) {
    const of = (prefix: string): SQL => sql.raw(group.map((column) => `${prefix}"${column}"`).join(', '));
    plan.statements.push(sql`
      update ${sql.identifier(table)} theirs set (${of('')}) = row(${of('ours.')}) ${pairsOf(plan, table)}
         and num_nonnulls(${of('theirs.')}) = 0`);
  }
}

/** A login that reached only one of the two would come to read the other's payslips, and that side's HR may know its password. */
async function planLogins(plan: Plan, pairs: readonly Pair[], everyone: readonly StoredRow[]): Promise<void> {
  const { context, source, target } = plan;
  const links = await context.db
    .select()
    .from(loginLinks)
    .where(anyOf(loginLinks.customerId, [source.id, target.id]));
  const loginOf = new Map<unknown, string>(links.map(({ personId, loginId }) => [personId, loginId]));
  const mains = new Set((await rowsAt(plan, target, 'role_grants', sql`main`)).map((grant) => grant.person_id));

  const differing = pairs.filter(([ours, theirs]) => loginOf.get(ours.id) !== loginOf.get(theirs.id));
  const hasTwo = ([ours, theirs]: Pair): boolean => loginOf.has(ours.id) && loginOf.has(theirs.id);
  const single = differing.filter((pair) => !hasTwo(pair));
  const unlinked = single.filter(([, theirs]) => !mains.has(theirs.id));
  stop(plan, 'two-logins', { items: labelsOf(differing.filter(hasTwo)) });
  stop(plan, 'administrator-login', { items: labelsOf(single.filter(([, theirs]) => mains.has(theirs.id))) });
  settle(plan, 'login-removed', { items: labelsOf(unlinked) });

  const atTarget = new Map(
    links.filter((link) => link.customerId === target.id).map((link) => [link.loginId, link.cpf]),
  );
  const ofTwoPeople = everyone.filter(({ id, cpf }) => (atTarget.get(loginOf.get(id) ?? '') ?? cpf) !== cpf);
  stop(plan, 'shared-login', { items: ofTwoPeople.map(labelOf) });

  const leaving = [...plan.samePeople.keys(), ...unlinked.map(([, theirs]) => String(theirs.id))];
  plan.statements.push(
    sql`delete from login_links where person_id = any(${uuids(leaving)})`,
    sql`delete from logins where id = any(${uuids(leaving.flatMap((id) => loginOf.get(id) ?? []))})
           and not exists (select from login_links where login_id = logins.id)`,
    sql`delete from invitations where person_id = any(${uuids([...plan.samePeople].flat())})`,
  );
}

async function strangersAmong(plan: Plan, pairs: readonly Pair[]): Promise<Pair[]> {
  const workers = await rowsAtBoth(plan, 'workers', sql`id = any(${uuids([...plan.samePeople].flat())})`);
  const births = new Map(workers.flat().map((worker) => [worker.id, worker.birth_date]));
  return pairs.filter(([ours, theirs]) => {
    const [one, other] = [births.get(ours.id), births.get(theirs.id)];
    return !namesAgree(String(ours.name), String(theirs.name)) || Boolean(one && other && one !== other);
  });
}

/** One CPF is one person in a customer, so whoever is at both becomes the target's person. */
export async function planPeople(plan: Plan): Promise<void> {
  const [ours, theirs] = await rowsAtBoth(plan, 'people');
  const pairs = pairBy('cpf', ours, theirs);
  for (const [one, other] of pairs) plan.samePeople.set(String(one.id), String(other.id));

  const sameEmail = pairBy('email', ours, theirs).filter(([one, other]) => one.cpf !== other.cpf);
  stop(plan, 'same-email', { items: sameEmail.map((pair) => pair.map(labelOf).join(' · ')) });
  stop(plan, 'not-one-person', { items: labelsOf(await strangersAmong(plan, pairs)) });
  settle(plan, 'same-people', { items: labelsOf(pairs) });
  await planLogins(plan, pairs, ours);
  if (pairs.length === 0) return;

  const workerColumns = Object.keys(plan.catalogue.tables.find(({ name }) => name === 'workers')?.columns ?? {});
  const single = workerColumns.filter((column) => !['customer_id', 'id', ...workerGroups.flat()].includes(column));
  fillBlanks(plan, 'workers', [...workerGroups, ...single.map((column) => [column])]);
  fillBlanks(plan, 'people', personGroups);
  plan.statements.push(sql`
    update people theirs set login_blocked = theirs.login_blocked or ours.login_blocked,
           second_factor_required = theirs.second_factor_required or ours.second_factor_required ${pairsOf(plan, 'people')}`);
}

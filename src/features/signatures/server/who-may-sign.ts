import { eq, or, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { type Area, areaOfRole, customerRoles } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { maskCpf } from '../../../rules/identity.ts';
import { gives, grantsOf, holdsRole } from '../../access/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { hasContract, notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { signaturePermissions, signerChoicesQuery } from '../schemas.ts';

/** Of these people, those who can sign another's document today, each with the area in which they would. */
export async function signingAreasOf(context: Context, personIds: readonly string[]): Promise<Map<string, Area>> {
  const areas = new Map<string, Area>();
  if (personIds.length === 0) return areas;
  const itsContracts = ofCustomer(context, contracts, eq(contracts.workerId, people.id), notEnded(dayOf(context.now)));
  const rows = await context.db
    .select({ id: people.id, contractId: contracts.id })
    .from(people)
    .leftJoin(contracts, itsContracts)
    .where(ofCustomer(context, people, anyOf(people.id, personIds), eq(people.loginBlocked, false)));
  const { own, sign } = signaturePermissions;
  const fit = (await grantsOf(context, personIds)).filter((one) => one.held && gives(one, own) && gives(one, sign));
  const grants = groupsByKey(fit, (grant) => grant.personId);
  for (const { id, contractId } of rows) {
    const role = customerRoles.find((one) => grants.get(id)?.some((grant) => grant.role === one));
    if (role || contractId) areas.set(id, areaOfRole[role ?? 'EMPREGADO']);
  }
  return areas;
}

/** For a query on `people`: the customer's staff, and the workers whom the actor reaches. */
export function mayBeNamed(context: ActorContext, ...ofContract: SQL[]): SQL | undefined {
  return or(hasContract(context, ...ofContract), ...customerRoles.map((role) => holdsRole(context, role)));
}

const byName: Order = [
  [people.foldedName, 'asc'],
  [people.id, 'asc'],
];

export const signerChoicesRoute = route({
  method: 'GET',
  path: '/signer-choices',
  summary: 'The people whom the caller may name as signers',
  access: signaturePermissions.follow,
  query: signerChoicesQuery,
  response: pageOf(z.object({ id: z.uuid(), name: z.string(), maskedCpf: z.string() })),
  async handle(context, { query }) {
    const wanted = [
      eq(people.loginBlocked, false),
      mayBeNamed(context, notEnded(dayOf(context.now))),
      equalsIfGiven(people.id, query.id),
      query.search ? hasWords(people.foldedName, query.search) : undefined,
    ];
    const page = await readPage(context, query, byName, ({ cursor, after }) =>
      context.db
        .select({ cursor, id: people.id, name: people.name, cpf: people.cpf })
        .from(people)
        .where(ofCustomer(context, people, after, ...wanted))
        .$dynamic(),
    );
    return { ...page, items: page.items.map(({ id, name, cpf }) => ({ id, name, maskedCpf: maskCpf(cpf) })) };
  },
});

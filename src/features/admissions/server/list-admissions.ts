import { and, eq, inArray, like, lte, not, or, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { companies } from '../../companies/server/tables.ts';
import { findPerson } from '../../identity/server/index.ts';
import { admissionPermissions, admissionSummaryShape, admissionsQuery } from '../schemas.ts';
import { admissionsInScope } from './find-admission.ts';
import { withHire } from './states.ts';
import { type Admission, admissionItems, admissions, type ItemRow } from './tables.ts';

const newestFirst: Order = [[admissions.id, 'desc']];

const stalled = ({ now }: Context): SQL =>
  sql`(${inArray(admissions.state, [...withHire])} and ${lte(admissions.linkExpiresAt, now)})`;

function matches(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  const digits = search.replace(/[\s.-]/g, '');
  const startsCpf = /^\d{6,11}$/.test(digits) ? like(admissions.cpf, `${digits}%`) : undefined;
  return or(hasWords(admissions.foldedName, search), startsCpf);
}

export function summarize(
  { now }: Context,
  admission: Admission,
  companyName: string,
  items: readonly Pick<ItemRow, 'required' | 'state'>[],
): z.input<typeof admissionSummaryShape> {
  const { id, name, cpf, companyId, state, job, linkExpiresAt, createdAt } = admission;
  const required = items.filter((item) => item.required);
  const done = required.filter((item) => item.state === 'filled' || item.state === 'accepted');
  return {
    ...{ id, name, cpf, companyId, companyName, state },
    position: job.position,
    admissionDate: job.admissionDate,
    progress: { done: done.length, total: required.length },
    linkExpiresAt: linkExpiresAt.toISOString(),
    linkExpired: withHire.includes(state) && linkExpiresAt <= now,
    createdAt: createdAt.toISOString(),
  };
}

export const listAdmissionsRoute = route({
  method: 'GET',
  path: '/admissions',
  summary: "The online admissions of the caller's companies, newest first",
  access: admissionPermissions.view,
  query: admissionsQuery,
  response: pageOf(admissionSummaryShape),
  async handle(context, { query }) {
    const { db, actor } = context;
    const where = and(
      admissionsInScope(actor),
      equalsIfGiven(admissions.state, query.state),
      equalsIfGiven(admissions.companyId, query.companyId),
      query.linkExpired ? stalled(context) : undefined,
      query.linkExpired === false ? not(stalled(context)) : undefined,
      matches(query.search),
    );
    const page = await readPage(context, query, newestFirst, ({ cursor, after }) =>
      db
        .select({ admission: admissions, companyName: companies.name, cursor })
        .from(admissions)
        .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, admissions.companyId)))
        .where(and(where, after))
        .$dynamic(),
    );
    const ids = page.items.map(({ admission }) => admission.id);
    const { admissionId, required, state } = admissionItems;
    const items = await db
      .select({ admissionId, required, state })
      .from(admissionItems)
      .where(ofCustomer(context, admissionItems, anyOf(admissionId, ids)));
    return mapPage(page, ({ admission, companyName }) => {
      const own = items.filter((item) => item.admissionId === admission.id);
      return summarize(context, admission, companyName, own);
    });
  },
});

export const admissionsToReview: WaitingCount = {
  id: 'admissionsToReview',
  permission: admissionPermissions.approve,
  async count(context: ActorContext) {
    const { cpf } = await findPerson(context, context.actor.personId);
    const waiting = and(admissionsInScope(context.actor), eq(admissions.state, 'review'), not(eq(admissions.cpf, cpf)));
    return context.db.$count(admissions, waiting);
  },
};

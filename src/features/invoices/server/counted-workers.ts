import { eq, sql } from 'drizzle-orm';
import { requirePermission } from '../../../platform/server/actor.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { people } from '../../identity/server/tables.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { words } from '../locales/server.ts';
import { countedWorkerShape, invoicePermissions } from '../schemas.ts';
import { findOwnInvoice } from './invoice.ts';
import { invoicedWorkers } from './tables.ts';

export const countedWorkersRoute = route({
  method: 'GET',
  path: '/me/invoices/:id/workers',
  summary: 'Who was counted as active, by name. It also takes the permission to see workers',
  access: invoicePermissions.viewOwn,
  params: idParams,
  query: pageQuery,
  response: pageOf(countedWorkerShape),
  async handle(context, { params, query }) {
    const invoice = await findOwnInvoice(context, params.id);
    requirePermission(context.actor, workerPermissions.view);
    const { id, workerId, invoiceId } = invoicedWorkers;
    const byName = [
      [sql`coalesce(${people.foldedName}, '')`, 'asc'],
      [id, 'asc'],
    ] as const;
    return readPage(context, query, byName, ({ cursor, after }) =>
      context.db
        .select({ cursor, id, workerId, name: people.name })
        .from(invoicedWorkers)
        .leftJoin(people, ofCustomer(context, people, eq(people.id, workerId)))
        .where(ofCustomer(context, invoicedWorkers, eq(invoiceId, invoice.id), after))
        .$dynamic(),
    );
  },
});

export const countedMonths: PersonalData = {
  name: 'invoiced-months',
  about: words.countedIn,
  async read(context) {
    const { period, workerId } = invoicedWorkers;
    const own = ofCustomer(context, invoicedWorkers, eq(workerId, context.actor.personId));
    return { records: await context.db.selectDistinct({ period }).from(invoicedWorkers).where(own).orderBy(period) };
  },
};
